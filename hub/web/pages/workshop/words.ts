import { wordsIn } from "../../kit/language.ts";

export const words = wordsIn({
  de: {
    title: "Werkstatt",
    cable: "Der Becher am Kabel",
    plugIn: "Steck den Becher mit einem USB-Kabel an diesen Rechner. Wähle dann „Web Serial“ und seinen Anschluss.",
    connect: "Becher verbinden",
    connecting: "Suche Espruino …",
    again: "Noch einmal fragen",
    disconnect: "Trennen",
    firmware: "Firmware",
    noFirmware: "läuft nicht",
    battery: "Akku",
    signal: "Empfang",
    away: "weg",
    restarts: "Neustarts",
    restartsHelp:
      "Ein Becher startet sich nach einem Fehler des Interpreters selbst neu, oder wenn er lange keinen Laptop findet. Gezählt wird seit dem Einschalten.",
    overTheAir: "Was die Becher funken",
    setUp: "Einrichten oder neu aufspielen",

    selfTest: "Selbsttest",

    motion: "Bewegung",
    plot: "Beschleunigung der letzten acht Sekunden",
    record: "Aufnahme starten",
    stop: "Anhalten",
    save: "Aufnahme speichern",
    saveHelp: "Gespeicherte Aufnahmen liest „knobel motion --events“.",
    states: ["steht", "in der Hand", "wird geschüttelt", "geschüttelt"],
    motions: ["Schütteln", "Wurf", "Anheben"],
  },
  en: {
    title: "Workshop",
    cable: "The cup on the cable",
    plugIn: "Plug the cup into this computer with a USB cable. Then choose “Web Serial”, and its port.",
    connect: "Connect a cup",
    connecting: "Looking for Espruino …",
    again: "Ask again",
    disconnect: "Disconnect",
    firmware: "Firmware",
    noFirmware: "not running",
    battery: "Battery",
    signal: "Signal",
    away: "away",
    restarts: "Restarts",
    restartsHelp:
      "A cup restarts itself after an error of its interpreter, or when it finds no laptop for long. The count begins when it is switched on.",
    overTheAir: "What the cups report",
    setUp: "Set up or flash again",

    selfTest: "Self-test",

    motion: "Motion",
    plot: "The acceleration of the last eight seconds",
    record: "Start recording",
    stop: "Stop",
    save: "Save the recording",
    saveHelp: "“knobel motion --events” reads saved recordings.",
    states: ["at rest", "in a hand", "being shaken", "shaken"],
    motions: ["Shake", "Throw", "Lift"],
  },
});
