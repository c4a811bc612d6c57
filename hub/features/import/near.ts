import { distance } from "fastest-levenshtein";

const MOST = 3;

/** Jürgen, Juergen and JURGEN all come to the same. */
const plain = (name: string) =>
  name
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|\./gu, "")
    .replace(/ß/g, "ss")
    .replace(/([aou])e/g, "$1")
    .replace(/-/g, " ");

/** How many slips lie between two names; infinite if they are not alike. "Anna" and "Anna M." are like "Anna Meier". */
function gap(a: string, b: string): number {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long.startsWith(short.includes(" ") ? short : `${short} `)) return 1;
  const sorted = (name: string) => [...name].sort().join("");
  // Two letters that changed places are one slip.
  const slips = distance(a, b) - Number(a !== b && sorted(a) === sorted(b));
  return slips <= (short.length < 3 ? 0 : short.length < 6 ? 1 : 2) ? slips : Number.POSITIVE_INFINITY;
}

/** Those of `names` that a spelling may be meant for, the nearest first. */
export function nearAmong(names: readonly string[], spelling: string): string[] {
  const own = plain(spelling);
  return names
    .map((name) => ({ name, gap: gap(own, plain(name)) }))
    .filter(({ name, gap }) => name !== spelling && gap < MOST)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST)
    .map(({ name }) => name);
}
