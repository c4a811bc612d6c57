import "./ending.css";
import type { ComponentChildren } from "preact";
import { Fit } from "../kit/controls/fit.tsx";
import { Portrait } from "./figure.tsx";
import { TurnDice } from "./overview.tsx";
import type { Scene } from "./scene.ts";
import { lossStory } from "./story.ts";
import { isJule } from "./table.ts";
import { words } from "./words.ts";

function Lost({ scene, loss }: { scene: Scene; loss: NonNullable<ReturnType<typeof lossStory>> }) {
  return (
    <>
      <div class="cast loser">
        <Portrait scene={scene} player={loss.loser} mood="worried" />
        <div>{loss.turn && <TurnDice turn={loss.turn} />}</div>
      </div>
      <Fit class="lettering">
        {loss.what === "durchmarsch" && <p class="cry">Durchmarsch!</p>}
        <h2>{loss.title}</h2>
        {loss.why.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </Fit>
    </>
  );
}

/** The final that is about to begin. */
function Final({ scene }: { scene: Scene }) {
  const t = words.value;
  const { coasters, finalists } = scene.table.position;
  const { call } = scene.voice;
  const [first = "", second = ""] = [...new Set(coasters)].filter((one) => finalists?.includes(one));
  const waiting = coasters.find((holder) => holder !== first && holder !== second);
  return (
    <>
      <div class="cast">
        <Portrait scene={scene} player={first} mood="calm" />
        <Portrait scene={scene} player={second} mood="calm" />
      </div>
      <Fit class="lettering">
        <p class="cry">{t.final}</p>
        <h2>{t.versus(call(first), call(second))}</h2>
        <p>{`${t.whyFinal(isJule(scene.table))} ${waiting === undefined ? t.loserPays : t.loserMeets(call(waiting))}`}</p>
      </Fit>
    </>
  );
}

interface EndingProps {
  scene: Scene;
  /** What else is on the sign. Each screen draws the tally in its own way. */
  children: ComponentChildren;
  below?: ComponentChildren;
}

/** An enamel sign that covers the seats after a lost half or game, on the display and the phones at the same moment. */
export function Ending({ scene, children, below }: EndingProps) {
  if (!scene.ending) return null;
  const { act, delayMs, dismiss } = scene.ending;
  const loss = act === "lost" ? lossStory(scene) : undefined;
  const mine = loss && loss.loser === scene.you;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it goes by itself, and keys play on behind it
    <section
      class="ending"
      style={{ "--delay": `${delayMs}ms` }}
      key={scene.table.outcome?.entry}
      role="status"
      data-control
      onClick={dismiss}
    >
      <div class={`act enamel act-${loss?.what ?? act} ${mine ? "mine" : ""}`} key={act}>
        {children}
        {loss && <Lost scene={scene} loss={loss} />}
        {act === "final" && <Final scene={scene} />}
      </div>
      {below}
    </section>
  );
}
