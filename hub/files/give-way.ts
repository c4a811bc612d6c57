import { setImmediate } from "node:timers/promises";

/**
 * Lets the tables play between two steps of a long task. Work that began with a request would go on after one
 * immediate before any socket has been read, so it takes two.
 */
export async function giveWay(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
