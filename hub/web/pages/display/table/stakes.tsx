import "./stakes.css";
import type { Ranked } from "../../../../../shared/rules/ranking.ts";
import { bestSoFar, lowestSoFar } from "../../../../../shared/rules/ranking.ts";
import { resultName } from "../../../../../shared/words/results.ts";
import { Fit } from "../../../kit/controls/fit.tsx";
import { Die } from "../../../kit/pieces/die.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { namesOf, stakeText } from "../../../scene/story.ts";
import { words } from "../../../scene/words.ts";

function Plaque({
  scene,
  look,
  title,
  ranked,
}: {
  scene: Scene;
  look: string;
  title: string;
  ranked: readonly Ranked[];
}) {
  const [first] = ranked;
  if (!first) return null;
  const name = resultName(scene.voice, first.result);
  return (
    <div class={`plaque ${look}`}>
      <Fit class="plaque-title">{title}</Fit>
      <div class="plaque-dice" aria-hidden="true">
        {[...String(first.result.digits)].map((face, at) => (
          <Die key={at} face={Number(face)} />
        ))}
      </div>
      <Fit class="plaque-who">{`${namesOf(scene, ranked)}: ${name}`}</Fit>
    </div>
  );
}

/** What must be beaten and what is at stake, once a round has a result. Only open dice count, so it gives nothing away. */
export function Stakes({ scene }: { scene: Scene }) {
  const t = words.value;
  const { position } = scene.table;
  const best = bestSoFar(position);
  if (!best) return null;
  return (
    <div class="stakes" aria-live="polite">
      <Plaque scene={scene} look="low" title={t.toBeat} ranked={lowestSoFar(position)} />
      <Plaque scene={scene} look="high" title={stakeText(scene, best)} ranked={[best]} />
    </div>
  );
}
