import type { Throw } from "../../../shared/rules/position.ts";
import type { Faces } from "../../api/chronicle.ts";
import type { TableHistory } from "../../play/evening/history.ts";

/** Adds up the counts of the same cup, in order of first appearance. */
export function mergeFaces(all: readonly Faces[]): Faces[] {
  const merged = new Map<string, Faces>();
  for (const { source, cup, faces } of all) {
    const key = `${source} ${cup}`;
    const before = merged.get(key)?.faces;
    merged.set(key, { source, cup, faces: faces.map((count, at) => count + (before?.[at] ?? 0)) });
  }
  return [...merged.values()];
}

/** The dice that fell in the table's finished rounds and draws. Held and turned dice did not fall. */
export function facesAt({ events, rolls }: TableHistory): Faces[] {
  /** By player, and then by the throw's number. */
  const cups = new Map<string, (string | null)[]>();
  for (const { player, number, cup } of rolls) {
    const own = cups.get(player) ?? [null];
    own[number] = cup;
    cups.set(player, own);
  }
  const counts = new Map<string, Faces>();
  function count(player: string, { number, keep, dice }: Throw): void {
    const cup = cups.get(player)?.[number] ?? null;
    const source = number === 0 ? "typed" : cup === null ? "hub" : "cup";
    const sum = counts.get(cup ?? source) ?? { source, cup, faces: [0, 0, 0, 0, 0, 0] };
    counts.set(cup ?? source, sum);
    dice.forEach((face, at) => {
      if (keep[at] === "-") sum.faces[face - 1] = (sum.faces[face - 1] ?? 0) + 1;
    });
  }
  for (const event of events) {
    for (const pass of "passes" in event ? event.passes : []) {
      for (const { player, throws } of pass) for (const thrown of throws) count(player, thrown);
    }
  }
  return [...counts.values()];
}

/** Below ten of each face, the test of fairness is too rough to report. */
const FEWEST_DICE = 60;
/** Past this, the chance is below one in a billion, and the series would overflow long before it ended. */
const HOPELESS = 60;

/** The chance that a fair die strays at least as far from even (Pearson's chi-squared test, five degrees of freedom). */
export function chanceIfFair(faces: readonly number[]): number | null {
  const even = faces.reduce((sum, count) => sum + count) / 6;
  if (even * 6 < FEWEST_DICE) return null;
  const chiSquared = faces.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
  if (chiSquared > HOPELESS) return 0;
  // The series of the incomplete gamma function at 5/2; 15√π/8 is Γ(7/2).
  const x = chiSquared / 2;
  let below = 0;
  let term = (x ** 2.5 * Math.exp(-x)) / ((15 * Math.sqrt(Math.PI)) / 8);
  for (let k = 3.5; k < 200; k++) {
    below += term;
    term *= x / k;
  }
  return Math.max(0, 1 - below);
}
