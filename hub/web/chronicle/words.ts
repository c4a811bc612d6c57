import { wordsIn } from "../kit/language.ts";
import { counted } from "./format.ts";

export const words = wordsIn({
  de: {
    title: "Chronik",
    span: "Zeitraum",
    allTime: "Alle Zeiten",
    season: (year: number) => `Saison ${year}`,
    evening: (number: number) => `Abend ${number}`,
    tournament: "Turnier",
    running: "läuft",
    struck: "Probe",
    resultAndDraws: "Ergebnis und Auslosungen",
    pending: (count: number) => `Noch ${counted(count, "Abend", "Abende")} zu lesen. Die Zahlen wachsen noch.`,
    damaged: (id: number) => `Abend ${id} zählt nicht mit.`,
    moreDamaged: (count: number) => `Dazu ${count} frühere. knobel doctor nennt alle.`,
    yearbook: "Jahrbuch",
    yearbookHelp:
      "Eine Datei mit Tabelle, Rekorden und allen Zeitungen der Saison. Sie öffnet sich auf jedem Handy, auch ohne Internet, und lässt sich drucken und binden.",
    accounts: "Mit Kassenbericht und wer was schuldet",
    make: "Jahrbuch speichern",
    making: "Das Jahrbuch wird gesetzt …",
    made: "Die Datei liegt bei deinen Downloads.",
  },
  en: {
    title: "Chronicle",
    span: "Period",
    allTime: "All time",
    season: (year) => `Season ${year}`,
    evening: (number) => `No. ${number}`,
    tournament: "Tournament",
    running: "in play",
    struck: "trial",
    resultAndDraws: "Result and draws",
    pending: (count) => `${counted(count, "evening", "evenings")} still to read. The figures are growing.`,
    damaged: (id) => `Evening ${id} is not counted.`,
    moreDamaged: (count) => `So are ${count} earlier ones. knobel doctor names them all.`,
    yearbook: "Yearbook",
    yearbookHelp:
      "One file with the season's league table, records and every newspaper. It opens on any phone, without the internet, and can be printed and bound.",
    accounts: "With the accounts, and who owes what",
    make: "Save the yearbook",
    making: "Setting the yearbook …",
    made: "The file is among your downloads.",
  },
});
