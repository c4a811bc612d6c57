import { Fit } from "../../kit/controls/fit.tsx";
import { Portrait } from "../../scene/portrait.tsx";
import type { Scene } from "../../scene/scene.ts";
import { finalStory } from "../../scene/story.ts";
import { useCost } from "../../scene/use-cost.ts";
import { TurnDice } from "../../seat/overview.tsx";
import { useBuzz } from "./buzz.ts";
import { ownLossStory } from "./news.tsx";
import { words } from "./words.ts";

interface Props {
  scene: Scene;
  player: string;
}

function Lost({ scene, player }: Props) {
  const loss = ownLossStory(scene, player);
  if (!loss) return null;
  return (
    <>
      <div class="cast">
        <Portrait scene={scene} player={loss.loser} mood="worried" />
        {loss.turn && <TurnDice turn={loss.turn} />}
      </div>
      <Fit class="lettering">
        {loss.what === "durchmarsch" && <p class="cry">Durchmarsch!</p>}
        <h2>{loss.title}</h2> <p>{loss.why.join(" ")}</p>
      </Fit>
    </>
  );
}

function Final({ scene }: { scene: Scene }) {
  const { first, second, cry, title, why } = finalStory(scene);
  return (
    <>
      <div class="cast">
        <Portrait scene={scene} player={first} mood="calm" />
        <Portrait scene={scene} player={second} mood="calm" />
      </div>
      <Fit class="lettering">
        <p class="cry">{cry}</p>
        <h2>{title}</h2> <p>{why}</p>
      </Fit>
    </>
  );
}

function Tally({ scene }: { scene: Scene }) {
  const { table, voice } = scene;
  const cost = useCost(scene);
  const countOf = (player: string) => table.lostGames.filter((loser) => loser === player).length;
  const losers = [...new Set(table.lostGames)].sort((a, b) => countOf(b) - countOf(a));
  return (
    <Fit class="lettering">
      <h2>{words.value.gamesLost}</h2>
      <ol>
        {losers.map((loser) => (
          <li key={loser}>
            {voice.call(loser)} <b>{countOf(loser)}</b>
          </li>
        ))}
      </ol>
      {cost && <p class="buyer">{cost.text}</p>}
    </Fit>
  );
}

/** A lost half or game covers the table, at the same moment as on the display. The button for the next throw stays free. */
export function Ending({ scene, player }: Props) {
  const { ending, table } = scene;
  const loss = ending?.act === "lost" ? ownLossStory(scene, player) : undefined;
  const mine = loss?.loser === player;
  useBuzz("loss", mine && table.outcome?.entry, ending?.delayMs);
  if (!ending) return null;
  const { act, delayMs, dismiss } = ending;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it goes by itself
    <section
      class={`hand-ending act-${loss?.what ?? act} ${mine ? "mine" : ""}`}
      style={{ "--delay": `${delayMs}ms` }}
      key={`${table.outcome?.entry} ${act}`}
      role="status"
      data-control
      onClick={dismiss}
    >
      {act === "lost" && <Lost scene={scene} player={player} />}
      {act === "final" && <Final scene={scene} />}
      {act === "tally" && <Tally scene={scene} />}
    </section>
  );
}
