import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Presence } from "../../../hub/cups/presence.ts";
import { HEARTBEAT_MS } from "../../../shared/cup/protocol.ts";
import { BEAT } from "./wire.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a cup may miss two heartbeats, is gone after three, and is back with its next message", () => {
  const presence = new Presence(() => {});
  presence.beat(BEAT);
  vi.advanceTimersByTime(3 * HEARTBEAT_MS);
  presence.beat(BEAT);
  vi.advanceTimersByTime(3 * HEARTBEAT_MS);
  expect(presence.readings.online).toBe(true);
  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect(presence.readings).toMatchObject({ online: false, batteryMv: BEAT.batteryMv });
  presence.hear();
  expect(presence.readings.online).toBe(true);
});

test("jittering readings do not wake the displays, but a drift does", () => {
  const onChange = vi.fn();
  const presence = new Presence(onChange);
  for (const jitter of [0, 1, -1, 1, -1]) presence.beat({ ...BEAT, rssi: -60 + jitter, batteryMv: 3900 + 20 * jitter });
  expect(onChange).toHaveBeenCalledTimes(1);
  for (const batteryMv of [3880, 3860, 3840]) presence.beat({ ...BEAT, rssi: -60, batteryMv });
  expect(onChange).toHaveBeenCalledTimes(2);
});

test("the battery warning does not flicker, and an unknown voltage is no warning", () => {
  const presence = new Presence(() => {});
  const warnings = [0, 3570, 3530, 3570, 3700].map((batteryMv) => {
    presence.beat({ ...BEAT, batteryMv });
    return presence.readings.batteryLow;
  });
  expect(warnings).toEqual([false, false, true, true, false]);
});
