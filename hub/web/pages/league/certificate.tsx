import type { LeagueRow, LeagueView } from "../../../api/league.ts";
import { DiceRow } from "../../books/dice.tsx";
import { Signatures } from "../../books/parts.tsx";
import { valueText, words } from "../../chronicle/league/words.ts";
import { ClubSign } from "../../identity/club-name.tsx";

export function Certificate({ view, row }: { view: LeagueView; row: LeagueRow }) {
  const t = words.value;
  const now = new Date();
  // Clubs hand them out at the Christmas party.
  const isRunning = view.season === now.getFullYear() && now.getMonth() < 11;
  return (
    <article class="card stack certificate">
      <DiceRow />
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
      <Signatures of={t.signatures} />
    </article>
  );
}
