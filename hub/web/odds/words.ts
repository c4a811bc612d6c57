import { wordsIn } from "../kit/language.ts";

/** Only what is certain reads 0 or 100. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  return `${whole === 0 && chance > 0 ? "<1" : whole === 100 && chance < 1 ? ">99" : whole}\u00a0%`;
}

export const words = wordsIn({
  de: {
    escapes: (name: string) => `${name} kommt davon`,
    assumes: (chooses: boolean, toCome: boolean): string =>
      `Nur sichtbare Würfel zählen${chooses ? ", bei bestem Spiel" : ""}${toCome ? "; wer noch dran ist, spielt bestmöglich dagegen" : ""}.`,
    noOdds: "Wo Gleichstand ausgeworfen wird, lassen sich hier keine Chancen berechnen.",
    tip: "Tipp",
    stand: "Stehenlassen",
    throwAll: "Alle drei neu werfen",
    hold: (faces: string[]) => `Die ${faces.join(" und die ")} rauslegen`,
    turn: (ones: number): string => (ones === 1 ? "Eine Sechs zur Eins drehen" : "Zwei Sechsen zu Einsen drehen"),
    throwRest: (count: number): string => (count === 1 ? "einen Würfel werfen" : "zwei Würfel werfen"),
    safe: "Du kannst diese Wurfrunde nicht mehr verlieren.",
    doomed: "Kein Wurf kann dich noch retten.",
    setsLimit: (throws: number) => `Dann haben auch die anderen nur ${throws === 1 ? "einen Wurf" : "zwei Würfe"}.`,
    compare: (best: string) => `So kommst du zu ${best} davon`,
    standing: (other: string) => `, mit Stehenlassen zu ${other}`,
    throwing: (other: string) => `, mit einem weiteren Wurf zu ${other}`,
    nextBest: (other: string) => `, mit der zweitbesten Wahl zu ${other}`,
    ruleOfThumb: "Die Faustregel: Einsen sammeln, und aufhören, sobald du nicht unten liegst.",
  },
  en: {
    escapes: (name) => `${name} escapes`,
    assumes: (chooses, toCome) =>
      `From visible dice only${chooses ? ", with best play" : ""}${toCome ? "; those still to come play their best against it" : ""}.`,
    noOdds: "The odds cannot be worked out here, since these rules throw ties out.",
    tip: "Tip",
    stand: "Stand",
    throwAll: "Throw all three again",
    hold: (faces) => `Hold the ${faces.join(" and the ")}`,
    turn: (ones) => (ones === 1 ? "Turn a six into a one" : "Turn two sixes into ones"),
    throwRest: (count) => (count === 1 ? "throw one die" : "throw two dice"),
    safe: "You can no longer lose this round.",
    doomed: "No throw can save you now.",
    setsLimit: (throws) => `The others then get only ${throws === 1 ? "one throw" : "two throws"} too.`,
    compare: (best) => `That way you escape ${best} of the time`,
    standing: (other) => `, against ${other} if you stand`,
    throwing: (other) => `, against ${other} if you throw again`,
    nextBest: (other) => `, against ${other} with the next best choice`,
    ruleOfThumb: "The rule of thumb: collect ones, and stop once you are not lowest.",
  },
});
