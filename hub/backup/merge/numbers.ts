import { byText } from "../../files/lineage.ts";

export interface Claim {
  readonly uid: string;
  readonly number: number;
  /** Of two that claim one number, the first by this keeps it. */
  readonly rank: string;
}

/**
 * Gives each thing a number of its own. A thing has the highest that any laptop claims for it, and one that must give
 * way gets a new one past `used`. So numbers only ever rise, and two laptops come to the same in whatever order they merge.
 */
export function numbersFor(claims: readonly Claim[], used = 0): Map<string, number> {
  const highest = new Map<string, Claim>();
  for (const claim of claims) if (claim.number >= (highest.get(claim.uid)?.number ?? 0)) highest.set(claim.uid, claim);
  const inOrder = [...highest.values()].sort((a, b) => a.number - b.number || byText(a.rank + a.uid, b.rank + b.uid));
  let last = Math.max(used, inOrder.at(-1)?.number ?? 0);
  return new Map(inOrder.map(({ uid, number }, at) => [uid, number === inOrder[at - 1]?.number ? ++last : number]));
}
