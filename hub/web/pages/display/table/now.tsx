import { Fit } from "../../../kit/controls/fit.tsx";
import { RoundCall } from "../../../scene/round-call.tsx";
import type { Scene } from "../../../scene/scene.ts";

/** The half of the chalkboard that says what the table is waiting for. */
export function Now({ scene }: { scene: Scene }) {
  return (
    <div class="now" aria-live="polite">
      <Fit class="chalk">
        <RoundCall scene={scene} />
      </Fit>
    </div>
  );
}
