import type { Term } from "../../api/dues.ts";
import type { StoredMember } from "../../books/club-file.ts";
import { paysDues, termsOf } from "../../books/identities.ts";

/** What is taken back on the same day was a slip, and leaves no trace. */
function turned(terms: readonly Term[], joins: boolean, day: string): Term[] {
  const [earlier, last] = [terms.slice(0, -1), terms.at(-1)];
  if (joins)
    return last && (last.until ?? day) >= day
      ? [...earlier, { ...last, until: null }]
      : [...terms, { from: day, until: null }];
  if (last?.until !== null) return [...terms];
  return last.from !== null && last.from >= day ? earlier : [...earlier, { ...last, until: day }];
}

/** The changed roster, in which whoever has joined or left has done so today. With no day, it has always been so. */
export function withTerms(before: readonly StoredMember[], after: readonly StoredMember[], today: () => string | null) {
  return after.map((entry): StoredMember => {
    const old = before.find(({ id }) => id === entry.id);
    const joins = paysDues(after, entry);
    if (joins === (old !== undefined && paysDues(before, old))) return entry;
    const day = today();
    return { ...entry, terms: day === null ? undefined : turned(old ? termsOf(before, old) : [], joins, day) };
  });
}
