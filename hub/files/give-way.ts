import { setImmediate } from "node:timers/promises";

/**
 * Lets the tables play between two steps of a long task. Work that began with a request would go on after one
 * immediate before any socket has been read, so it takes two.
 */
export async function giveWay(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** The items with their places. After each `slice` of them, the tables play. */
export async function* inSlices<Item>(items: readonly Item[], slice: number): AsyncGenerator<[number, Item]> {
  for (const entry of items.entries()) {
    if (entry[0] % slice === slice - 1) await giveWay();
    yield entry;
  }
}
