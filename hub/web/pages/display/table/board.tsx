// The chalkboard: what the table is waiting for, and beside it the last verdict, the stakes or a sign.

import "./board.css";
import "./sign.css";
import "./stakes.css";
import { bestSoFar, lowestSoFar, type Ranked } from "../../../../../shared/rules/ranking.ts";
import { resultName } from "../../../../../shared/words/results.ts";
import { chipsText, reasonText } from "../../../../../shared/words/verdict.ts";
import { Fit } from "../../../kit/controls/fit.tsx";
import { Dice } from "../../../kit/pieces/die.tsx";
import { EscapeOdds } from "../../../odds/escape-odds.tsx";
import { Portrait } from "../../../scene/figure.tsx";
import { decided } from "../../../scene/lying.ts";
import { RoundCall } from "../../../scene/round-call.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { chipsAtStake, consequenceText, namesOf } from "../../../scene/story.ts";
import { useSign } from "../../../scene/use-sign.ts";
import { words as sceneWords } from "../../../scene/words.ts";
import { words } from "./words.ts";

/** The half of the chalkboard that keeps the last verdict until there is a new one. */
function Verdict({ scene }: { scene: Scene }) {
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
        <h2>{!table.outcome ? sceneWords.value.welcome : round || draw ? sceneWords.value.lastRound : t.latest}</h2>
        {!table.outcome && <p>{table.leather === "now" ? t.leatherHelp : t.welcomeHelp}</p>}
        {draw && <p class="reason">{sceneWords.value.starts(voice.call(draw.starter))}</p>}
        {round && <p class="reason">{reasonText(voice, round)}</p>}
        {round && <p>{chipsText(voice, round)}</p>}
        {consequences.length > 0 && <p class="consequence">{consequences.join(". ")}.</p>}
      </Fit>
    </div>
  );
}

function Plaque({ scene, look, title, of }: { scene: Scene; look: string; title: string; of: readonly Ranked[] }) {
  const [first] = of;
  if (!first) return null;
  return (
    <div class={`plaque ${look}`}>
      <Fit class="plaque-title">{title}</Fit>
      <div class="plaque-dice" aria-hidden="true">
        <Dice faces={[...String(first.result.digits)].map(Number)} />
      </div>
      <Fit class="plaque-who">{`${namesOf(scene, of)}: ${resultName(scene.voice, first.result)}`}</Fit>
    </div>
  );
}

/** What must be beaten and what is at stake, once a round has a result. Only open dice count, so it gives nothing away. */
function Stakes({ scene }: { scene: Scene }) {
  const t = sceneWords.value;
  const best = bestSoFar(scene.table.position);
  if (!best) return null;
  return (
    <div class="stakes" aria-live="polite">
      <Plaque scene={scene} look="low" title={t.toBeat} of={lowestSoFar(scene.table.position)} />
      <Plaque scene={scene} look="high" title={t.atStake(chipsAtStake(scene, best))} of={[best]} />
    </div>
  );
}

/** The enamel sign for a big moment. It leaves the seats and the call for the next throw in sight. */
function Sign({ scene }: { scene: Scene }) {
  const sign = useSign(scene);
  if (!sign) return null;
  return (
    <div class={`sign enamel sign-${sign.kind}`} key={sign.entry} role="status">
      <Portrait scene={scene} player={sign.player} mood={sign.lost ? "worried" : "glad"} />
      <Fit class="lettering">
        <h2>{sign.title}</h2>
        <p>{sign.text}</p>
      </Fit>
    </div>
  );
}

export function Chalkboard({ scene }: { scene: Scene }) {
  return (
    <div class="board slate">
      <div class="now" aria-live="polite">
        <Fit class="chalk">
          <RoundCall scene={scene} />
        </Fit>
      </div>
      {scene.table.showOdds && (
        <Fit class="odds">
          <EscapeOdds table={scene.table} />
        </Fit>
      )}
      <div class="past">
        <Verdict scene={scene} />
        <Stakes scene={scene} />
        <Sign scene={scene} />
      </div>
    </div>
  );
}
