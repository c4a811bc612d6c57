import "./table.css";
import type { LeagueRow, LeagueView } from "../../../api/league.ts";
import { dayText } from "../format.ts";
import { valueText, words } from "./words.ts";

interface Props {
  view: LeagueView;
  /** Without it the rows are no buttons. */
  onOpen?(row: LeagueRow): void;
}

function Row({ row, view, onOpen }: Props & { row: LeagueRow }) {
  const Line = onOpen ? "button" : "div";
  return (
    <li class={row.place === 1 ? "first" : ""}>
      <Line class="standing" onClick={onOpen && (() => onOpen(row))}>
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
      </Line>
    </li>
  );
}

export function LeagueTable({ view, onOpen }: Props) {
  const t = words.value;
  const list = (placed: boolean) => (
    <ol class="standings">
      {view.rows
        .filter(({ place }) => (place !== null) === placed)
        .map((row) => (
          <Row key={row.key} row={row} view={view} onOpen={onOpen} />
        ))}
    </ol>
  );
  return (
    <section class="slate stack league">
      <h2>
        {t.season(view.season)}{" "}
        <small>
          {t.measures[view.measure]}
          {view.until && `, ${t.until(dayText(view.until))}`}
        </small>
      </h2>
      {list(true)}
      {view.rows.some(({ place }) => place === null) && <h3>{t.unplaced}</h3>}
      {list(false)}
      <p class="muted">
        {view.needed > 1 && t.needs(view.needed, view.evenings)} {t.form}
      </p>
    </section>
  );
}
