import { resultOfTurn } from "../../../shared/rules/result.ts";
import { CURTAIN_MS, MOMENT_MS } from "../../api/pace.ts";
import type { Piece } from "../../api/sound.ts";
import type { TableView } from "../../api/table.ts";
import { lossOf } from "../../domain/losses.ts";
import { isLifted, turnsBetween } from "../../domain/moves-seen.ts";
import type { TableEvent } from "../../play/table/action.ts";

export interface Cue {
  readonly sound: Piece;
  /** Whose throw or loss it is. */
  readonly player?: string;
  /** At the usual tempo. A loss sounds when the display shows it. */
  readonly afterMs: number;
}

function throwCue(events: readonly TableEvent[], before: TableView | undefined, after: TableView): Cue[] {
  const rare = events.find((event) => event.type === "honecker" || event.type === "schockOut");
  if (rare)
    return [
      { sound: rare.type === "honecker" && rare.hattrick ? "hattrick" : rare.type, player: rare.player, afterMs: 0 },
    ];
  const { rules, round } = before?.position ?? after.position;
  if (!before || rules.jule421 === 0 || round?.tied.length) return [];
  return turnsBetween(before, after)
    .filter((moved) => isLifted(moved) && resultOfTurn(rules, moved.turn).kind === "jule")
    .map(({ turn }) => ({ sound: "jule", player: turn.player, afterMs: 0 }));
}

/** The pieces for one journal entry. What an undo makes stand again was heard before. */
export function cuesFor(events: readonly TableEvent[], before: TableView | undefined, after: TableView): Cue[] {
  if (events[0]?.type === "undone") return [];
  const cues = throwCue(events, before, after);
  const loss = lossOf(events, after.lostHalves, after.position.rules.halves);
  if (!loss) return cues;
  const afterMs = events.some(({ type }) => type === "round") ? CURTAIN_MS : 0;
  cues.push({ sound: loss.what, player: loss.loser, afterMs });
  return after.position.finalists ? [...cues, { sound: "final", afterMs: afterMs + MOMENT_MS }] : cues;
}
