import type { CupFaces } from "../../../api/chronicle.ts";
import { words } from "../../chronicle/charts/words.ts";
import { figure, share } from "../../chronicle/format.ts";
import { CupIcon } from "../../kit/pieces/cup.tsx";
import { Die } from "../../kit/pieces/die.tsx";

function verdictOn(chance: number | null): string {
  const t = words.value;
  if (chance === null) return t.tooFew;
  if (chance >= 0.05) return t.fair(Math.min(99, Math.round(chance * 100)));
  return chance >= 0.001 ? t.odd(figure(Number((1 / chance).toPrecision(2)))) : t.suspect;
}

function Cup({ source, paired, faces, chanceIfFair }: CupFaces) {
  const t = words.value;
  const dice = faces.reduce((sum, count) => sum + count);
  const even = dice / 6;
  // Two standard deviations of one face's count.
  const play = 2 * Math.sqrt((dice * 5) / 36);
  const top = Math.max(...faces, even + play) * 1.05;
  const floor = Math.max(0, even - play);
  return (
    <li class="stack cup-faces">
      <h3>
        {paired && <CupIcon colour={paired.colour} />} {paired?.name ?? t.sources[source]} <small>{t.dice(dice)}</small>
      </h3>
      <div class="columns" aria-hidden="true">
        <i class="columns-band" style={{ bottom: share(floor, top), height: share(even + play - floor, top) }} />
        {faces.map((count, at) => (
          <i key={at} class="column" style={{ height: share(count, top) }} />
        ))}
        <i class="columns-even" style={{ bottom: share(even, top) }} />
      </div>
      <ol class="columns-feet">
        {faces.map((count, at) => (
          <li key={at}>
            <Die face={at + 1} />
            {figure(count)}
          </li>
        ))}
      </ol>
      <p>{verdictOn(chanceIfFair)}</p>
    </li>
  );
}

export function Cups({ cups }: { cups: readonly CupFaces[] }) {
  const t = words.value;
  return (
    <section class="card stack wide">
      <h2>{t.cups}</h2>
      <p class="note">{t.cupsNote}</p>
      <ul class="cups">
        {cups.map((cup) => (
          <Cup key={cup.cup ?? cup.source} {...cup} />
        ))}
      </ul>
    </section>
  );
}
