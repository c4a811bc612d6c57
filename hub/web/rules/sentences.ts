// Every switch in plain words. The editor offers these sentences, and the rule sheet is made of them.
import type { Rules, Switch } from "../../../shared/rules/switches.ts";
import type { Language, Texts } from "../../../shared/words/language.ts";

/** A sentence for each value; `n` is the one for any other number, with `#` for that number. */
type Sentences = { readonly [Key in Switch]: Partial<Record<`${Rules[Key]}` | "n", Texts>> };

const GAME = {
  words: {
    schocken: { de: "Es heißt Deckel, Hälfte, Schock und General.", en: "We say Deckel, Schock and General." },
    jule: { de: "Es heißt Holz, Runde, Mit und 3 Dicke.", en: "We say Holz, Mit and 3 Dicke." },
  },
  halves: {
    1: { de: "Ein Spiel besteht aus einer einzigen Hälfte.", en: "A game is a single half." },
    2: { de: "Ein Spiel hat zwei Hälften.", en: "A game has two halves." },
    3: { de: "Ein Spiel hat drei Runden.", en: "A game has three halves." },
  },
  final: {
    true: { de: "Ihre Verlierer spielen ein Finale.", en: "Their losers play a final." },
    false: {
      de: "Kein Finale: Wer öfter verloren hat, sonst zuletzt, verliert.",
      en: "No final: who lost most, or else last, loses.",
    },
  },
  lastTwoHalvesLose: {
    true: {
      de: "Wer die zweite und dritte verliert, verliert ohne Finale.",
      en: "Losing the second and third loses without a final.",
    },
    false: { de: "Ohne Finale verliert nur, wer alle verliert.", en: "Only losing them all loses without a final." },
  },
  opening: {
    everyHalf: { de: "Jede Hälfte beginnt mit einem Wurf für alle.", en: "Every half opens with one throw each." },
    firstHalf: {
      de: "Nur die erste Hälfte beginnt mit einem Wurf für alle.",
      en: "Only a game's first half opens with one throw each.",
    },
    never: { de: "Ein Würfel je Kopf entscheidet, wer anfängt.", en: "One die each decides who starts." },
  },
  gameStarter: {
    usual: { de: "Jedes Spiel beginnt wie das erste.", en: "Every game begins like the first." },
    lastLoser: {
      de: "Ab dem zweiten Spiel legt stattdessen der letzte Verlierer vor.",
      en: "From the second game on, the last game's loser starts instead.",
    },
  },
  finalStarter: {
    usual: { de: "Das Finale beginnt wie jede Hälfte.", en: "A final begins like any half." },
    earlierLoser: {
      de: "Im Finale legt ohne Eröffnung vor, wer zuerst verloren hat.",
      en: "Who lost first starts the final, with no opening.",
    },
  },
  nextStarter: {
    loser: { de: "Wer nehmen musste, legt vor.", en: "The loser starts the next round." },
    afterLoser: {
      de: "Wer nach dem Verlierer sitzt, legt vor.",
      en: "The player after the loser starts the next round.",
    },
    mostChips: { de: "Wer den höchsten Stapel hat, legt vor.", en: "The highest pile starts the next round." },
    mostChipsOnceEmpty: {
      de: "Wer nehmen musste, legt vor; bei leerem Stock der höchste Stapel.",
      en: "The loser starts; once the stock is empty, the highest pile.",
    },
  },
} satisfies Partial<Sentences>;

