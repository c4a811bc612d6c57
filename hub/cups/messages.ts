import * as v from "valibot";
import { NOISE_DIGITS } from "../../shared/cup/dice.ts";
import { type CupAction, type Heartbeat, type Numbered, PROTOCOL_VERSION } from "../../shared/cup/protocol.ts";
import type { UpdateFromCup } from "../../shared/cup/update.ts";
import { ifPossible } from "../files/safe-write.ts";

const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
/** A cup whose gauge misreads can still play, so a senseless reading counts as unknown. */
const reading = (min: number, max: number) =>
  v.fallback(v.pipe(v.number(), v.minValue(min), v.maxValue(max), v.transform(Math.round)), 0);

const count = whole(0, 2 ** 48);
const short = v.pipe(v.string(), v.maxLength(64));
const permit = matching(/^[!-~]{1,64}$/);
const keep = matching(/^[-ht_]{3}$/);
const firmware = matching(/^[\w.+-]{0,64}$/);
/** No board runs on less, so a lower reading comes from one without a cell. */
const batteryMv = reading(2500, 10_000);

const Message = v.variant("t", [
  v.object({ t: v.literal("slam"), permit, dice: matching(/^[1-6]{1,3}$/) }),
  v.object({ t: v.literal("shake"), permit, keep, noise: matching(new RegExp(`^[0-9a-f]{${NOISE_DIGITS}}$`)) }),
  v.object({
    t: v.literal("beat"),
    v: v.literal(PROTOCOL_VERSION),
    firmware,
    rssi: reading(-127, 0),
    batteryMv,
    fault: v.picklist(["", "sensor"]),
    restarts: v.fallback(count, 0),
    stamp: matching(/^[0-9a-f]{0,64}$/),
    seen: count,
  }),
  v.object({ t: v.picklist(["lift", "stand", "back"]), permit }),
  v.object({ t: v.literal("keep"), permit, keep }),
  v.object({ t: v.literal("fetch"), id: short, file: short, at: whole(0, Number.MAX_SAFE_INTEGER) }),
  v.object({ t: v.literal("updated"), id: short, result: v.picklist(["restarting", "damaged", "full"]) }),
]);

/** All that this version of the protocol and every later one have in common. */
const AnyVersionsBeat = v.object({
  t: v.literal("beat"),
  v: v.pipe(whole(0, 2 ** 16), v.notValue(PROTOCOL_VERSION)),
  firmware: v.fallback(firmware, ""),
  batteryMv,
});

export type ForeignBeat = Omit<v.InferOutput<typeof AnyVersionsBeat>, "t"> & { t: "foreign" };
export type CupMessage = CupAction | Heartbeat | UpdateFromCup | ForeignBeat;

/** `undefined` for anything that is not a cup's message. */
export function parseCupMessage(text: string): (CupMessage & Numbered) | undefined {
  const json: unknown = ifPossible(() => JSON.parse(text));
  const { n } = Object(json);
  if (!v.is(count, n)) return undefined;
  const message = v.safeParse(Message, json);
  if (message.success) return { ...message.output, n };
  const beat = v.safeParse(AnyVersionsBeat, json);
  return beat.success ? { ...beat.output, t: "foreign", n } : undefined;
}
