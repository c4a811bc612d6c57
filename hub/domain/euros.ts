/** Groups of thousands with one mark, and then perhaps the other mark and the cents. */
const GROUPED = /^(\d{1,3}(?:([.,' ])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d{1,2}))?$/;

/**
 * The cents in an amount as people type it: "1,5", "1.50 €", "2,-", "1€50", "50 ct" or "1.234,56". Undefined for
 * anything else, and for "1.234", which is more than a thousand euros to some and a slip to others.
 */
export function parseEuros(typed: string): number | undefined {
  const plain = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/euros?|eur/, "€")
    .trim();
  const [, minus, signless = ""] = /^(?:€ ?)?(?:\+|([-−–]))? ?(?:€ ?)?(.*)$/.exec(plain) ?? [];
  const signed = (cents: number) => (minus && cents > 0 ? -cents : cents);
  const [, inCents] = /^(\d{1,9}) ?(?:cents?|ct?|¢)\.?$/.exec(signless) ?? [];
  if (inCents) return signed(Number(inCents));
  const amount = signless
    .replace(/^(\d+) ?€ ?(\d\d)$/, "$1,$2")
    .replace(/ ?€$/, "")
    .replace(/(\d)[.,][-–]{0,2}$/, "$1");
  const [, grouped, , groupedCents] = /^\d+[.,]\d{3}$/.test(amount) ? [] : (GROUPED.exec(amount) ?? []);
  const [, euros = grouped?.replace(/\D/g, ""), cents = groupedCents] = /^(\d*)(?:[.,](\d{1,2}))?$/.exec(amount) ?? [];
  if (amount === "" || euros === undefined || euros.length > 9) return undefined;
  return signed(Number(euros) * 100 + Number((cents ?? "").padEnd(2, "0")));
}
