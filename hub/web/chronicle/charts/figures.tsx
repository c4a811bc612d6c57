import type { Career, ChronicleView } from "../../../api/chronicle.ts";
import { wasSeen } from "../../../api/chronicle.ts";
import { Head } from "../../books/table.tsx";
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
                <b>{label}</b> {linkTo && line && <a href={linkTo(evening)}>{dateOf(line)}</a>}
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
  return (
    <section class="card stack wide">
      <h2>{t.figures}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the table */}
      <section class="figures" tabIndex={0} aria-label={t.figures}>
        <table>
          <Head names={[who, ...columns.map((column) => names[column])]} />
          <tbody>
            {players.map((player) => (
              <tr key={player.key}>
                <th scope="row">
                  {player.label} {player.bot && <small>({t.bot})</small>}
                </th>
                {columns.map((column) => (
                  <td key={column}>{cell(player, column)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {players.some(({ imported }) => imported) && <p class="note">{t.importedNote}</p>}
    </section>
  );
}
