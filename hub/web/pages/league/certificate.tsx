import type { LeagueRow, LeagueView } from "../../../api/league.ts";
import { valueText, words } from "../../chronicle/league/words.ts";
import { ClubSign } from "../../identity/club-name.tsx";
import { Die } from "../../kit/pieces/die.tsx";

export function Certificate({ view, row }: { view: LeagueView; row: LeagueRow }) {
  const t = words.value;
  const now = new Date();
  // Clubs hand them out at the Christmas party.
  const isRunning = view.season === now.getFullYear() && now.getMonth() < 11;
  return (
    <article class="card certificate">
      <span class="dice" aria-hidden="true">
        {[0, 1, 2].map((at) => (
          <Die key={at} face={1} />
        ))}
      </span>
      <ClubSign />
      <h2>{t.certificate}</h2>
      <p class="holder">
        {row.name} {row.title && <small>{row.title}</small>}
      </p>
      <p>{t.took(t.inSeason(view.season))}</p>
      <p class="won">{t.place(row.place ?? 0)}</p>
      <p>
        {t.measures[view.measure]}: <b>{valueText(view, row.value)}</b>
        <br />
        {t.record(row)}
      </p>
      {isRunning && <p class="muted">{t.provisional}</p>}
      <p class="signatures">
        {t.signatures.map((what) => (
          <span key={what}>{what}</span>
        ))}
      </p>
    </article>
  );
}
