import "./table-card.css";
import type { ComponentChildren } from "preact";
import { strikesOf } from "../../../shared/tournament/standings.ts";
import type { TournamentTable, TournamentView } from "../../api/tournament.ts";
import { entrantLabel, type Setup } from "../../api/tournament-setup.ts";
import { Fit } from "../kit/controls/fit.tsx";
import { Strokes } from "../kit/pieces/strokes.tsx";
import { words } from "./words.ts";

/** A table, and at a final table the best place that it plays for. */
export interface Shown {
  readonly table: TournamentTable;
  readonly playsFor?: number;
  readonly setup: Setup;
}

/** The final tables once there are any, and until then those of the latest stage. */
export function tablesInPlay({ stages, finals, setup }: TournamentView): Shown[] {
  const final = finals.flatMap(
    ({ place, draw }) => draw?.tables.map((table) => ({ table, playsFor: place, setup })) ?? [],
  );
  return final.length > 0 ? final : (stages.at(-1)?.tables.map((table) => ({ table, setup })) ?? []);
}

function Score({ table, playsFor, player }: Shown & { player: string }) {
  const strikes = strikesOf(table, player);
  if (playsFor === undefined) return <Strokes count={strikes} label={words.value.strikeCount(strikes)} />;
  const out = table.losers.indexOf(player);
  const place = out >= 0 ? playsFor + table.players.length - 1 - out : table.finished && playsFor;
  return place ? <strong>{words.value.placeTaken(place)}</strong> : null;
}

/** The seats in order. `action` gives a button for each player. */
export function Seats({ action, ...shown }: Shown & { action?: (player: string) => ComponentChildren }) {
  return (
    <ol class="seats">
      {shown.table.players.map((player, seat) => (
        <li key={player} class={shown.table.quit.includes(player) ? "quit" : ""}>
          <span class="seat-number">{seat + 1}</span>
          <Fit class="grow name">{entrantLabel(shown.setup, player)}</Fit>
          <Score {...shown} player={player} />
          {action?.(player)}
        </li>
      ))}
    </ol>
  );
}

export function Progress({ table, playsFor }: Shown) {
  const t = words.value;
  const text = playsFor
    ? t.forPlaces(playsFor, playsFor + table.players.length - 1)
    : t.progress(table.losers.length, table.halves);
  return (
    <label class={`table-progress ${table.finished ? "finished" : ""}`}>
      <progress value={table.losers.length} max={table.halves} />
      {table.finished ? `${text} · ${t.finished}` : text}
    </label>
  );
}

export function TableCard({ children, ...shown }: Shown & { children?: ComponentChildren }) {
  return (
    <section class="card table-card">
      <header class="row">
        <h2 class="grow">{words.value.table(shown.table.place)}</h2>
        {children}
      </header>
      <Seats {...shown} />
      <Progress {...shown} />
    </section>
  );
}
