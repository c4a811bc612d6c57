import { signal } from "@preact/signals-core";

/** Where pages are open now, such as the tables that have a display. A live view that reads it follows it. */
export class Attendance<Place> {
  readonly #visits = signal<readonly { place: Place }[]>([]);

  get places(): Place[] {
    return [...new Set(this.#visits.value.map(({ place }) => place))];
  }

  /** Until the returned function is called. */
  attend(place: Place): () => void {
    const visit = { place };
    this.#visits.value = [...this.#visits.value, visit];
    return () => (this.#visits.value = this.#visits.value.filter((other) => other !== visit));
  }
}
