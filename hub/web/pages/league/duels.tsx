import type { LeagueRow, LeagueView } from "../../../api/league.ts";
import { Head, Scrolls } from "../../books/table.tsx";
import { useAsked } from "../../chronicle/asked.ts";
import { words } from "../../chronicle/league/words.ts";
import { span } from "../../chronicle/span.tsx";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { withQuery } from "../../kit/hub/address.ts";

export function Duels({ row, view, onClose }: { row: LeagueRow; view: LeagueView; onClose(): void }) {
  const t = words.value;
  const season = String(view.season ?? "all");
  const asked = useAsked("/api/chronicle/league", { ...span.value, duels: row.key });
  const duels = view.rows.flatMap(({ key, name }) =>
    (asked.view?.duels ?? []).flatMap((duel) => (duel.key === key ? { ...duel, name } : [])),
  );
  return (
    <Dialog title={row.name} onClose={onClose}>
      {row.place !== null && !view.until && (
        <a class="button primary" href={withQuery("/league", { season, certificate: row.key })}>
          {t.certificateFor(row.name)}
        </a>
      )}
      <h3>{t.duels}</h3>
      <Scrolls label={t.duels}>
        <Head names={t.duelColumns} />
        <tbody>
          {duels.map(({ key, name, better, level, worse }) => (
            <tr key={key}>
              <th scope="row">{name}</th>
              {[better, level, worse].map((count, at) => (
                <td key={at} class="figure">
                  {count}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Scrolls>
      <p class="muted">{t.duelsNote}</p>
    </Dialog>
  );
}
