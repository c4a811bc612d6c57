import type { Dice, Keep, RoundKind, Throw } from "./position.ts";
import type { RuleBroken } from "./refusal.ts";
import type { Rules } from "./switches.ts";

export const THROW_ALL: Keep = "---";
export const THROW_ONE: Keep = "-__";

const PLACES = [0, 1, 2] as const;

/** Those that turn most come first, so that a cup's long press turns all it can. */
const ALL_KEEPS: readonly Keep[] = [..."t-h"]
  .flatMap((a) => [..."t-h"].flatMap((b) => [..."t-h"].map((c) => a + b + c)))
  .sort((a, b) => countOf(b, "t") - countOf(a, "t"));
const WELL_FORMED = new Set(ALL_KEEPS);

function countOf(keep: Keep, letter: string): number {
  return Number(keep[0] === letter) + Number(keep[1] === letter) + Number(keep[2] === letter);
}

export function thrownCount(keep: Keep): number {
  return countOf(keep, "-");
}

export function firstKeep(kind: RoundKind): Keep {
  return kind === "draw" ? THROW_ONE : THROW_ALL;
}

function whyNotTurn(rules: Rules, last: Throw, nth: number, keep: Keep): RuleBroken | undefined {
  if (!rules.turnSixes) return "noTurningSixes";
  if (rules.sixesFirstThrowOnly && nth > 1) return "sixesFirstThrowOnly";
  const sixes = PLACES.filter((at) => last.dice[at] === 6 && last.keep[at] === "-");
  const turned = countOf(keep, "t");
  if (sixes.length <= turned || sixes.filter((at) => keep[at] === "t").length < turned) return "sixesOfOneThrow";
  if (turned > rules.onesFromThreeSixes) return "oneFromThreeSixes";
  return sixes.some((at) => keep[at] === "-") ? undefined : "usedSixHeld";
}

/** The rule that forbids going on from the open throw `last`, the turn's `nth`, with `keep`. */
export function whyNotKeep(rules: Rules, last: Throw, nth: number, keep: Keep): RuleBroken | undefined {
  if (!WELL_FORMED.has(keep)) return "badKeep";
  if (thrownCount(keep) === 0) return "holdAll";
  if (rules.holdOnlyOnes && PLACES.some((at) => keep[at] === "h" && last.dice[at] !== 1)) return "holdOnlyOnes";
  if (rules.heldStayOut && PLACES.some((at) => keep[at] === "-" && last.keep[at] !== "-")) return "heldStayOut";
  return countOf(keep, "t") > 0 ? whyNotTurn(rules, last, nth, keep) : undefined;
}

export function legalKeeps(rules: Rules, last: Throw, nth: number): Keep[] {
  return ALL_KEEPS.filter((keep) => whyNotKeep(rules, last, nth, keep) === undefined);
}

/** What lies outside the cup stays there until the player picks it up. */
export function standingKeep(last: Throw): Keep {
  return last.keep.replaceAll("t", "h");
}

const keptFace = (face: number, letter: string | undefined) => (letter === "h" ? face : letter === "t" ? 1 : 0);

/** The dice outside the cup, with 0 for those that go in. */
export function keptDice(dice: Dice, keep: Keep): Dice {
  return [keptFace(dice[0], keep[0]), keptFace(dice[1], keep[1]), keptFace(dice[2], keep[2])];
}

const isFace = (face: number) => Number.isInteger(face) && face >= 1 && face <= 6;

/** The throw's dice once the cup is lifted from `faces`; undefined if those are not the dice that were thrown. */
export function liftedDice(covered: Throw, faces: readonly number[]): Dice | undefined {
  if (faces.length !== thrownCount(covered.keep)) return undefined;
  if (!faces.every(isFace)) return undefined;
  const { keep, dice } = covered;
  let next = 0;
  return [
    keep[0] === "-" ? (faces[next++] ?? 0) : dice[0],
    keep[1] === "-" ? (faces[next++] ?? 0) : dice[1],
    keep[2] === "-" ? (faces[next] ?? 0) : dice[2],
  ];
}
