import { PODIUM, type Standing } from "../../../../shared/tournament/standings.ts";
import type { TournamentView } from "../../../api/tournament.ts";
import { entrantLabel } from "../../../api/tournament-setup.ts";
import { strikesMissed, withoutTable } from "../../../domain/late-entry.ts";
import { Fit } from "../../kit/controls/fit.tsx";
import { words } from "../../tournament/words.ts";

/** As many rows as a TV shows in letters that can be read across the room. */
const ROWS_A_COLUMN = 22;

function Column({ rows, view }: { rows: readonly Standing[]; view: TournamentView }) {
  const t = words.value;
  const { stages, setup } = view;
  const mark = ({ player, place }: Pick<Standing, "player" | "place">) => {
    if (place === null) return ` (${withoutTable(view).includes(player) ? t.didNotPlay : t.left})`;
    return strikesMissed(view, player) > 0 ? "*" : "";
  };
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t.place}</th>
          <th scope="col">{t.name}</th>
          {stages.map((_, at) => (
            <th key={at} scope="col" class="stage">
              <abbr title={t.stage(at + 1)}>{t.stageShort(at + 1)}</abbr>
            </th>
          ))}
          <th scope="col">{t.strikes}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ player, place, byStage, strikes }) => (
          <tr key={player} class={place === null ? "unplaced" : place <= PODIUM ? "leading" : ""}>
            <td>{place === null ? "–" : `${place}.`}</td>
            <th scope="row">
              <Fit class="name">{entrantLabel(setup, player) + mark({ player, place })}</Fit>
            </th>
            {byStage.map((count, at) => (
              <td key={at} class="stage">
                {count ?? "–"}
              </td>
            ))}
            <td class="total">{strikes}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ view }: { view: TournamentView }) {
  const { standings } = view;
  const columns = Math.min(3, Math.ceil(standings.length / ROWS_A_COLUMN));
  const rows = Math.ceil(standings.length / columns);
  return (
    <section
      class="slate standings"
      aria-label={words.value.standings}
      data-columns={columns}
      style={{ "--rows": rows, "--columns": columns }}
    >
      {Array.from({ length: columns }, (_, at) => (
        <Column key={at} rows={standings.slice(at * rows, (at + 1) * rows)} view={view} />
      ))}
    </section>
  );
}

export function Podium({ view: { standings, setup } }: { view: TournamentView }) {
  return (
    <ol class="podium">
      {standings.slice(0, PODIUM).map(
        ({ player, place, strikes }) =>
          place && (
            <li key={player} class={`place-${place}`}>
              <Fit class="winner">
                <strong>{entrantLabel(setup, player)}</strong>
              </Fit>
              <span>{words.value.strikeCount(strikes)}</span>
              <span class="step">{place}</span>
            </li>
          ),
      )}
    </ol>
  );
}
