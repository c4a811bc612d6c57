import { wordsIn } from "../../kit/language.ts";

export const words = wordsIn({
  de: {
    title: "Willkommen",
    name: "Wie heißt euer Club?",
    example: "z. B. Zur Linde",
    later: "All das lässt sich jederzeit ändern.",
    go: "Weiter zum Tisch",
    demo: "Erst einmal zuschauen",
    demoHelp: "Vier Stammgäste spielen euch etwas vor. Nichts davon wird gespeichert.",
  },
  en: {
    title: "Welcome",
    name: "What is your club called?",
    example: "such as The Linden",
    later: "All of this can be changed at any time.",
    go: "On to the table",
    demo: "Watch a demo first",
    demoHelp: "Four regulars play for you. None of it is kept.",
  },
});
