import { wordsIn } from "../kit/language.ts";

export const words = wordsIn({
  de: {
    needsCup: "Dafür muss ein eingerichteter Becher verbunden sein.",
    help: "Lass den Becher stehen, bis die Lampen angehen. Drück dann jeweils den Knopf, der leuchtet.",
    start: "Test starten",
    parts: {
      battery: "Akku",
      sensor: "Sensor",
      motor: "Motor",
      lamps: "Lampen",
      hold1: "Knopf 1",
      hold2: "Knopf 2",
      hold3: "Knopf 3",
      stand: "Knopf „Stand“",
    },
    results: { running: "läuft …", ok: "in Ordnung", failed: "Fehler", shown: "Gingen alle 25 einzeln an?" },
    press: "jetzt drücken",
    reserves: (ms: number, free: number) => `Längster Takt: ${ms} von 40 ms. Freie Variablen: ${free}.`,
    passed: "Alles, was der Becher selbst prüfen kann, ist in Ordnung.",
    failed: "Der Test hat einen Fehler gefunden.",
  },
  en: {
    needsCup: "This needs a connected cup that has been set up.",
    help: "Leave the cup standing until its lamps come on. Then press whichever button is lit.",
    start: "Start the test",
    parts: {
      battery: "Battery",
      sensor: "Sensor",
      motor: "Motor",
      lamps: "Lamps",
      hold1: "Button 1",
      hold2: "Button 2",
      hold3: "Button 3",
      stand: "Stand button",
    },
    results: { running: "running …", ok: "good", failed: "faulty", shown: "Did all 25 light, one by one?" },
    press: "press it now",
    reserves: (ms: number, free: number) => `Longest tick: ${ms} of 40 ms. Free variables: ${free}.`,
    passed: "Everything that the cup can check by itself is good.",
    failed: "The test has found a fault.",
  },
});
