import "./ending.css";
import type { ComponentChildren } from "preact";
import { Fit } from "../../../kit/controls/fit.tsx";
import { Deckel } from "../../../kit/pieces/deckel.tsx";
import { Portrait } from "../../../scene/portrait.tsx";
import { RoundCall } from "../../../scene/round-call.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { finalStory, lossAt, lossStory } from "../../../scene/story.ts";
import { TurnDice } from "../../../seat/overview.tsx";
import { Tally } from "./tally.tsx";

const RAINING = 14;

function Rain() {
  return (
    <div class="rain" aria-hidden="true">
      {Array.from({ length: RAINING }, (_, nth) => (
        <span key={nth} style={{ left: `${(nth * 37) % 97}%`, "--nth": nth }}>
          <Deckel />
        </span>
      ))}
    </div>
  );
}

function Lost({ scene }: { scene: Scene }) {
  const loss = lossStory(scene);
  if (!loss) return null;
  return (
    <>
      {loss.what !== "half" && <Rain />}
      <div class="loser">
        <Portrait scene={scene} player={loss.loser} mood="worried" />
        {loss.turn && (
          <div class="last-dice">
            <TurnDice turn={loss.turn} />
          </div>
        )}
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

function Final({ scene }: { scene: Scene }) {
  const { first, second, cry, title, why } = finalStory(scene);
  return (
    <>
      <Portrait scene={scene} player={first} mood="calm" />
      <Fit class="lettering">
        <p class="cry">{cry}</p>
        <h2>{title}</h2>
        <p>{why}</p>
      </Fit>
      <Portrait scene={scene} player={second} mood="calm" />
    </>
  );
}

/**
 * Covers the seats for a lost half or game. The call for the next throw stays in sight, and so does the dock.
 * `children` go on the tally.
 */
export function Ending({ scene, children }: { scene: Scene; children: ComponentChildren }) {
  const { ending, table } = scene;
  if (!ending) return null;
  const { act, delayMs, dismiss } = ending;
  const look = act === "lost" ? lossAt(scene)?.what : act;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it goes by itself, and keys play on behind it
    <section
      class="ending"
      style={{ "--delay": `${delayMs}ms` }}
      key={table.outcome?.entry}
      role="status"
      data-control
      onClick={dismiss}
    >
      <div class={`act act-${look}`} key={act}>
        {act === "lost" && <Lost scene={scene} />}
        {act === "final" && <Final scene={scene} />}
        {act === "tally" && <Tally scene={scene}>{children}</Tally>}
      </div>
      <div class="up-next">
        <RoundCall scene={scene} />
      </div>
    </section>
  );
}
