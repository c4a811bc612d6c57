import { fingerprintOf } from "../../../../shared/proof.ts";
import { drawSeats } from "../../../../shared/tournament/draw.ts";
import type { DrawnSeats, TournamentPage } from "../../../api/tournament.ts";
import { entrantLabel } from "../../../api/tournament-setup.ts";
import { inFours } from "../../kit/figures.ts";
import { witnessed } from "../../replay/witness.ts";
import { words } from "../../tournament/words.ts";

type Page = TournamentPage & { phase: "closed" };

function recompute(seed: string, { number, tables }: DrawnSeats) {
  const stored = tables.map(({ players }) => players);
  const seats = drawSeats(seed, number, stored.flat(), stored.length);
  return { seats, follows: JSON.stringify(seats) === JSON.stringify(stored) };
}

/** The browser repeats every draw from the seed, so it need not take the hub's word. */
export function DrawCheck({ page }: { page: Page }) {
  const t = words.value;
  const { seed, setup } = page;
  const fingerprint = witnessed(page) ?? page.fingerprint;
  const draws = page.draws.map((draw) => ({ ...draw, ...recompute(seed, draw) }));
  const good = fingerprintOf(seed) === fingerprint && draws.every(({ follows }) => follows);
  const counted = page.finals.flatMap(({ draw }) => draw?.number ?? []);
  const titleOf = ({ number, final }: DrawnSeats) =>
    !final
      ? t.stage(page.stages.findIndex((stage) => stage.number === number) + 1)
      : counted.includes(number)
        ? t.final
        : t.replacedFinal;
  // The lot is drawn for the first spelling.
  const called = (name: string) =>
    entrantLabel(setup, name) === name ? name : `${entrantLabel(setup, name)} (${name})`;
  return (
    <div class="stack draws">
      <p role="status" class={good ? "" : "error"}>
        <strong>{good ? t.checkGood(draws.length) : t.checkBad}</strong>
      </p>
      <p>
        {t.seed} <code>{inFours(seed)}</code>
      </p>
      <p>
        {t.fingerprint} <code>{inFours(fingerprint)}</code>
      </p>
      {draws.map((draw) => (
        <section key={draw.number}>
          <h3 class={draw.follows ? "" : "error"}>
            {draw.follows ? "✓" : "✗"} {t.nthDraw(draw.number)}: {titleOf(draw)}
          </h3>
          <ul class="bullets">
            {draw.tables.map(({ place }, at) => (
              <li key={place}>{`${t.table(place)}: ${draw.seats[at]?.map(called).join(", ")}`}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
