import "./stakes.css";
import { payRound } from "../../../../../shared/rules/chips.ts";
import type { Position } from "../../../../../shared/rules/position.ts";
import type { Ranked } from "../../../../../shared/rules/ranking.ts";
import { bestSoFar, lowestSoFar } from "../../../../../shared/rules/ranking.ts";
import { chipCount, resultName } from "../../../../../shared/words/results.ts";
import { Fit } from "../../../kit/controls/fit.tsx";
import { Die } from "../../../kit/pieces/die.tsx";
import { namesOf } from "./now.tsx";
import type { Scene } from "./scene.ts";
import { words } from "./words.ts";

/** The Deckel that would move if the round ended now, as the engine pays them. */
function atStake(position: Position, best: Ranked): number | "all" {
  const loser = position.seats.find(({ name }) => name !== best.player)?.name ?? best.player;
  const { transfers } = payRound(position, best.player, loser, best.result);
  if (transfers.some(({ why }) => why === "schockOut")) return "all";
  return transfers.reduce((sum, { why, count }) => sum + (why === "lowest" ? count : 0), 0);
}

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
  const stake = atStake(position, best);
  return (
    <div class="stakes" aria-live="polite">
      <Plaque scene={scene} look="low" title={t.toBeat} ranked={lowestSoFar(position)} />
      <Plaque
        scene={scene}
        look="high"
        title={t.atStake(stake === "all" ? undefined : chipCount(scene.voice, stake))}
        ranked={[best]}
      />
    </div>
  );
}
