import "./sign.css";
import { chipsText, reasonText } from "../../../../../shared/words/verdict.ts";
import { Fit } from "../../../kit/controls/fit.tsx";
import { decided } from "../../../kit/pieces/lying-dice.ts";
import { momentsBetween } from "../../../scene/news.ts";
import { Portrait } from "../../../scene/portrait.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { momentText } from "../../../scene/story.ts";
import { useNews } from "../../../scene/use-news.ts";

const SHOWN_MS = 6000;

/** The enamel sign for a big moment. It leaves the seats and the call for the next throw in sight. */
export function Sign({ scene }: { scene: Scene }) {
  const news = useNews(scene.table, momentsBetween, SHOWN_MS * scene.tempo);
  // A loss has the whole screen, unless the table has played on already.
  const [first, ...rest] =
    news?.items.filter(({ type }) => !scene.ending || type === "honecker" || type === "schockOut") ?? [];
  if (!news || !first) return null;
  const lost = "loser" in first;
  const decidedAt = scene.table.outcome?.entry ?? 0;
  if (lost && decidedAt > news.entry) return null;
  const { title, detail } = momentText(scene, first);
  // The sign hangs over the verdict, so it says it too.
  const verdict = decidedAt >= news.entry ? decided(scene.table, "round") : undefined;
  const why = verdict
    ? [reasonText(scene.voice, verdict), first.type === "half" && chipsText(scene.voice, verdict)]
    : [];
  const further = rest
    .filter((moment) => moment.type !== "half" || !news.items.some(({ type }) => type === "game"))
    .map((moment) => momentText(scene, moment))
    .map((text) => (text.detail ? `${text.title} ${text.detail}` : `${text.title}.`));
  const kind = first.type === "honecker" && first.hattrick ? "hattrick" : first.type;
  return (
    <div class={`sign sign-${kind}`} key={news.entry} role="status">
      <Portrait scene={scene} player={lost ? first.loser : first.player} mood={lost ? "worried" : "glad"} />
      <Fit class="lettering">
        <h2>{title}</h2>
        <p>{[detail, ...why, ...further].filter(Boolean).join(" ")}</p>
      </Fit>
    </div>
  );
}
