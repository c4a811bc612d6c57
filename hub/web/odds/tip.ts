import { chooseMove } from "../../../shared/bots/choose.ts";
import { type Advice, adviceFor } from "../../../shared/odds/advice.ts";
import { thrownCount } from "../../../shared/rules/keep.ts";
import { type Dice, diceOf, type Keep, type Position, turnOf } from "../../../shared/rules/position.ts";
import { useLater } from "../kit/later.ts";
import { percent, words } from "./words.ts";

export interface Tip {
  /** Null is to stand. */
  readonly keep: Keep | null;
  readonly what: string;
  readonly why: string;
}

function whatToDo(dice: Dice, keep: Keep | null): string {
  const t = words.value;
  if (keep === null) return t.stand;
  if (thrownCount(keep) === 3) return t.throwAll;
  const turned = [...keep].filter((letter) => letter === "t").length;
  const held = dice.filter((_, at) => keep[at] === "h").map(String);
  const [first, ...rest] = [turned > 0 && t.turn(turned), held.length > 0 && t.hold(held)].filter(
    (step) => step !== false,
  );
  const lowered = rest.map((step) => step.charAt(0).toLowerCase() + step.slice(1));
  return [first, ...lowered, t.throwRest(thrownCount(keep))].join(", ");
}

function why({ round }: Position, throws: number, { best, other }: Advice): string {
  const t = words.value;
  if (best.chance === 0) return t.doomed;
  if (best.chance === 1 && best.keep === null) return t.safe;
  const against = best.keep === null ? t.throwing : other?.keep === null ? t.standing : t.nextBest;
  const figures = `${t.compare(percent(best.chance))}${other ? against(percent(other.chance)) : ""}.`;
  return best.keep === null && round?.limit === null ? `${t.setsLimit(throws)} ${figures}` : figures;
}

function byRuleOfThumb(position: Position, player: string): Keep | null {
  const move = chooseMove(position, player, "simple");
  return move?.move === "throw" ? move.keep : null;
}

/** What a beginner should do with an open throw, and why. Where the rules allow no odds, it is the rule of thumb. */
export function useTip(position: Position, player: string, wanted: boolean): Tip | undefined {
  const turn = turnOf(position, player);
  const chooses = wanted && turn?.step === "open";
  const found = useLater(() => {
    if (!chooses) return undefined;
    const advice = adviceFor(position, player);
    return { advice, keep: advice ? advice.best.keep : byRuleOfThumb(position, player), about: JSON.stringify(turn) };
  }, [position, player, chooses]);
  // Until the new figure is there, the old one is about other dice.
  if (!chooses || found?.about !== JSON.stringify(turn)) return undefined;
  const { advice, keep } = found;
  const reason = advice ? why(position, turn.throws.length, advice) : words.value.ruleOfThumb;
  return { keep, what: `${words.value.tip}: ${whatToDo(diceOf(turn), keep)}.`, why: reason };
}
