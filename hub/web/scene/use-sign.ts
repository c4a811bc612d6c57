import { chipsText, reasonText } from "../../../shared/words/verdict.ts";
import { decided } from "./lying.ts";
import { momentsBetween, useNews } from "./news.ts";
import type { Scene } from "./scene.ts";
import { momentText } from "./story.ts";

const SHOWN_MS = 6000;

/** The big moment that has just happened, such as a Honecker, for as long as its sign is held up. */
export function useSign(scene: Scene) {
  const news = useNews(scene.table, momentsBetween, SHOWN_MS * scene.tempo);
  // A loss has the whole screen, unless the table has played on already.
  const [first, ...rest] =
    news?.items.filter(({ type }) => !scene.ending || type === "honecker" || type === "schockOut") ?? [];
  if (!news || !first) return undefined;
  const lost = "loser" in first;
  const decidedAt = scene.table.outcome?.entry ?? 0;
  if (lost && decidedAt > news.entry) return undefined;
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
  const text = [detail, ...why, ...further].filter(Boolean).join(" ");
  return { entry: news.entry, kind, player: lost ? first.loser : first.player, lost, title, text };
}
