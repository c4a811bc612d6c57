import { wasSeen } from "../../../api/chronicle.ts";
import { Head } from "../../books/table.tsx";
import { luckPercent } from "../format.ts";
import type { Story } from "./stories.tsx";
import { words } from "./words.ts";

export const MOST_STANDINGS = 12;

export function Standings({ paper: { players, games, rounds, rules, evening } }: Story) {
  const t = words.value;
  const shown = [true, games > 0, !evening.byHand, !evening.byHand, rules.honecker !== "off", rounds > 0];
  return (
    <section>
      <h2>{t.standings}</h2>
      <table>
        <Head names={t.columns.filter((_, at) => shown[at])} />
        <tbody>
          {players.slice(0, MOST_STANDINGS).map((player) => (
            <tr key={player.name}>
              <th scope="row">{player.label}</th>
              {[
                player.gamesLost,
                player.halvesLost,
                player.schockOuts,
                player.honeckers,
                wasSeen(player) && luckPercent(player),
              ]
                .filter((_, at) => shown[at + 1])
                .map((value, at) => (
                  <td key={at}>{value}</td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small">
        {players.length > MOST_STANDINGS && `… ${t.more(players.length - MOST_STANDINGS)}. `}
        {rounds > 0 && t.luckNote}
      </p>
    </section>
  );
}
