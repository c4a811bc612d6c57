import type { LiveMessage } from "../api/live.ts";
import { patchBetween } from "./patch.ts";

/** What a socket has been sent. */
export interface Reader {
  readonly takesPatches: boolean;
  /** The view that it holds, if it takes patches. */
  held?: unknown;
  /** Otherwise its last message. */
  sent?: string;
}

/** Brings the sockets of one group up to a message. Each text is written once for all who need it. */
export class Update {
  #whole: string | undefined;
  #patch: { from: unknown; text: string | undefined } | undefined;

  constructor(private readonly message: LiveMessage<unknown>) {}

  /** What to send, if the reader is behind. It then counts as sent. */
  textFor(reader: Reader): string | undefined {
    const { held, sent } = reader;
    const view = reader.takesPatches && "view" in this.message ? this.message.view : undefined;
    reader.held = view;
    if (view !== undefined && held !== undefined) return this.#patchFrom(held, view);
    this.#whole ??= JSON.stringify(this.message);
    reader.sent = view === undefined ? this.#whole : undefined;
    return this.#whole === sent ? undefined : this.#whole;
  }

  #patchFrom(from: unknown, view: unknown): string | undefined {
    if (!this.#patch || this.#patch.from !== from) {
      const patch = patchBetween(from, view);
      this.#patch = { from, text: patch.length > 0 ? JSON.stringify({ patch }) : undefined };
    }
    return this.#patch.text;
  }
}
