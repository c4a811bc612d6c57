import type { UpdateToCup } from "../../shared/cup/update.ts";
import { nowMs } from "../clock.ts";
import { restartOnPurpose } from "../healing.ts";
import { send } from "../link/link.ts";
import { loadPart, slot, type UpdatePart } from "./parts.ts";

/** The hub falls silent when a game begins, and the game may need the memory. */
const FORGET_MS = 15000;

let updater: UpdatePart | undefined;
let heardMs = 0;

export function takeUpdate(message: UpdateToCup): void {
  heardMs = nowMs;
  updater = updater || (loadPart("update.js") as UpdatePart);
  if (!updater.take(message, { slot: slot, send: send, restart: restartOnPurpose })) updater = undefined;
}

export function forgetStalledUpdate(): void {
  if (nowMs - heardMs > FORGET_MS) updater = undefined;
}
