// What the words in a sheet mean, in German and English. Where the figures can tell, evidence.ts asks them instead.

import { remembering } from "./remembering.ts";

const MEANINGS = {
  date: /^(datum|date|tag|day|termin|abend|spieltag|spielabend|spieldatum|evening)$/,
  name: /^(namen?|spieler(in|innen|name)?|mitglied(er)?|teilnehmer|players?(name)?|member|wer|who|spitzname|nickname)$/,
  first: /^(vorname|firstname|givenname)$/,
  last: /^(nachname|familienname|lastname|surname)$/,
  games: /^(anzahl|anz)?(spiele(gesamt|gespielt)?|gespielt(espiele)?|partien|games(played)?|played)$/,
  lost: /^(davon|anzahl|anz)?(verloren(espiele)?|spieleverloren|verl|niederlagen|verluste|lost(games)?|gameslost|losses)$/,
  /** These count something, which some clubs mean by games. */
  figure: /^(anzahl|verlierer|loser|(straf)?runden|rounds|hälften|halves)$/,
  other:
    /^(nr|lfdnr|spiel|no|id|index|unnamed\d*|column\d+|spalte\d+|ort|lokal|kneipe|place|venue|gastgeber|host|bemerkung(en)?|anmerkung(en)?|notiz(en)?|kommentar|notes?|remarks?|comments?|jahr|year|saison|season|monat|month|kw|wochentag|weekday|uhrzeit|time|sieger|gewinner|winner|gewonnen|won|platz|rang|rank|quote|anwesende?|gäste|guests|\d*)$/,
  money:
    /^(kasse|betrag|einnahmen?|ausgaben?|einzahlung|auszahlung|(kassen|konto)?(be)?stand|saldo|soll|haben|strafen?|beitrag|beiträge|bezahlt|offen|(verwendungs)?zweck|beleg(nr)?|buchung(stext)?|text|beschreibung|bezeichnung|amount|income|expenses?|balance|fines?|dues|paid|description)$/,
  sum: /^(alle|all|together|gesamtzahl)$/,
} as const;

export type Meaning = keyof typeof MEANINGS;

export const CURRENCY = /[€$£]|(?<!\p{L})(euros?|eur|dm|chf|cent)(?!\p{L})/iu;

/** In a title. */
export const MONEY =
  /(beitr[aä]ge?|kasse(nbuch|nstand)?|strafen?|geld(er)?|zahlung(en)?|schulden|kosten|zeche|(?<!\p{L})(dues|fines?|fees|payments?|cash))(?!\p{L})/iu;
export const LOSING = /verlor|niederlag|lost|losses/i;

/** A heading with one of these may be a nickname, but more likely is not. */
export const THING =
  /(?<!\p{L})(verlor\p{L}*|spiele|runden?|punkte?|striche?|anzahl|gesamt|summe|points|games|lost|total)(?!\p{L})/iu;
/** The same, for what is surely no number of games. */
export const TREAT =
  /(?<!\p{L})(biere?|getränke|schnaps|deckel|pott|schocks?|schock.?(aus|outs?)|siege|beers?|drinks)(?!\p{L})/iu;

export const CARRIED =
  /^(übertrag|uebertrag|vortrag|vorjahre?|altbestand|anfangs(be)?stand|bisher|carried|carry.?over|brought forward)(?!\p{L})/iu;

/** The word over a column of sums, or before a row of them. */
export const SUM =
  /^(\p{L}*summen?|gesamt\S*|ges|insgesamt|insg|zusammen|(end|zwischen)stand|(end|jahres)?ergebnis|(grand |sub)?totals?|sum|schnitt|durchschnitt|mittelwert|average|mean|[σ∑ø])(?!\p{L})/iu;

export const ABSENT = /^(fehlte?|gefehlt|abwesend|nicht da|(un)?entsch(uldigt|\.)?|e|krank|urlaub|absent|away)$/i;

/** Without case, marks, and a unit in brackets. */
export const wordOf = (cell: string) =>
  cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(.*\)|\[.*\]|[^\p{L}\p{N}]/gu, "");

/** Undefined for an empty cell, and for a word that may be a name. */
export const meaningOf = remembering((cell): Meaning | undefined => {
  if (cell === "") return undefined;
  if (CURRENCY.test(cell)) return "money";
  const word = wordOf(cell);
  const known = (Object.keys(MEANINGS) as Meaning[]).find((one) => MEANINGS[one].test(word));
  return SUM.test(cell) || CARRIED.test(cell) ? "sum" : known;
});
