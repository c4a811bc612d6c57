import "./news.css";
import type { Verdict } from "../../../../shared/rules/event.ts";
import { chipCount } from "../../../../shared/words/results.ts";
import { chipsText, reasonText } from "../../../../shared/words/verdict.ts";
import { Fit } from "../../kit/controls/fit.tsx";
import { decided } from "../../kit/pieces/lying-dice.ts";
import { Portrait } from "../../scene/portrait.tsx";
import type { Scene } from "../../scene/scene.ts";
import { consequenceText, lossStory } from "../../scene/story.ts";
import { useSign } from "../../scene/use-sign.ts";
import { words as sceneWords } from "../../scene/words.ts";
import { useBuzz } from "./buzz.ts";
import { words } from "./words.ts";

interface Props {
  scene: Scene;
  player: string;
}

interface Item {
  readonly title: string;
  readonly text?: string;
  /** Whom it is about. */
  readonly player?: string;
  readonly lost?: boolean;
}

/** The lost half or game, said to the loser as "you". */
export function ownLossStory(scene: Scene, player: string) {
  const loss = lossStory(scene);
  if (loss?.loser !== player) return loss;
  const t = words.value;
  const { format, rules } = scene.table.position;
  const half = t.youLoseHalf(decided(scene.table, "half")?.final === true, rules.words === "jule");
  return { ...loss, title: loss.what !== "half" ? t.youLoseGame : format.kind === "strikes" ? t.yourStrike : half };
}

function roundTitle({ voice }: Scene, { loser, transfers }: Verdict, player: string): string {
  const t = words.value;
  const taken = transfers.reduce((sum, { to, count }) => sum + (to === loser ? count : 0), 0);
  const chips = taken > 0 ? chipCount(voice, taken) : undefined;
  return loser === player ? t.youTake(chips) : t.takes(voice.call(loser), chips);
}

function latest(scene: Scene, player: string): Item {
  const t = words.value;
  const { table, voice } = scene;
  const [loss, round, draw] = [ownLossStory(scene, player), decided(table, "round"), decided(table, "draw")];
  if (loss) return { title: loss.title ?? "", text: loss.why.join(" "), player: loss.loser, lost: true };
  const further = table.outcome?.events.flatMap((event) => consequenceText(scene, event) ?? []).map((one) => `${one}.`);
  if (round) {
    const text = [reasonText(voice, round), chipsText(voice, round), ...(further ?? [])].join(" ");
    return { title: roundTitle(scene, round, player), text, player: round.loser, lost: true };
  }
  if (draw) return { title: sceneWords.value.starts(voice.call(draw.starter)), player: draw.starter };
  return { title: t.welcome, text: further?.join(" ") ?? t.welcomeHelp };
}

/** The last verdict, which stays until there is a new one. A Honecker or a Schock-Out hangs over it for a moment. */
export function News({ scene, player }: Props) {
  const sign = useSign(scene);
  const item = sign ?? latest(scene, player);
  const entry = scene.table.outcome?.entry;
  useBuzz("sign", sign?.entry);
  useBuzz("chips", decided(scene.table, "round")?.loser === player && entry);
  const look = sign ? `held-up ${sign.kind}` : item.lost && item.player === player ? "mine" : "";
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
