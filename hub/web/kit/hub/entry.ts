import { signal } from "@preact/signals";

/** The hub has refused this browser as a stranger. */
export const isShut = signal(false);

let entering: Promise<unknown> | undefined;

/** Nothing else is asked while the browser is being let in, since all would be refused. */
export function whileEntering<Value>(work: Promise<Value>): Promise<Value> {
  entering = work;
  return work;
}

/** It looks only once all modules have loaded, since a page may ask before its address was read. */
export const entered = () => Promise.resolve().then(() => entering);
