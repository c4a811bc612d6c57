import { useMemo } from "preact/hooks";
import { isPlausible } from "../../../api/calendar.ts";
import { ITEMS, type Tab, type TabRow } from "../../../api/club.ts";
import { ITEM_NAMES } from "../../../domain/club-words.ts";
import { Debt, debtText, statementOf } from "../../books/debt.tsx";
import { enter, newId, strike } from "../../books/enter.tsx";
import { CorrectDate, KeepsakesButton, TrialButton } from "../../books/evening.tsx";
import { dotted, Line, PrintButton } from "../../books/parts.tsx";
import { dateOf } from "../../chronicle/format.ts";
import { Sure } from "../../kit/controls/sure.tsx";
import { euros } from "../../kit/figures.ts";
import { addressOf } from "../../kit/hub/address.ts";
import { isHost } from "../../kit/hub/host.tsx";
import { post } from "../../kit/hub/request.ts";
import { today } from "../../kit/hub/tell-time.ts";
import { language } from "../../kit/language.ts";
import { Share } from "../../share/share.tsx";
import { words } from "./words.ts";

function detailsOf(row: TabRow, { prices, fines = [] }: Tab): string {
  const t = words.value;
  const { counts, own, carried, other, paid, paidLater, toCome = 0 } = row;
  const charged = [
    ...ITEMS.map((item) => [counts[item], ITEM_NAMES[language.value][item], prices[item]] as const),
    ...fines.map(({ id, name, cents }) => [own?.[id] ?? 0, name, cents] as const),
  ].filter(([times]) => times > 0);
  const isStruck = row.cents === 0 && charged.some(([, , price]) => price > 0);
  const sums = [
    [t.carried, carried],
    [t.other, other],
    [t.paid, paid],
    [t.paidLater, paidLater],
    [t.toCome, toCome],
  ] as const;
  const parts = [
    ...charged.map(
      ([times, name, price]) => `${times}× ${name}${price && !isStruck ? ` ${euros(times * price)}` : ""}`,
    ),
    ...(isStruck ? [t.struck] : []),
    ...sums.filter(([, cents]) => cents !== 0).map(([name, cents]) => `${name} ${euros(cents)}`),
  ];
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join(" · ") || t.clean;
}

function Row({ row, tab }: { row: TabRow; tab: Tab }) {
  const t = words.value;
  const { name, shown, label, payments, paid, due, roundsDue } = row;
  const latest = payments[payments.length - 1];
  const id = useMemo(newId, [roundsDue]);
  return (
    <Line name={<a href={statementOf(shown)}>{label}</a>} details={detailsOf(row, tab)}>
      {paid > 0 && due <= 0 && <span class="stamp">{t.paid}</span>}
      <Debt cents={due} rounds={roundsDue} />
      {isHost.value && (due > 0 || roundsDue > 0 || latest) && (
        <div class="row settle no-print">
          {latest && (
            <Sure
              icon="undo"
              label={t.takeBack(label)}
              question={t.takeBackSure(euros(latest.cents))}
              onYes={() => strike(latest.id)}
            />
          )}
          {roundsDue > 0 && !tab.later && (
            <button
              type="button"
              aria-label={t.bought(label)}
              onClick={() => enter({ id, kind: "drinks", name: shown, rounds: 1 })}
            >
              {t.round}
            </button>
          )}
          {due > 0 && (
            <button
              type="button"
              aria-label={t.pay(label)}
              onClick={() => post("/api/club/paid", { evening: tab.evening, name, paid: true, day: today() })}
            >
              {t.paid}?
            </button>
          )}
        </div>
      )}
    </Line>
  );
}

export function Bill({ tab }: { tab: Tab }) {
  const t = words.value;
  const { evening, closed, byHand, earlier, later } = tab;
  const date = dateOf(isPlausible(tab.opened) ? tab.opened : null, "long");
  const results = tab.rows
    .filter(({ absent }) => !absent)
    .sort((a, b) => b.counts.game - a.counts.game || b.cents - a.cents)
    .map(
      ({ label, counts, cents, rounds = 0 }) => [label, dotted(t.lost(counts.game), debtText(cents, rounds))] as const,
    );
  return (
    <section class="card stack bill">
      <h2>
        {t.evening(Number(evening), date)} {!closed && <small>{t.running}</small>}
        {byHand && <small>{t.byHand}</small>}
      </h2>
      <ul class="lines">
        {tab.rows.map((row) => (
          <Row key={row.name} row={row} tab={tab} />
        ))}
      </ul>
      <p class="row total">
        <span class="grow">{t.due}</span>
        {euros(tab.rows.reduce((sum, { due }) => sum + Math.max(0, due), 0))}
      </p>
      <div class="row actions no-print">
        <Share title={t.result(Number(evening))} subtitle={date} rows={results} />
        <a class="button" href={addressOf("/api/club/tab.csv", { evening, language: language.value })} download>
          {t.csv}
        </a>
        {!byHand && (
          <a class="button" href={addressOf("/api/evenings/:id/record", { id: evening })} download>
            {t.record}
          </a>
        )}
        {closed && (
          <a class="button" href={`/newspaper?evening=${evening}`}>
            {t.newspaper}
          </a>
        )}
        <PrintButton />
        <KeepsakesButton evening={evening} kept={tab} />
        {!byHand && <CorrectDate evening={evening} opened={tab.opened} />}
        {byHand && isHost.value && (
          <a class="button quiet" href={`/by-hand?evening=${evening}`}>
            {t.correct}
          </a>
        )}
        {closed && <TrialButton evening={evening} struck={tab.struck} />}
      </div>
      <nav class="row no-print">
        {earlier && <a class="button quiet" href={`/tab?evening=${earlier}`}>{`← ${t.earlier}`}</a>}
        {later && <a class="button quiet" href={`/tab?evening=${later}`}>{`${t.later} →`}</a>}
      </nav>
    </section>
  );
}
