import * as v from "valibot";
import { NOISE_DIGITS } from "../../shared/cup/dice.ts";
import { type FromCup, MAX_PACKET_BYTES, PROTOCOL_VERSION } from "../../shared/cup/protocol.ts";
import type { UpdateFromCup } from "../../shared/cup/update.ts";
import { UPDATE_MESSAGES } from "./updates.ts";

const text = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
/** A cup whose gauge misreads can still play, so a senseless reading counts as unknown. */
const reading = (min: number, max: number) =>
  v.fallback(v.pipe(v.number(), v.minValue(min), v.maxValue(max), v.transform(Math.round)), 0);

const session = { link: text(/^[0-9a-f]{1,16}$/), seen: whole(0, 2 ** 48) };
const permit = text(/^[!-~]{1,64}$/);
const keep = text(/^[-ht_]{3}$/);
const firmware = text(/^[\w.+-]{0,64}$/);
/** No board runs on less, so a lower reading comes from one without a cell. */
const batteryMv = reading(2500, 10_000);

const MESSAGES = [
  v.object({ t: v.literal("slam"), permit, dice: text(/^[1-6]{1,3}$/), ...session }),
  v.object({ t: v.literal("shake"), permit, keep, noise: text(new RegExp(`^[0-9a-f]{${NOISE_DIGITS}}$`)), ...session }),
  v.object({
    t: v.literal("beat"),
    v: v.literal(PROTOCOL_VERSION),
    firmware,
    rssi: reading(-127, 0),
    batteryMv,
    fault: v.picklist(["", "sensor"]),
    ...session,
  }),
  v.object({ t: v.picklist(["lift", "stand", "back"]), permit, ...session }),
  v.object({ t: v.literal("keep"), permit, keep, ...session }),
  v.object({ t: v.literal("gone") }),
  ...UPDATE_MESSAGES,
];

/** By `t`. A variant would try each schema in turn, while the table waits. */
const SCHEMAS = new Map<unknown, (typeof MESSAGES)[number]>(
  MESSAGES.flatMap((schema) => {
    const { t } = schema.entries;
    return ("options" in t ? t.options : [t.literal]).map((kind) => [kind, schema] as const);
  }),
);

/** All that every version of the protocol has in common. */
const AnyVersionsBeat = v.object({
  t: v.literal("beat"),
  v: v.pipe(whole(0, 2 ** 16), v.notValue(PROTOCOL_VERSION)),
  firmware: v.fallback(firmware, ""),
  link: v.fallback(session.link, ""),
  batteryMv,
});

export type ForeignBeat = Omit<v.InferOutput<typeof AnyVersionsBeat>, "t"> & { t: "foreign" };
export type CupMessage = FromCup | UpdateFromCup | ForeignBeat;

/** `undefined` for anything that is not a cup's message. */
export function parseCupMessage(payload: Buffer): CupMessage | undefined {
  if (payload.length > MAX_PACKET_BYTES) return undefined;
  let json: unknown;
  try {
    json = JSON.parse(payload.toString("latin1"));
  } catch {
    return undefined;
  }
  const schema = SCHEMAS.get(Object(json).t);
  const message = schema && v.safeParse(schema, json);
  if (message?.success) return message.output;
  const beat = v.safeParse(AnyVersionsBeat, json);
  return beat.success ? { ...beat.output, t: "foreign" } : undefined;
}
