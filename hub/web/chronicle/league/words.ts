import type { LeagueRow, LeagueView, Measure } from "../../../api/league.ts";
import { wordsIn } from "../../kit/language.ts";
import { counted, figure } from "../format.ts";

export const words = wordsIn({
  de: {
    title: "Tabelle",
    season: (year: number | null): string => (year === null ? "Ewige Tabelle" : `Saison ${year}`),
    empty: "Die Tabelle beginnt mit dem ersten Spiel, das zu Ende geht.",
    until: (day: string) => `Stand ${day}`,
    measures: {
      lostShare: "Anteil verlorener Spiele",
      lostPerEvening: "Verlorene Spiele je Abend",
      gamesLost: "Verlorene Spiele",
      schockOutsPerEvening: "Schock-Outs je Abend",
    } as Record<Measure, string>,
    needs: (needed: number, evenings: number) =>
      `Einen Platz bekommt, wer an ${needed} von ${counted(evenings, "Abend", "Abenden")} gespielt hat.`,
    record: ({ evenings, games, gamesLost, without }: LeagueRow) =>
      [
        counted(evenings, "Abend", "Abende") + (without.gamesLost > 0 ? ` (${without.gamesLost} ohne Ergebnis)` : ""),
        ...(gamesLost === null
          ? []
          : [`${figure(gamesLost)}${games === null ? "" : ` von ${figure(games)}`} verloren`]),
      ].join(" · "),
    otherMeasure: "In den alten Ergebnissen fehlen Zahlen. Darum zählen hier die verlorenen Spiele je Abend.",
    form: "Form: die verlorenen Spiele der letzten fünf Abende, der jüngste rechts.",
    unplaced: "Ohne Platz",
    duels: "Direkter Vergleich",
    duelsNote: "An wie vielen gemeinsamen Abenden es besser, gleich und schlechter lief, nach verlorenen Spielen.",
    duelColumns: ["Gegen", "besser", "gleich", "schlechter"],
    rules: "Wie gewertet wird",
    measure: "Wertung",
    attendance: "Mindestens dabei",
    share: (percent: number) => (percent === 0 ? "Kein Minimum" : `${percent} % der Abende`),
    guests: "Gäste bekommen einen Platz",
    certificate: "Urkunde",
    certificateFor: (name: string) => `Urkunde für ${name}`,
    took: (season: string) => `belegt ${season} den`,
    inSeason: (year: number | null): string => (year === null ? "in der ewigen Tabelle" : `in der Saison ${year}`),
    place: (place: number) => `${place}. Platz`,
    provisional: "Zwischenstand: Die Saison läuft noch.",
    signatures: ["Ort und Datum", "Für den Vorstand"],
  },
  en: {
    title: "League table",
    season: (year) => (year === null ? "All time" : `Season ${year}`),
    empty: "The table begins with the first game that is played out.",
    until: (day) => `as of ${day}`,
    measures: {
      lostShare: "Share of games lost",
      lostPerEvening: "Games lost an evening",
      gamesLost: "Games lost",
      schockOutsPerEvening: "Schock-Outs an evening",
    },
    needs: (needed, evenings) => `A place takes ${needed} of ${counted(evenings, "evening", "evenings")}.`,
    record: ({ evenings, games, gamesLost, without }) =>
      [
        counted(evenings, "evening", "evenings") +
          (without.gamesLost > 0 ? ` (${without.gamesLost} without a result)` : ""),
        ...(gamesLost === null ? [] : [`lost ${figure(gamesLost)}${games === null ? "" : ` of ${figure(games)}`}`]),
      ].join(" · "),
    otherMeasure: "The old results lack some figures, so this table goes by the games lost an evening.",
    form: "Form is the games lost on the last five evenings, the latest on the right.",
    unplaced: "Without a place",
    duels: "Head to head",
    duelsNote: "On how many evenings together it went better, the same and worse, by games lost.",
    duelColumns: ["Against", "better", "level", "worse"],
    rules: "How it is ranked",
    measure: "Measure",
    attendance: "Least attendance",
    share: (percent) => (percent === 0 ? "No minimum" : `${percent} % of the evenings`),
    guests: "Guests get a place",
    certificate: "Certificate",
    certificateFor: (name) => `Certificate for ${name}`,
    took: (season) => `has taken, ${season},`,
    inSeason: (year) => (year === null ? "in the all-time table" : `in the season of ${year}`),
    place: (place) =>
      `${place}${({ 1: "st", 2: "nd", 3: "rd" })[place % 100 < 20 ? place % 100 : place % 10] ?? "th"} place`,
    provisional: "So far: the season is not over.",
    signatures: ["Place and date", "For the board"],
  },
});

export function valueText({ measure }: Pick<LeagueView, "measure">, value: number | null): string {
  if (value === null) return "?";
  return measure === "lostShare" ? `${figure(100 * value, 1)}\u00a0%` : figure(value, measure === "gamesLost" ? 0 : 2);
}
