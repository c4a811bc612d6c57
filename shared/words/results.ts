import { isGeneral, isStrasse, type Result, sumOf } from "../rules/result.ts";
import type { Voice } from "./language.ts";

function numberName({ language, rules, own }: Voice, digits: number): string {
  if (isGeneral(digits) || isStrasse(digits)) return { de: `${digits} gesammelt`, en: `${digits} collected` }[language];
  if (digits === 221 && rules.honecker !== "off") return own?.honecker ?? "Honecker";
  if (rules.words === "jule" && digits === 665) return "Alter Mann";
  if (rules.words === "jule" && digits === 221) return "Jette";
  return String(digits);
}

/** What the table calls a result. The names are German in both languages, as they are at any table. */
export function resultName(voice: Voice, { kind, digits }: Result): string {
  const jule = voice.rules.words === "jule";
  const { own = {} } = voice;
  const high = Math.floor(digits / 100);
  switch (kind) {
    case "schockOut":
      return own.schockOut ?? (jule ? "Mohr" : "Schock-Out");
    case "top221":
      return voice.rules.honecker === "off" ? "Jette" : (own.honecker ?? "Honecker");
    case "jule":
      return own.jule ?? "Jule";
    case "schock":
      if (jule || own.schock) return `${own.schock ?? "Mit"} ${high}`;
      return high === 2 && !voice.rules.schock2BeatsGeneral ? "Schock Doof" : `Schock ${high}`;
    case "general":
      return `${own.general ?? (jule ? "3 Dicke" : "General")} ${digits}`;
    case "strasse":
      return `${own.strasse ?? "Straße"} ${digits}`;
    case "number":
      return numberName(voice, digits) + (voice.rules.plainBySum ? ` (${sumOf(digits)})` : "");
  }
}

/** "3 Deckel", "1 Holz". */
export function chipCount({ rules, own }: Voice, count: number): string {
  const theirs = count === 1 ? (own?.chip ?? own?.chips) : (own?.chips ?? own?.chip);
  return `${count} ${theirs ?? (rules.words === "schocken" ? "Deckel" : count === 1 ? "Holz" : "Hölzer")}`;
}

/** "2. Hälfte", "Final". `half` counts from 1 within the game. */
export function halfName({ language, rules }: Voice, half: number, final: boolean): string {
  const de = final ? "Finale" : `${half}. ${rules.words === "jule" ? "Runde" : "Hälfte"}`;
  return { de, en: final ? "Final" : `Half ${half}` }[language];
}
