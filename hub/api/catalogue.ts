// The fines that a club has written for itself.

import * as v from "valibot";
import { lookOf } from "../../shared/rules/name.ts";

/** `reported` needs a witness; the hub sees the others. docs/club.md says what each counts. */
export const TRIGGERS = [
  "reported",
  "half",
  "final",
  "game",
  "durchmarsch",
  "schockOut",
  "honecker",
  "chip",
  "absence",
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const MAX_PRICE_CENTS = 100_000;
export const MAX_FINE_NAME = 40;

export const Price = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_PRICE_CENTS));

export const OwnFineSchema = v.object({
  id: v.pipe(v.number(), v.integer()),
  name: v.string(),
  trigger: v.picklist(TRIGGERS),
  cents: Price,
  /** It costs a round of drinks, and then mostly no money. */
  round: v.boolean(),
  /** Only where it no longer follows from the name. */
  origin: v.optional(v.string()),
});
export type OwnFine = v.InferOutput<typeof OwnFineSchema>;

/** What a fine goes by on every laptop, since ids differ and names change: its first name. */
export const originOf = ({ origin, name }: Omit<OwnFine, "id">) => origin ?? lookOf(name);
