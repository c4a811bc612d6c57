import type { LeagueRow, LeagueView } from "../../../api/league.ts";
import { Table } from "../../books/table.tsx";
import { words } from "../../chronicle/league/words.ts";
import { span } from "../../chronicle/span.tsx";
import { useAsked } from "../../kit/asked.ts";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { withQuery } from "../../kit/hub/address.ts";

export function Duels({ row, view, onClose }: { row: LeagueRow; view: LeagueView; onClose(): void }) {
  const t = words.value;
  const season = String(view.season ?? "all");
  const asked = useAsked("/api/chronicle/league", { ...span.value, duels: row.key });
  const rows = view.rows.flatMap(({ key, name }) => {
    const duel = asked.view?.duels?.find((one) => one.key === key);
    return duel ? [[name, duel.better, duel.level, duel.worse]] : [];
  });
  return (
    <Dialog title={row.name} onClose={onClose}>
      {row.place !== null && !view.until && (
        <a class="button primary" href={withQuery("/league", { season, certificate: row.key })}>
          {t.certificateFor(row.name)}
        </a>
      )}
      <h3>{t.duels}</h3>
      <Table label={t.duels} columns={t.duelColumns} rows={rows} />
      <p class="muted">{t.duelsNote}</p>
    </Dialog>
  );
}
