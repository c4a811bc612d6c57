import "./news.css";
import type { Verdict } from "../../../../shared/rules/event.ts";
import { chipCount } from "../../../../shared/words/results.ts";
import { chipsText, reasonText } from "../../../../shared/words/verdict.ts";
import { Fit } from "../../kit/controls/fit.tsx";
import { Ending } from "../../scene/ending.tsx";
import { Portrait } from "../../scene/figure.tsx";
import { decided } from "../../scene/lying.ts";
import type { Scene } from "../../scene/scene.ts";
import { consequenceText, lossStory } from "../../scene/story.ts";
import { lostGamesOf } from "../../scene/table.ts";
import { useCost } from "../../scene/use-cost.ts";
import { useSign } from "../../scene/use-sign.ts";
import { words as sceneWords } from "../../scene/words.ts";
import { useBuzz } from "./buzz.ts";
import { words } from "./words.ts";

interface Item {
  readonly title: string;
  readonly text?: string;
  /** Whom it is about. */
  readonly player?: string;
  readonly lost?: boolean;
}

function roundTitle({ voice, you }: Scene, { loser, transfers }: Verdict): string {
  const t = words.value;
  const taken = transfers.reduce((sum, { to, count }) => sum + (to === loser ? count : 0), 0);
  const chips = taken > 0 ? chipCount(voice, taken) : undefined;
  return loser === you ? t.youTake(chips) : t.takes(voice.call(loser), chips);
}

function latest(scene: Scene): Item {
  const { table, voice } = scene;
  const [loss, round, draw] = [lossStory(scene), decided(table, "round"), decided(table, "draw")];
  if (loss) return { title: loss.title ?? "", text: loss.why.join(" "), player: loss.loser, lost: true };
  const further = table.outcome?.events.flatMap((event) => consequenceText(scene, event) ?? []).map((one) => `${one}.`);
  if (round) {
    const text = [reasonText(voice, round), chipsText(voice, round), ...(further ?? [])].join(" ");
    return { title: roundTitle(scene, round), text, player: round.loser, lost: true };
  }
  if (draw) return { title: sceneWords.value.starts(voice.call(draw.starter)), player: draw.starter };
  return { title: sceneWords.value.welcome, text: further?.join(" ") ?? words.value.welcomeHelp };
}

/** The last verdict, which stays until there is a new one. A Honecker or a Schock-Out hangs over it for a moment. */
export function News({ scene }: { scene: Scene }) {
  const sign = useSign(scene);
  const item = sign ?? latest(scene);
  const entry = scene.table.outcome?.entry;
  useBuzz("sign", sign?.entry);
  useBuzz("chips", decided(scene.table, "round")?.loser === scene.you && entry);
  const look = sign ? `held-up ${sign.kind}` : item.lost && item.player === scene.you ? "mine" : "";
  return (
    <section class="hand-news" role="status">
      <div class={`card ${look}`} key={sign ? -sign.entry : entry}>
        {item.player !== undefined && (
          <Portrait scene={scene} player={item.player} mood={item.lost ? "worried" : "glad"} />
        )}
        <Fit class="lettering">
          <h2>{item.title}</h2> <p>{item.text}</p>
        </Fit>
      </div>
    </section>
  );
}

function Tally({ scene }: { scene: Scene }) {
  const cost = useCost(scene);
  return (
    <Fit class="lettering">
      <h2>{words.value.gamesLost}</h2>
      <ol>
        {lostGamesOf(scene.table, scene.table.lostGames).map(({ player, count }) => (
          <li key={player}>
            {scene.voice.call(player)} <b>{count}</b>
          </li>
        ))}
      </ol>
      {cost && <p class="buyer">{cost.text}</p>}
    </Fit>
  );
}

/** It covers the table, and leaves the button for the next throw free. */
export function PhoneEnding({ scene }: { scene: Scene }) {
  const { ending, table, you } = scene;
  useBuzz("loss", ending?.act === "lost" && lossStory(scene)?.loser === you && table.outcome?.entry, ending?.delayMs);
  return <Ending scene={scene}>{ending?.act === "tally" && <Tally scene={scene} />}</Ending>;
}
