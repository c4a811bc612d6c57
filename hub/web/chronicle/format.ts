// Figures and dates in the page's language, for the chronicle and the newspaper.
import type { Career, Standing } from "../../api/chronicle.ts";
import { language, say } from "../kit/language.ts";

const locale = () => say({ de: "de-DE", en: "en-GB" });
const formats = new Map<string, Intl.NumberFormat | Intl.DateTimeFormat>();

/** Making a format takes far longer than using one, and ten years have five hundred dates. */
function formatFor<F extends Intl.NumberFormat | Intl.DateTimeFormat>(kind: string, make: () => F): F {
  const key = `${language.value} ${kind}`;
  if (!formats.has(key)) formats.set(key, make());
  return formats.get(key) as F;
}

export function figure(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return formatFor(`${decimals}`, () => new Intl.NumberFormat(locale(), digits)).format(value);
}

export function duration(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes === 0 && ms > 0) return "<1\u00a0min";
  if (minutes < 60) return `${minutes}\u00a0min`;
  const hours = `${figure(Math.floor(minutes / 60))}\u00a0h`;
  return minutes >= 6000 ? hours : `${hours}\u00a0${minutes % 60}\u00a0min`;
}

export function dateOf(moment: string | null, dateStyle: "medium" | "long" | "full" = "medium"): string {
  if (moment === null) return say({ de: "ohne Datum", en: "undated" });
  return formatFor(dateStyle, () => new Intl.DateTimeFormat(locale(), { dateStyle })).format(new Date(moment));
}

/** The share of possible throws that the player's throws beat on average, in per cent. Fair dice give 50. */
export function luckPercent({ luck, throws }: Standing): string {
  return throws === 0 ? "–" : `${figure(50 + (100 * luck) / throws, 1)}\u00a0%`;
}

/** How far the player's luck is from even, in standard deviations. */
export function luckScore({ luck, luckVariance }: Standing): number {
  return luckVariance > 0 ? luck / Math.sqrt(luckVariance) : 0;
}

export function counted(count: number, one: string, many: string): string {
  return `${figure(count)}\u00a0${count === 1 ? one : many}`;
}

/** For a day written as 2026-01-09. */
export const dayText = (day: string) => dateOf(`${day}T12:00:00`);

/** A figure that imported results may not tell, or tell for only some evenings. */
export function told(player: Career, what: "games" | "gamesLost"): string {
  const [value, without] = [player[what], player.imported?.without];
  return value === null ? "?" : `${without?.[what] ? "≥\u00a0" : ""}${figure(value)}`;
}

/** As a width or a place in a style. */
export const share = (part: number, whole: number) => `${(100 * part) / (whole || 1)}%`;
