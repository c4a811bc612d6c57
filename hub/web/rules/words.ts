import { wordsIn } from "../kit/language.ts";

export const words = wordsIn({
  de: {
    title: "Regeln",
    sheet: "Unsere Regeln",
    after: (preset: string, changes: number) =>
      changes === 0
        ? `Nach ${preset}`
        : `Nach ${preset}, mit ${changes === 1 ? "einer Hausregel" : `${changes} Hausregeln`} (★)`,
    presets: { dementia: "Dementia", jule: "Jule", classic: "Klassisch" },
    gists: {
      dementia: "Mit Honecker, Kapp und Witwe Scholz.",
      classic: "Wie in den meisten Kneipen, ohne Zeremonien.",
      jule: "Drei Runden, alles offen, 421 ist die Jule.",
    },
    changed: (count: number) => `Dazu ${count === 1 ? "eine Hausregel" : `${count} Hausregeln`}.`,
    toSheet: "Regelblatt",
    ranking: "Von oben nach unten",
    number: "Jede andere Zahl",
    all: "alle",
    basics:
      "Wer vorlegt, würfelt bis zu dreimal. Der Niedrigste nimmt so viele, wie der beste Wurf zählt. " +
      "Ist der Stock leer, sind alle ohne Stapel aus dem Schneider. Wer alle hat, hat verloren.",
    wig:
      "Setzt die Witwe die Perücke auf, wird geschwiegen, bis sie sie absetzt; sagt sie es an, wird bis zum Ende " +
      "des Spiels gesungen. Strafe zahlt nur, wer die Perücke sehen konnte.",
    save: "Als Datei speichern",
    load: "Datei laden …",
    edit: "Einzelne Regeln ändern",
    startFrom: "Neu anfangen mit",
    fixed: "Der laufende Abend behält seine Regeln. Ändern lassen sie sich für den nächsten.",
    finder: "Unsere Regeln finden",
    replace: "Hausregeln ersetzen?",
    cost: (count: number) =>
      count === 1 ? "Eure Hausregel geht dabei verloren." : `Eure ${count} Hausregeln gehen dabei verloren.`,
    replaced: "Die Regeln sind ersetzt.",
  },
  en: {
    title: "Rules",
    sheet: "Our rules",
    after: (preset, changes) =>
      changes === 0
        ? `After ${preset}`
        : `After ${preset}, with ${changes === 1 ? "one house rule" : `${changes} house rules`} (★)`,
    presets: { dementia: "Dementia", jule: "Jule", classic: "Classic" },
    gists: {
      dementia: "With Honecker, Kapp and Witwe Scholz.",
      classic: "As most pubs play it, without ceremonies.",
      jule: "Three halves, nothing dark, 421 is the Jule.",
    },
    changed: (count) => `Plus ${count === 1 ? "one house rule" : `${count} house rules`}.`,
    toSheet: "Rule sheet",
    ranking: "From best to worst",
    number: "Any other number",
    all: "all",
    basics:
      "The starter throws up to three times. The lowest takes as many as the best throw is worth. " +
      "Once the stock is empty, everyone without a pile is out. Who holds them all has lost.",
    wig:
      "When the Witwe puts the wig on, nobody talks until it comes off; if she announces it, everyone sings until " +
      "the game ends. Only those who could see the wig are fined.",
    save: "Save as a file",
    load: "Load a file …",
    edit: "Change single rules",
    startFrom: "Start afresh from",
    fixed: "The open evening keeps its rules. They can be changed for the next.",
    finder: "Find our rules",
    replace: "Replace the house rules?",
    cost: (count) => (count === 1 ? "Your house rule is lost by it." : `Your ${count} house rules are lost by it.`),
    replaced: "The rules have been replaced.",
  },
});
