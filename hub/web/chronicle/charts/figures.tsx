import { type Career, type ChronicleView, wasSeen } from "../../../api/chronicle.ts";
import { Table } from "../../books/table.tsx";
import { dateOf, dayText, duration, figure, luckPercent, told } from "../format.ts";
import { words } from "./words.ts";

export function Records({
  records,
  evenings,
  linkTo,
}: Pick<ChronicleView, "records" | "evenings"> & { linkTo?(evening: string): string }) {
  const t = words.value;
  if (records.length === 0) return null;
  return (
    <section class="card stack records">
      <h2>{t.records}</h2>
      <ul>
        {records.map(({ kind, value, label, evening }) => {
          const [amount, what] = t.record[kind](value);
          const line = evenings.find(({ id }) => id === evening);
          return (
            <li key={kind}>
              <strong>{amount}</strong>
              <span>{what}</span>
              <span>
                <b>{label}</b> {linkTo && line && <a href={linkTo(evening)}>{dateOf(line.opened)}</a>}
                {!line && <small>{dayText(evening)}</small>}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

type Column = Exclude<keyof typeof words.value.columns, "player">;

function cell(player: Career, column: Column): string {
  if (column === "evenings") return figure(player.evenings);
  if (column === "games" || column === "gamesLost") return told(player, column);
  if (!wasSeen(player)) return "?";
  if (column === "kapp") return duration(player.kappMs);
  if (column === "luck") return luckPercent(player);
  return figure(player[column], column === "schockOutsExpected" ? 1 : 0);
}

/** These stay empty under rules without ceremonies, or where no throw was seen, and are then left out. */
const OPTIONAL: Partial<Record<Column, (player: Career) => number | null>> = {
  roundsLost: (player) => player.rounds,
  schockOutsExpected: (player) => player.throws,
  throws: (player) => player.throws,
  luck: (player) => player.throws,
  honeckers: (player) => player.honeckers,
  hattricks: (player) => player.hattricks,
  kapp: (player) => player.honeckers,
  widow: (player) => player.widow,
};

export function Figures({ players }: { players: readonly Career[] }) {
  const t = words.value;
  const { player: who, ...names } = t.columns;
  const columns = (Object.keys(names) as Column[]).filter((column) => players.some(OPTIONAL[column] ?? (() => true)));
  const rows = players.map((player) => [
    <>
      {player.label} {player.bot && <small>({t.bot})</small>}
    </>,
    ...columns.map((column) => cell(player, column)),
  ]);
  return (
    <section class="card stack wide">
      <h2>{t.figures}</h2>
      <Table class="figures" label={t.figures} columns={[who, ...columns.map((column) => names[column])]} rows={rows} />
      {players.some(({ imported }) => imported) && <p class="note">{t.importedNote}</p>}
    </section>
  );
}
