import * as v from "valibot";
import type { Rules } from "../../shared/rules/switches.ts";

export const BOT_LEVELS = ["strong", "simple"] as const;

/** What a player throws with. Several players may name the same cup; `keypad` is a leather cup whose dice are typed. */
export const DeviceSchema = v.variant("kind", [
  v.object({ kind: v.literal("cup"), cup: v.string() }),
  v.object({ kind: v.literal("phone") }),
  v.object({ kind: v.literal("keypad") }),
  v.object({ kind: v.literal("bot"), level: v.picklist(BOT_LEVELS) }),
]);
export type Device = v.InferOutput<typeof DeviceSchema>;

/** What each kind of device means for its player. */
const TRAITS = {
  cup: { automatic: false, typed: false, onPhone: false },
  phone: { automatic: false, typed: false, onPhone: true },
  keypad: { automatic: false, typed: true, onPhone: false },
  bot: { automatic: true, typed: false, onPhone: false },
} satisfies Record<Device["kind"], Traits>;

interface Traits {
  /** It plays by itself. No person is behind it who could pay, join the roster or lift a cup. */
  readonly automatic: boolean;
  /** Its dice are real, and typed in at the table's keypad. The hub never sees a covered one, so it cannot load. */
  readonly typed: boolean;
  /** Its moves come from the player's own phone, which must scan the table's code first. */
  readonly onPhone: boolean;
}

/** A virtual cup is a cup, and so is no device at all: it has none of them. */
export function traitsOf(player: { readonly device?: WantedDevice } | undefined): Traits {
  const kind = player?.device?.kind ?? "cup";
  return TRAITS[kind === "virtual" ? "cup" : kind];
}

export const isHuman = (player: { readonly device: Device }) => !traitsOf(player).automatic;

export const PersonSchema = v.object({
  name: v.string(),
  /** A board member's title. */
  title: v.nullable(v.string()),
  /** The name as it was corrected. Tickets and lots are made from `name`, so that stays as it was first spelt. */
  shown: v.optional(v.string()),
  device: DeviceSchema,
  /** The hash of the token of the phone that speaks for this player, whatever the device. */
  phone: v.nullable(v.string()),
  away: v.boolean(),
  /** A bot plays while the player is away. */
  standIn: v.boolean(),
});
export type Person = Readonly<v.InferOutput<typeof PersonSchema>>;

export function newPerson(name: string, device: Device, title: string | null = null): Person {
  return { name, title, device, phone: null, away: false, standIn: false };
}

/** What the hub calls a person. */
export function labelOf(rules: Rules, person: Pick<Person, "name" | "title" | "shown">): string {
  return (rules.titles ? person.title : null) ?? person.shown ?? person.name;
}

export function cupOf({ device }: Pick<Person, "device">): string | undefined {
  return device.kind === "cup" ? device.cup : undefined;
}

/** A device, or the wish for a virtual cup that nobody else has. */
export const WantedDevice = v.union([DeviceSchema, v.object({ kind: v.literal("virtual") })]);
export type WantedDevice = v.InferOutput<typeof WantedDevice>;

export const Newcomer = v.object({ name: v.string(), title: v.nullish(v.string()), device: v.optional(WantedDevice) });
export type Newcomer = v.InferOutput<typeof Newcomer>;
