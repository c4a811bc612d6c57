import type { Keep, Throw } from "../../../shared/rules/position.ts";

/** Of the `legal` keeps, the one that most people want: ones out, sixes turned, and what lies outside left there. */
export function usualKeep({ dice, keep: before }: Throw, legal: readonly Keep[]): Keep | undefined {
  const worthOfDie = (letter: string, at: number) => {
    if (letter === "-") return 0;
    if (letter === "t" || dice[at] === 1) return 3;
    return before[at] === "-" ? -1 : 1;
  };
  const worth = (keep: Keep) => [...keep].map(worthOfDie).reduce((sum: number, one) => sum + one, 0);
  return [...legal].sort((a, b) => worth(b) - worth(a))[0];
}
