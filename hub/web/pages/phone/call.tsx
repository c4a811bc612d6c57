import { turnInPlay } from "../../../../shared/rules/moves.ts";
import { throwsAllowed } from "../../../../shared/rules/position.ts";
import { chipCount } from "../../../../shared/words/results.ts";
import { traitsOf } from "../../../api/person.ts";
import { Fit } from "../../kit/controls/fit.tsx";
import type { Tip } from "../../odds/tip.ts";
import { resultText, undoneText } from "../../scene/overview.tsx";
import { RoundCall } from "../../scene/round-call.tsx";
import type { Scene } from "../../scene/scene.ts";
import { isJule } from "../../scene/table.ts";
import { words as sceneWords } from "../../scene/words.ts";
import type { Controls } from "../../seat/controls.ts";
import { isNew } from "./chores.tsx";
import { lessons } from "./lessons.ts";
import { isTask, situationOf, type Task } from "./situation.ts";
import { words } from "./words.ts";

function detailOf({ voice }: Scene, { table, person, turn }: Controls, task: Task): string | undefined {
  const { round } = table.position;
  if (round?.kind === "opening" && task === "opening") return sceneWords.value.opening;
  if (round?.kind !== "regular") return undefined;
  const playing = turnInPlay(round);
  if (task === "load") return playing && sceneWords.value.turnOf(voice.call(playing.player));
  if (playing !== turn) return undefined;
  const nth = Math.max(1, turn?.throws.length ?? 0);
  const count =
    round.limit === null ? words.value.youSetLimit(nth) : sceneWords.value.nthThrow(nth, throwsAllowed(round));
  return task === "choose" && traitsOf(person).onPhone ? `${count} · ${words.value.tapToHold}` : count;
}

/** What the table waits for: this player's task, or else whose turn it is. A beginner is told what that means. */
export function Call({ scene, controls, tip }: { scene: Scene; controls: Controls; tip: Tip | undefined }) {
  const { table, turn } = controls;
  const { voice } = scene;
  const situation = situationOf(controls);
  const undone = undoneText(table);
  const terms = { chips: chipCount(voice, voice.rules.chips), jule: isJule(table) };
  return (
    <>
      <div class="hand-call" role="status">
        <Fit class={isTask(situation) ? "mine" : ""}>
          {isTask(situation) ? (
            <>
              <h2>{situation === "choose" ? turn && resultText(table, turn) : words.value.tasks[situation]}</h2>{" "}
              <p>{detailOf(scene, controls, situation)}</p>
            </>
          ) : (
            <RoundCall scene={scene} />
          )}
          {undone && <p class="error">{undone}</p>}
        </Fit>
      </div>
      {isNew.value && (
        <Fit class="lesson card">
          {tip ? (
            <>
              <b>{tip.what}</b> {tip.why}
            </>
          ) : (
            lessons.value.of(terms)[situation]
          )}
        </Fit>
      )}
    </>
  );
}
