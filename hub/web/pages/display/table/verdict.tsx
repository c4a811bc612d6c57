import { chipsText, reasonText } from "../../../../../shared/words/verdict.ts";
import { Fit } from "../../../kit/controls/fit.tsx";
import { decided } from "../../../kit/pieces/lying-dice.ts";
import type { Scene } from "../../../scene/scene.ts";
import { consequenceText } from "../../../scene/story.ts";
import { words as sceneWords } from "../../../scene/words.ts";
import { words } from "./words.ts";

/** The half of the chalkboard that keeps the last verdict until there is a new one. */
export function Verdict({ scene }: { scene: Scene }) {
  const { table, voice } = scene;
  const t = words.value;
  const round = decided(table, "round");
  const draw = decided(table, "draw");
  const events = table.outcome?.events ?? [];
  const gameOver = decided(table, "game") !== undefined;
  const consequences = events.flatMap((event) =>
    gameOver && event.type === "half" ? [] : (consequenceText(scene, event) ?? []),
  );
  return (
    <div class="verdict" aria-live="polite">
      <Fit class="chalk" key={table.outcome?.entry}>
        <h2>{!table.outcome ? t.welcome : round || draw ? t.lastRound : t.latest}</h2>
        {!table.outcome && <p>{table.leather === "now" ? t.leatherHelp : t.welcomeHelp}</p>}
        {draw && <p class="reason">{sceneWords.value.starts(voice.call(draw.starter))}</p>}
        {round && <p class="reason">{reasonText(voice, round)}</p>}
        {round && <p>{chipsText(voice, round)}</p>}
        {consequences.length > 0 && <p class="consequence">{consequences.join(". ")}.</p>}
      </Fit>
    </div>
  );
}
