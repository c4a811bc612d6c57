import "./overview.css";
import type { GameEvent } from "../../../shared/rules/event.ts";
import { diceOf, isIn, lastThrow, seatOf, type Turn } from "../../../shared/rules/position.ts";
import { lowestSoFar } from "../../../shared/rules/ranking.ts";
import { resultOfTurn } from "../../../shared/rules/result.ts";
import { halfName, resultName } from "../../../shared/words/results.ts";
import { chipsText, reasonText } from "../../../shared/words/verdict.ts";
import type { TableView } from "../../api/table.ts";
import { Deckel } from "../kit/pieces/deckel.tsx";
import { Die } from "../kit/pieces/die.tsx";
import { decided, lingers, lyingBefore } from "./lying.ts";
import { dueAt, isJule, personOf, timesIn, voiceOf } from "./table.ts";
import { words } from "./words.ts";

export function TurnDice({ turn }: { turn: Turn }) {
  const keep = lastThrow(turn)?.keep ?? "";
  return (
    <>
      {diceOf(turn).map(
        (face, at) => keep[at] !== "_" && <Die key={at} face={face} state={keep[at] === "-" ? "open" : "held"} />,
      )}
    </>
  );
}

/** The name of what a turn shows, once all three dice are open. */
export function resultText(table: TableView, turn: Turn): string {
  const voice = voiceOf(table);
  return diceOf(turn).includes(0) ? "" : resultName(voice, resultOfTurn(voice.rules, turn));
}

export function lossText(table: TableView, lost: Extract<GameEvent, { type: "half" | "game" }>): string {
  const t = words.value;
  const { call } = voiceOf(table);
  if (lost.type === "game") return t.gameLost(call(lost.loser));
  if (table.position.format.kind === "strikes") return t.strike(call(lost.loser));
  return t.halfLost(call(lost.loser), lost.final, isJule(table));
}

/** That a throw was made void or corrected, until its player moves again. */
export function undoneText(table: TableView): string | undefined {
  const t = words.value;
  const last = table.undone.filter(({ what }) => what === "throw" || what === "typing").pop();
  if (!last) return undefined;
  const name = voiceOf(table).call(last.player);
  return last.instead ? t.corrected(name, last.instead.join("-")) : t.voided(name);
}

function LastRound({ table }: { table: TableView }) {
  const t = words.value;
  const voice = voiceOf(table);
  const verdict = decided(table, "round");
  const lost = decided(table, "game") ?? decided(table, "half");
  return (
    <div role="status">
      <p class="error">{undoneText(table)}</p>
      {(verdict || lost) && (
        <p class="muted">
          {verdict && `${t.lastRound}: ${reasonText(voice, verdict)} ${chipsText(voice, verdict)} `}
          {lost && <strong>{`${lossText(table, lost)}.`}</strong>}
        </p>
      )}
    </div>
  );
}

/** The whole table in a few lines, for someone who cannot see the display. */
export function Overview({ table }: { table: TableView }) {
  const t = words.value;
  const { position } = table;
  const { seats, waiting, kapp, widow, coasters } = position;
  const voice = voiceOf(table);
  const refereed = table.leather !== "now";
  const due = dueAt(table);
  const lowest = lowestSoFar(position).map(({ player }) => player);
  const coastersOf = (name: string) => t.coasters(timesIn(coasters, name), isJule(table));
  const goneWithCoaster = [...new Set(coasters)].filter((name) => !seatOf(position, name));
  return (
    <section class="slate stack overview" aria-label={t.table}>
      <p class="row">
        <strong class="grow">{halfName(voice, position.half, position.finalists !== null)}</strong>
        {refereed && (
          <>
            {`${t.stock} ${position.stock}`} <Deckel />
          </>
        )}
      </p>
      <ul>
        {seats.map((seat) => {
          const { name } = seat;
          const lying = lyingBefore(table, name, lingers(table, true));
          const notes = [
            lying && resultText(table, lying.turn),
            lowest.includes(name) && t.lowest,
            coasters.includes(name) && coastersOf(name),
            !isIn(position, seat) && t.out,
            personOf(table, name)?.away && t.away,
            kapp.wearer === name && t.kapp,
            widow === name && t.widow,
          ];
          return (
            <li key={name} aria-current={due.includes(name)}>
              <span class="grow">
                <strong>{voice.call(name)}</strong>
                <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
              </span>
              <span class={`dice-row small-dice ${lying?.age ?? ""}`}>{lying && <TurnDice turn={lying.turn} />}</span>
              {refereed && (
                <span class="chips">
                  {seat.chips} <Deckel />
                </span>
              )}
            </li>
          );
        })}
      </ul>
      {waiting.length > 0 && (
        <p class="muted">{`${waiting.map(({ name }) => voice.call(name)).join(", ")}: ${t.nextGame}`}</p>
      )}
      {goneWithCoaster.map((name) => (
        <p key={name} class="muted">
          {voice.call(name)}
          {!waiting.some((one) => one.name === name) && `: ${t.gone} ·`} {coastersOf(name)}
        </p>
      ))}
      <LastRound table={table} />
    </section>
  );
}
