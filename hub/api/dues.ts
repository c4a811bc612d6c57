// Dues that are set once, and then appear by themselves.

import * as v from "valibot";
import { Price } from "./catalogue.ts";

export const Month = v.pipe(v.string(), v.regex(/^20[1-5]\d-(0[1-9]|1[0-2])$/, "That is no month, written as 2026-01"));

/** It holds from that month on, until the next. Yearly dues are a calendar year's. */
export const RateSchema = v.object({
  from: Month,
  every: v.picklist(["month", "year"]),
  /** With null, a member's own rate gives way to the club's again. */
  cents: v.nullable(Price),
});
export type Rate = v.InferOutput<typeof RateSchema>;

/** A time as a paying member. Null is an open end. */
export interface Term {
  readonly from: string | null;
  readonly until: string | null;
}

export const rateIn = (rates: readonly Rate[], month: string): Rate | undefined =>
  rates.filter(({ from }) => from <= month).pop();

/** A new rate replaces those that would have begun with it or later. */
export const withRate = (rates: readonly Rate[], rate: Rate) => [...rates.filter(({ from }) => from < rate.from), rate];
