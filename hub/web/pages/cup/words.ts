import { wordsIn } from "../../kit/language.ts";

export const words = wordsIn({
  de: {
    title: "Virtuelle Becher",
    one: "Dein Becher",
    none: "Es gibt noch keinen virtuellen Becher. Wer sich ohne echten Becher an den Tisch setzt, bekommt einen.",
    toTable: "Zum Tisch",
    lend: "Aufs Handy geben",
    lent: "Ist auf einem Handy offen",
    lendTitle: (name: string) => `Becher für ${name}`,
    lendHelp: "Wer diesen Code scannt, kann mit diesem Becher spielen, und sonst nichts.",
    link: "Link zu diesem Becher",
  },
  en: {
    title: "Virtual cups",
    one: "Your cup",
    none: "There is no virtual cup yet. Whoever sits down at the table without a real cup gets one.",
    toTable: "To the table",
    lend: "Hand to a phone",
    lent: "Open on a phone",
    lendTitle: (name) => `A cup for ${name}`,
    lendHelp: "Whoever scans this code can play with this cup, and do nothing else.",
    link: "Link to this cup",
  },
});
