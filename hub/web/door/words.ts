import { wordsIn } from "../kit/language.ts";

export const words = wordsIn({
  de: {
    title: "Geschlossene Gesellschaft",
    showCode: "Der Spielleiter sieht diese Zahl auf seinem Gerät und lässt dich herein.",
    orScan: "Mit dem Handy geht es schneller: Scanne den Code am Tisch.",
    turnedAway: "Der Spielleiter hat dieses Gerät nicht hereingelassen.",
    visitor: (label: string) => `Ein Gerät (${label}) möchte herein. Zeigt es diese Zahl?`,
    knocks: (name: string, play: boolean) =>
      `Ein Handy möchte ${play ? `als ${name} mitspielen` : `für ${name} sprechen`}.`,
    letIn: "Hereinlassen",
    turnAway: "Abweisen",
    devices: "Geräte",
    own: "dieses Gerät",
    host: "Spielleiter",
    since: (day: string) => `seit ${day}`,
    putOut: "Hinauswerfen",
    putOutSure: (label: string) =>
      `${label} sieht dann nichts mehr. Strafen, die es heute gemeldet hat, werden erlassen, und seine Plätze zurückgegeben. Der Tisch zeigt einen neuen Code.`,
    program: "Ein Programm auf einem anderen Rechner",
    makeKey: "Schlüssel ausgeben",
    keyHelp: "Das Programm schickt diese Zeile mit jeder Anfrage. Sie wird nur jetzt gezeigt.",
  },
  en: {
    title: "Private party",
    showCode: "The host sees this number on their device, and lets you in.",
    orScan: "A phone has a quicker way: scan the code at the table.",
    turnedAway: "The host has not let this device in.",
    visitor: (label) => `A device (${label}) wants to come in. Does it show this number?`,
    knocks: (name, play) => `A phone wants to ${play ? "play as" : "speak for"} ${name}.`,
    letIn: "Let in",
    turnAway: "Turn away",
    devices: "Devices",
    own: "this device",
    host: "host",
    since: (day) => `since ${day}`,
    putOut: "Put out",
    putOutSure: (label) =>
      `${label} then sees nothing any more. The fines that it reported tonight are waived, and its seats are given back. The table shows a new code.`,
    program: "A program on another machine",
    makeKey: "Hand out a key",
    keyHelp: "The program sends this line with every request. It is shown only now.",
  },
});
