import type { Tab, TabRow } from "../../../api/club.ts";
import { debtText, statementOf } from "../../books/debt.tsx";
import { LinkButton } from "../../kit/controls/button.tsx";
import { useLive } from "../../kit/hub/live.ts";
import { language } from "../../kit/language.ts";
import { Standing } from "./tournament.tsx";
import { words } from "./words.ts";

interface Props {
  evening: string;
  name: string;
}

function Bill({ tab, row: { shown, counts, due, roundsDue, toCome, roundsToCome } }: { tab: Tab; row: TabRow }) {
  const t = words.value;
  const [owed, coming] = [debtText(due, roundsDue), debtText(toCome ?? 0, roundsToCome ?? 0)];
  const losers = tab.rows.filter((row) => row.counts.game > 0).sort((a, b) => b.counts.game - a.counts.game);
  return (
    <>
      <p>{t.youLost(counts.game, counts.half)}</p>
      <p class="sum">{owed ? t.youOwe(owed) : t.allPaid}</p>
      {coming && <p class="error">{t.toCome(coming)}</p>}
      {losers.length > 0 && (
        <p class="muted">{`${t.gamesLost}: ${losers.map(({ label, counts }) => `${label} ${counts.game}`).join(" · ")}`}</p>
      )}
      <LinkButton label={t.statement} href={statementOf(shown)} />
      <LinkButton label={t.tab} href={`/tab?evening=${tab.evening}`} />
    </>
  );
}

/** What an evening has come to for this player, while it runs or after. */
export function OwnResult({ evening, name }: Props) {
  const t = words.value;
  const tab = useLive("tab", { evening }).view.value;
  // Only a tournament has no bill.
  if (tab === null) return <OwnPlace evening={evening} name={name} />;
  const row = tab?.rows.find(({ names }) => names.includes(name)) ?? tab?.rows.find(({ shown }) => shown === name);
  if (!tab || !row) return null;
  const date = new Date(tab.opened).toLocaleDateString(language.value, { day: "numeric", month: "long" });
  return (
    <section class="card stack own-result">
      <h2>{tab.closed ? t.eveningOver(date) : t.soFar}</h2>
      <Bill tab={tab} row={row} />
      {tab.closed && <LinkButton label={t.newspaper} href={`/newspaper?evening=${evening}`} />}
    </section>
  );
}

function OwnPlace({ evening, name }: Props) {
  const page = useLive("tournament", { evening }).view.value;
  if (page?.phase !== "closed" || !page.standings.some(({ player }) => player === name)) return null;
  return (
    <>
      <Standing page={page} name={name} />
      <LinkButton label={words.value.standings} href={`/tournament?evening=${evening}`} />
    </>
  );
}
