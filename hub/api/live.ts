import type { ErrorBody } from "../../shared/words/refused.ts";

/** What a WebSocket at /live/CHANNEL sends. */
export type LiveMessage<View, Signal = never> =
  /** The whole view: at once, and again whenever it changes. */
  | { readonly view: View }
  /** Something that happens once and is never sent again, such as a sound. */
  | { readonly signal: Signal }
  /** Sent every `PULSE_MS`, so that a page notices a link that has died silently. */
  | { readonly pulse: true }
  /** The channel is refused, and the socket closes. */
  | ErrorBody;

export const PULSE_MS = 2000;