const THROWING = {
  laden: {
    true: {
      de: "Alle mit eigenem Becher laden vorab verdeckt.",
      en: "Everyone with a cup of their own loads first, covered.",
    },
    false: { de: "Gewürfelt wird erst, wenn man dran ist.", en: "Nobody throws before their turn." },
  },
  mustUseLimit: {
    true: { de: "Alle würfeln so oft, wie vorgelegt ist.", en: "Everyone throws as often as the starter did." },
    false: {
      de: "Man würfelt höchstens so oft, wie vorgelegt ist.",
      en: "One throws at most as often as the starter did.",
    },
  },
  dark: {
    true: { de: "Der letzte erlaubte Wurf bleibt dunkel.", en: "The last throw allowed stays dark." },
    false: { de: "Jeder Wurf wird sofort aufgedeckt.", en: "Every throw is lifted at once." },
  },
  starterChoosesDark: {
    true: {
      de: "Aber nur, wenn der Vorleger seinen Wurf ungesehen stehenlässt. Sonst spielen alle offen.",
      en: "But only if the starter stops without looking. Otherwise all play open.",
    },
    false: { de: "Das gilt in jeder Wurfrunde.", en: "That holds in every round." },
  },
  standUnseen: {
    true: { de: "Man darf ungesehen stehenlassen.", en: "One may stop without lifting." },
    false: { de: "Wer aufhört, hat vorher aufgedeckt.", en: "One lifts before stopping." },
  },
  holdOnlyOnes: {
    true: { de: "Nur Einsen dürfen draußen bleiben.", en: "Only ones may be held." },
    false: { de: "Jeder Würfel darf draußen bleiben.", en: "Any die may be held." },
  },
  heldStayOut: {
    true: { de: "Was draußen liegt, bleibt draußen.", en: "Held dice stay out." },
    false: { de: "Was draußen liegt, darf zurück in den Becher.", en: "Held dice may go back in the cup." },
  },
  turnSixes: {
    true: {
      de: "Wer weiterwürfelt, darf zwei Sechsen zur Eins drehen.",
      en: "Who throws again may turn two sixes into a 1.",
    },
    false: { de: "Sechsen werden nicht gedreht.", en: "No sixes are turned." },
  },
  sixesFirstThrowOnly: {
    true: { de: "Gedreht wird nur nach dem ersten Wurf.", en: "Only the first throw's sixes are turned." },
    false: {
      de: "Gedreht wird nach dem ersten und dem zweiten Wurf.",
      en: "They are turned after the first and the second throw.",
    },
  },
  onesFromThreeSixes: {
    1: { de: "Auch drei Sechsen geben nur eine Eins.", en: "Even three sixes give only one 1." },
    2: { de: "Drei Sechsen geben zwei Einsen.", en: "Three sixes give two 1s." },
  },
} satisfies Partial<Sentences>;

const COUNTING = {
  schockOut: {
    sharp: {
      de: "111 ist scharf: Der Niedrigste verliert die Hälfte.",
      en: "111 is sharp: the lowest loses the half.",
    },
    n: { de: "111 zählt #.", en: "111 is worth #." },
  },
  top221: {
    0: { de: "221 ist der niedrigste Wurf.", en: "221 is the lowest throw." },
    n: { de: "221 kommt gleich nach drei Einsen und zählt #.", en: "221 is next to three ones, and worth #." },
  },
  jule421: {
    0: { de: "421 ist eine gewöhnliche Zahl.", en: "421 is a plain number." },
    n: { de: "421 ist die Jule und zählt #.", en: "421 is Jule, and worth #." },
  },
  jule421Top: {
    true: { de: "421 schlägt sogar drei Einsen.", en: "421 beats even three ones." },
    false: { de: "Drei Einsen schlagen 421.", en: "Three ones beat 421." },
  },
  jule421ByHand: {
    true: { de: "421 ist nur aus der Hand die Jule.", en: "421 is Jule only by hand." },
    false: { de: "421 ist auch gesammelt die Jule.", en: "421 is Jule when collected, too." },
  },
  plainBySum: {
    true: { de: "Bei gewöhnlichen Zahlen zählt die Summe der Augen.", en: "Plain numbers count by their sum." },
    false: {
      de: "Gewöhnliche Zahlen liest man vom höchsten Würfel an.",
      en: "Plain numbers are read from the highest die.",
    },
  },
  generalByHand: {
    true: { de: "Drei Gleiche zählen nur aus der Hand.", en: "Three of a kind count only by hand." },
    false: { de: "Drei Gleiche zählen auch gesammelt.", en: "Three of a kind may be collected." },
  },
  strasseByHand: {
    true: { de: "Eine Straße zählt nur aus der Hand.", en: "A Straße counts only by hand." },
    false: { de: "Eine Straße zählt auch gesammelt.", en: "A Straße may be collected." },
  },
  schock2BeatsGeneral: {
    true: { de: "211 schlägt drei Gleiche.", en: "211 beats three of a kind." },
    false: { de: "Drei Gleiche schlagen 211.", en: "Three of a kind beat 211." },
  },
  ties: {
    fewerThrows: {
      de: "Gleichstand: weniger Würfe, dann der Frühere.",
      en: "Of equals, fewer throws win, then the earlier.",
    },
    byHand: { de: "Gleichstand: aus der Hand, dann der Frühere.", en: "Of equals, by hand wins, then the earlier." },
    order: { de: "Gleichstand: Der Frühere gewinnt.", en: "Of equals, the earlier wins." },
    rethrow: { de: "Gleichstand ganz unten wird ausgeworfen.", en: "A tie for the lowest is thrown out." },
  },
  koenigswurf: {
    atLimit: {
      de: "111 aus der Hand im letzten Wurf ist der Königswurf.",
      en: "111 by hand at the limit is the Königswurf.",
    },
    thirdThrow: {
      de: "111 aus der Hand im dritten Wurf ist der Königswurf.",
      en: "111 by hand in the third throw is the Königswurf.",
    },
    off: { de: "Es gibt keinen Königswurf.", en: "There is no Königswurf." },
  },
} satisfies Partial<Sentences>;

