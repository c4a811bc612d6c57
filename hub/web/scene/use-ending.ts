import { useState } from "preact/hooks";
import type { Position } from "../../../shared/rules/position.ts";
import { isUntouched } from "../../../shared/rules/seating.ts";
import { CURTAIN_MS, MOMENT_MS } from "../../api/pace.ts";
import type { TableView } from "../../api/table.ts";
import { lossOf } from "../../domain/losses.ts";
import { useTimeout } from "../kit/later.ts";
import { decided } from "./lying.ts";
import { outcomeBetween, useNews } from "./news.ts";

interface Ending {
  readonly act: "lost" | "final" | "tally";
  /** Before it is shown, for the last cup and the Deckel. */
  readonly delayMs: number;
  /** The half as it ended, for as long as its loss is shown. */
  readonly held?: Position;
  dismiss(): void;
}

const isLost = (table: TableView) => lossOf(table.outcome?.events ?? []) !== undefined;

function actsOf(table: TableView): Ending["act"][] {
  if (decided(table, "game")) return ["lost", "tally"];
  return table.position.finalists ? ["lost", "final"] : ["lost"];
}

/**
 * The moments after a lost half, one after the other. They end as soon as a die of the next half is seen, and the
 * evening's tally stays until somebody throws. It can be tapped away.
 */
export function useEnding(table: TableView, tempo: number): Ending | undefined {
  const { position, outcome } = table;
  const acts = actsOf(table);
  const delayMs = decided(table, "round") ? CURTAIN_MS * tempo : 0;
  const halfBefore = (before: TableView, after: TableView) =>
    outcomeBetween(before, after).length > 0 && isLost(after) ? [before.position] : [];
  const news = useNews(table, halfBefore, delayMs + acts.length * MOMENT_MS * tempo);
  const [second, showSecond] = useState<number>();
  const [dismissed, setDismissed] = useState<number>();
  useTimeout(() => showSecond(news?.entry), delayMs + MOMENT_MS * tempo, [news]);

  if (!outcome || !isLost(table) || !isUntouched(position) || dismissed === outcome.entry) return undefined;
  const dismiss = () => setDismissed(outcome.entry);
  const [before] = news?.items ?? [];
  if (news && before && second !== news.entry) {
    const loser = before.finalists ? undefined : decided(table, "half")?.loser;
    const coasters = loser ? [...before.coasters, loser] : before.coasters;
    return { act: "lost", delayMs, held: { ...before, coasters }, dismiss };
  }
  const [, act] = acts;
  // It must not hide the wig's banner or a fine, and the pause between games is when those come.
  const stirred = table.wig?.on || table.fines.some(({ id }) => id > outcome.entry);
  const idle = !stirred && table.leather !== "now" && position.round?.turns.every(({ step }) => step === "waiting");
  return act && (news || (act === "tally" && idle)) ? { act, delayMs: 0, dismiss } : undefined;
}
