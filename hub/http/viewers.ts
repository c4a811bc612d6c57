import { effect } from "@preact/signals-core";
import type { ErrorBody } from "../../shared/words/refused.ts";
import type { LiveMessage } from "../api/live.ts";

export interface Viewer {
  /** The last view or refusal that it was sent. */
  shown?: string;
  send(text: string): void;
}

/**
 * When a hall's cups all log in, each would send every display the list of all cups. So sending more than this at once
 * is followed by a rest, in proportion, and the changes meanwhile become one.
 */
const LARGE_BYTES = 2 ** 20;
const REST_BYTES_PER_MS = 10_000;

/** The sockets that see one view. It is made anew when something that it read has changed, once for all such changes. */
export class Viewers extends Set<Viewer> {
  #unwatch = () => {};
  #isBusy = false;
  #isDue = false;

  constructor(
    /** Only what it reads before its first `await` is followed. */
    private readonly view: () => unknown,
    private readonly refusalFor: (error: unknown) => ErrorBody,
  ) {
    super();
  }

  join(viewer: Viewer): void {
    this.add(viewer);
    this.#schedule();
  }

  leave(viewer: Viewer): void {
    this.delete(viewer);
    if (this.size === 0) this.#unwatch();
  }

  #schedule(): void {
    this.#isDue = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    queueMicrotask(async () => {
      while (this.#isDue && this.size > 0) await this.#show();
      this.#isBusy = false;
    });
  }

  /** Whoever joins while a worker makes the view gets the next one, which cannot be older than they are. */
  async #show(): Promise<void> {
    this.#isDue = false;
    const viewers = [...this];
    const text = JSON.stringify(await this.#message());
    const behind = viewers.filter(({ shown }) => shown !== text);
    for (const viewer of behind) {
      viewer.shown = text;
      viewer.send(text);
    }
    const bytes = behind.length * text.length;
    if (bytes > LARGE_BYTES) await new Promise((rested) => setTimeout(rested, bytes / REST_BYTES_PER_MS).unref());
  }

  #message(): Promise<LiveMessage<unknown>> {
    let message: Promise<LiveMessage<unknown>> | undefined;
    const make = async () => ({ view: await this.view() });
    this.#unwatch();
    this.#unwatch = effect(() => {
      if (message) this.#schedule();
      else message = make();
    });
    return (message as Promise<LiveMessage<unknown>>).catch(this.refusalFor);
  }
}
