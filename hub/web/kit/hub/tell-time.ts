import { effect, signal } from "@preact/signals";
import { dayOf } from "../../../api/calendar.ts";
import { isHost } from "./host.tsx";
import { hubLost } from "./live.ts";
import { tryPost } from "./request.ts";

/** How far the hub's clock is ahead of this browser's, once the host's has told it the time. */
export const hubAheadMs = signal(0);

/** By the hub's clock, so that a browser's wrong one dates nothing. */
export const today = () => dayOf(Date.now() + hubAheadMs.value);

/** `sure` is the host's word that this browser's time is the right one. */
export async function tellTime(sure = false): Promise<void> {
  const answer = await tryPost("/api/clock", { now: Date.now(), sure });
  if (answer.ok) hubAheadMs.value = answer.value.now - Date.now();
}

// A Raspberry Pi does not know the date. The hub that comes back may have been switched off.
effect(() => {
  if (isHost.value && !hubLost.value) void tellTime();
});
