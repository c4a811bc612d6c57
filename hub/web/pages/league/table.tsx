import { useSignal } from "@preact/signals";
import type { LeagueRow, LeagueView } from "../../../api/league.ts";
import { Head, Scrolls } from "../../books/page.tsx";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { withQuery } from "../../kit/hub/address.ts";
import { useLeague } from "./asked.ts";
import { valueText, words } from "./words.ts";

function Duels({ row, view, onClose }: { row: LeagueRow; view: LeagueView; onClose(): void }) {
  const t = words.value;
  const season = String(view.season ?? "all");
  const answer = useLeague({ season, duels: row.key });
  const duels = view.rows.flatMap(({ key, name }) =>
    (answer?.ok ? answer.value.duels : []).flatMap((duel) => (duel.key === key ? { ...duel, name } : [])),
  );
  return (
    <Dialog title={row.name} onClose={onClose}>
      {row.place !== null && (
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

function Row({ row, view }: { row: LeagueRow; view: LeagueView }) {
  const open = useSignal(false);
  return (
    <li class={row.place === 1 ? "first" : ""}>
      <button type="button" class="standing" onClick={() => (open.value = true)}>
        <span class="place">{row.place ?? "–"}</span>
        <span class="who">
          <b>{row.name}</b> {row.title && <small>{row.title}</small>}
        </span>
        <span class="sum">{valueText(view, row.value)}</span>
        <small class="record">{words.value.record(row)}</small>
        <span class="form">
          {row.form.map((lost, at) => (
            <i key={at} class={lost === null ? "" : lost === 0 ? "spared" : "lost"}>
              {lost ?? "?"}
            </i>
          ))}
        </span>
      </button>
      {open.value && <Duels row={row} view={view} onClose={() => (open.value = false)} />}
    </li>
  );
}

export function Table({ view }: { view: LeagueView }) {
  const t = words.value;
  const list = (placed: boolean) => (
    <ol class="standings">
      {view.rows
        .filter(({ place }) => (place !== null) === placed)
        .map((row) => (
          <Row key={row.key} row={row} view={view} />
        ))}
    </ol>
  );
  return (
    <section class="slate stack">
      <h2>
        {t.season(view.season)} <small>{t.measures[view.measure]}</small>
      </h2>
      {list(true)}
      {view.rows.some(({ place }) => place === null) && <h3>{t.unplaced}</h3>}
      {list(false)}
      {view.damaged.length > 0 && <p>{t.damaged(view.damaged.map(({ id }) => Number(id)).join(", "))}</p>}
      <p class="muted">
        {view.needed > 1 && t.needs(view.needed, view.evenings)} {t.form} {view.pending > 0 && <b>{t.pending}</b>}
      </p>
    </section>
  );
}
