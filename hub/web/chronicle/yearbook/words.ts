import { wordsIn } from "../../kit/language.ts";
import { counted } from "../format.ts";

export const words = wordsIn({
  de: {
    title: "Jahrbuch",
    contents: "Inhalt",
    league: "Die Tabelle",
    figures: "Rekorde und Zahlen",
    evenings: "Die Abende",
    accounts: "Die Kasse",
    counts: (evenings: number, games: number, people: number) => [
      counted(evenings, "Abend", "Abende"),
      ...(games > 0 ? [counted(games, "Spiel", "Spiele")] : []),
      `${people}\u00a0am Tisch`,
    ],
    columns: ["Ausgabe", "Tag", "Verloren hat", "Dabei", "Spiele"],
    tournament: "Turnier",
    nobody: "niemand",
    crowd: (count: number) => `${count} Leute`,
    withoutPaper: "Abende ohne Ausgabe stammen aus alten Ergebnislisten.",
    withoutPhotos: (count: number) => `Für ${counted(count, "Foto", "Fotos")} war kein Platz.`,
    damaged: (count: number) =>
      `${counted(count, "Abend", "Abende")} in den Büchern des Clubs: nicht lesbar, nicht mitgezählt.`,
    made: "Gewürfelt, gezählt und gesetzt mit Knobelbecher.",
  },
  en: {
    title: "Yearbook",
    contents: "Contents",
    league: "The league table",
    figures: "Records and figures",
    evenings: "The evenings",
    accounts: "The accounts",
    counts: (evenings, games, people) => [
      counted(evenings, "evening", "evenings"),
      ...(games > 0 ? [counted(games, "game", "games")] : []),
      `${people}\u00a0at the table`,
    ],
    columns: ["Issue", "Day", "Lost by", "Present", "Games"],
    tournament: "tournament",
    nobody: "nobody",
    crowd: (count) => `${count} people`,
    withoutPaper: "Evenings without an issue come from old lists of results.",
    withoutPhotos: (count) => `There was no room for ${counted(count, "photo", "photos")}.`,
    damaged: (count) =>
      `${counted(count, "evening", "evenings")} in the club's books cannot be read, and did not count.`,
    made: "Thrown, counted and set with Knobelbecher.",
  },
});