const STOCK = {
  chips: { n: { de: "Im Stock liegen #.", en: "The stock holds #." } },
  finalChips: { n: { de: "Im Finale liegen # im Stock.", en: "In a final the stock holds #." } },
  shortStock: {
    capped: { de: "Aus dem Stock gibt es nur, was noch da ist.", en: "The stock pays no more than it has left." },
    winnerTopsUp: {
      de: "Reicht der Stock nicht, legt der Sieger drauf.",
      en: "If the stock runs short, the winner tops up.",
    },
  },
  emptyStock: {
    pass: {
      de: "Ist er leer, gibt der Sieger an den Verlierer ab.",
      en: "Once it is empty, the winner passes to the loser.",
    },
    discard: {
      de: "Ist er leer, legt der Sieger ab; der Letzte verliert.",
      en: "Once it is empty, the winner discards; the last loses.",
    },
  },
  lustwurf: {
    free: { de: "Ein Lustwurf kostet nichts.", en: "A Lustwurf is free." },
    chip: { de: "Ein Lustwurf kostet einen aus dem Stock.", en: "A Lustwurf costs one from the stock." },
    fine: { de: "Ein Lustwurf kostet Strafe.", en: "A Lustwurf is fined." },
  },
} satisfies Partial<Sentences>;

const CUSTOMS = {
  honecker: {
    everyThrow: {
      de: "Jede offene 221 ist ein Honecker und bringt die Kapp.",
      en: "Any open 221 is a Honecker and earns the Kapp.",
    },
    finalResult: { de: "Nur 221 als Endergebnis ist ein Honecker.", en: "Only a final 221 is a Honecker." },
    off: { de: "Es gibt weder Honecker noch Kapp.", en: "There is no Honecker and no Kapp." },
  },
  kappenhattrick: {
    true: {
      de: "Drei in Folge: Die Kapp bleibt den ganzen Abend.",
      en: "Three in a row keep the Kapp for the evening.",
    },
    false: { de: "Die Kapp wandert mit jedem Honecker.", en: "The Kapp moves with every Honecker." },
  },
  widow: {
    firstGame: { de: "Wer das erste Spiel verliert, ist Witwe Scholz.", en: "The first game's loser is Witwe Scholz." },
    firstHalf: {
      de: "Wer die erste Hälfte verliert, ist Witwe Scholz.",
      en: "The first half's loser is Witwe Scholz.",
    },
    firstRound: {
      de: "Wer die erste Wurfrunde verliert, ist Witwe Scholz.",
      en: "The first round's loser is Witwe Scholz.",
    },
    off: { de: "Es gibt keine Witwe Scholz.", en: "There is no Witwe Scholz." },
  },
  titles: {
    true: {
      de: "Der Vorstand wird beim Titel genannt, sonst: Strafe.",
      en: "The board goes by its titles, on pain of a fine.",
    },
    false: { de: "Alle heißen, wie sie heißen.", en: "Everyone goes by their name." },
  },
} satisfies Partial<Sentences>;

const SENTENCES: Sentences = { ...GAME, ...THROWING, ...COUNTING, ...STOCK, ...CUSTOMS };

const group = (heading: Texts, sentences: Partial<Sentences>) => ({
  heading,
  keys: Object.keys(sentences) as Switch[],
});

export const GROUPS = [
  group({ de: "Das Spiel", en: "The game" }, GAME),
  group({ de: "Würfeln", en: "Throwing" }, THROWING),
  group({ de: "Was zählt", en: "What counts" }, COUNTING),
  group({ de: "Der Stock", en: "The stock" }, STOCK),
  group({ de: "Bräuche", en: "Customs" }, CUSTOMS),
];

export function sentencesOf(key: Switch): Partial<Record<string, Texts>> {
  return SENTENCES[key];
}

export function sentenceFor(key: Switch, value: Rules[Switch], language: Language): string {
  const said = sentencesOf(key)[String(value)] ?? sentencesOf(key).n;
  return said?.[language].replace("#", String(value)) ?? "";
}

/** A switch as the sheet says it: in German, a half is a Hälfte or a Runde throughout. */
export function sentenceOn(rules: Rules, key: Switch, language: Language): string {
  const sentence = sentenceFor(key, rules[key], language);
  if (key === "words") return sentence;
  return rules.words === "jule" ? sentence.replace("Hälfte", "Runde") : sentence.replace("drei Runden", "drei Hälften");
}
