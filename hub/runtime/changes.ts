// A live view is sent anew whenever a signal that it has read changes. These two are for what is no plain value.

import { isDeepStrictEqual } from "node:util";
import { computed, type ReadonlySignal, signal } from "@preact/signals-core";

/** For something that is changed in place: its readers `watch`, and its writers `note`. */
export class Changes {
  readonly #count = signal(0);
  readonly watch = () => void this.#count.value;
  readonly note = () => {
    this.#count.value = this.#count.peek() + 1;
  };
}

/** Something derived that seldom differs. Its readers hear only of a result that is not equal to the last. */
export function steady<Value>(derive: () => Value): ReadonlySignal<Value> {
  let last: Value;
  return computed(() => {
    const next = derive();
    if (!isDeepStrictEqual(next, last)) last = next;
    return last;
  });
}
