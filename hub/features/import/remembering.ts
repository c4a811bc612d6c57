const MOST_KEPT = 30_000;

/** A sheet repeats its dates and words, and each is looked at several times. */
export function remembering<Value>(read: (cell: string) => Value): (cell: string) => Value {
  const known = new Map<string, Value>();
  return (cell) => {
    if (known.size > MOST_KEPT) known.clear();
    if (!known.has(cell)) known.set(cell, read(cell));
    return known.get(cell) as Value;
  };
}
