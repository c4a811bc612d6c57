import { useState } from "preact/hooks";

/**
 * The item whose dialog is open, and how to open one by its key, or none. An item that goes away closes its dialog for
 * good, so that it does not open by itself when the item comes back.
 */
export function useOpened<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key) {
  const [key, open] = useState<Key | undefined>(undefined);
  const item = items.find((one) => keyOf(one) === key);
  if (key !== undefined && item === undefined) open(undefined);
  return [item, open] as const;
}
