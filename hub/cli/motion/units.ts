import { Refused } from "../../../shared/words/refused.ts";

/** In milliseconds. */
export const TIME_UNITS = { s: 1000, ms: 1, us: 1e-3, ns: 1e-6 };
/** In thousandths of g. */
export const ACCEL_UNITS = { g: 1000, mg: 1, "m/s2": 1000 / 9.80665 };
export type TimeUnit = keyof typeof TIME_UNITS;
export type AccelUnit = keyof typeof ACCEL_UNITS;

/** Less than a factor of 1,000 apart, so at most one unit fits a recording. */
export const MIN_HZ = 10;
export const MAX_HZ = 4000;

const TIME_WORDS: Record<TimeUnit, RegExp> = {
  s: /^(s|se[ck]s?|seconds|sekunden)$/,
  ms: /^(ms|msec|milli.*)$/,
  us: /^(us|usec|mi[ck]ro.*)$/,
  ns: /^(ns|nano.*)$/,
};

const keys = <K extends string>(record: Record<K, unknown>) => Object.keys(record) as K[];
const rounded = (value: number) => Number(value.toPrecision(3));

/** The unit that the heading names, or else the one that makes `step`, the usual time between samples, plausible. */
export function timeUnitOf(words: string[], step: number, given: TimeUnit | undefined): TimeUnit {
  const hz = (unit: TimeUnit) => 1000 / (step * TIME_UNITS[unit]);
  const fits = (unit: TimeUnit) => rounded(hz(unit)) >= MIN_HZ && hz(unit) <= MAX_HZ;
  const named = given ?? keys(TIME_WORDS).find((unit) => words.some((word) => TIME_WORDS[unit].test(word)));
  if (named) {
    if (fits(named)) return named;
    throw new Refused({
      de: `Mit Zeiten in ${named} sind es ${rounded(hz(named))} Messwerte pro Sekunde, und nötig sind ${MIN_HZ} bis ${MAX_HZ}. Eine andere Einheit nennst du mit --time-unit.`,
      en: `with times in ${named} it has ${rounded(hz(named))} samples a second, and ${MIN_HZ} to ${MAX_HZ} are needed. If the unit is another, give --time-unit.`,
    });
  }
  // Steps of 1 may as well count the samples.
  const guessed = step === 1 ? undefined : keys(TIME_UNITS).find(fits);
  if (guessed) return guessed;
  throw new Refused({
    de: `Die Zeiten steigen um ${rounded(step)}, und ihre Einheit ist unklar. Gib --time-unit oder --rate an.`,
    en: `its times go up by ${rounded(step)}, and their unit is not clear. Give --time-unit or --rate.`,
  });
}

/** The unit that the headings name, or else the one in which the lengths of the vectors are about gravity's. */
export function accelUnitOf(words: string[], lengths: number[]): AccelUnit {
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const within = (unit: AccelUnit, leastG: number, mostG: number) => {
    const g = (mean * ACCEL_UNITS[unit]) / 1000;
    return g >= leastG && g <= mostG;
  };
  // The g in "acceleration with g (m/s²)" is no unit.
  const named = (["m/s2", "mg", "g"] as const).find((unit) => words.includes(unit));
  const guessed = keys(ACCEL_UNITS).find((unit) => within(unit, 0.55, 3.5));
  // A fall has no weight, and a wild shake has plenty: only a unit that fits better casts doubt on the named one.
  if (named && (guessed ? guessed === named || within(named, 0.3, 7) : within(named, 0, 16))) return named;
  if (!named && guessed) return guessed;
  const doubt = named ? `is not gravity in ${named}` : "is gravity in none of g, mg and m/s²";
  throw new Refused({
    de: `Die mittlere Beschleunigung, ${rounded(mean)}, ist in ${named ?? "g, mg und m/s²"} nicht die Schwerkraft. Die muss enthalten sein; ist sie es, gib --unit an.`,
    en: `its mean acceleration, ${rounded(mean)}, ${doubt}. Gravity must be included; if it is, give --unit.`,
  });
}
