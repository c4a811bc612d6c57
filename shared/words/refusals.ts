import { MAX_NAME_LENGTH, type NameFault } from "../rules/name.ts";
import type { Refusal, RuleBroken } from "../rules/refusal.ts";
import type { Texts, Voice } from "./language.ts";

/** {player}, {next} and {limit} are filled in. */
const REFUSALS: Record<RuleBroken, Texts> = {
  noPlay: { de: "An diesem Tisch wird gerade nicht gespielt.", en: "Nothing is being played at this table." },
  notSeated: { de: "{player} sitzt nicht an diesem Tisch.", en: "{player} has no seat at this table." },
  alreadySeated: { de: "{player} sitzt schon am Tisch.", en: "{player} is at the table already." },
  noLatecomers: { de: "An einem Turniertisch kommt niemand dazu.", en: "Nobody joins a tournament's table." },
  outOfHalf: {
    de: "{player} ist aus dem Schneider: Der Stock ist leer, und {player} hat nichts mehr.",
    en: "{player} is out of this half: the stock is empty and {player} has no chips.",
  },
  notInFinal: { de: "{player} spielt nicht im Finale.", en: "{player} does not play in this final." },
  notInTieBreak: {
    de: "{player} ist nicht im Stechen.",
    en: "Only those tied throw again, and {player} is not one of them.",
  },
  notYourTurn: { de: "{next} ist dran, nicht {player}.", en: "It is {next}'s turn, not {player}'s." },
  turnOver: {
    de: "{player} hat in dieser Wurfrunde schon gespielt.",
    en: "{player} has already played in this round.",
  },
  oneThrowOnly: {
    de: "Zur Eröffnung hat jeder nur einen Wurf.",
    en: "Everyone has only one throw in an opening round.",
  },
  threeThrows: { de: "Mehr als drei Würfe gibt es nicht.", en: "A turn has three throws at most." },
  overLimit: {
    de: "Vorgelegt ist: {limit}. Mehr Würfe gibt es nicht.",
    en: "The starter set the limit at {limit}; no more throws.",
  },
  mustUseLimit: {
    de: "Alle müssen die {limit} Würfe machen.",
    en: "Everyone must use all {limit} throws of this round.",
  },
  throwOwed: { de: "Der Becher ist geschüttelt: erst aufsetzen.", en: "The cup has been shaken: slam it down first." },
  shakeFirst: { de: "Erst schütteln.", en: "Shake the cup first." },
  throwFirst: { de: "Erst würfeln.", en: "Throw first." },
  liftFirst: { de: "Erst den Becher heben.", en: "Lift the cup first." },
  alreadyLifted: { de: "Die Würfel liegen schon offen.", en: "The dice are open already." },
  waitForLoads: { de: "Erst müssen alle laden.", en: "Everyone must load first." },
  staysDark: {
    de: "Der Wurf bleibt dunkel, bis alle gespielt haben.",
    en: "The throw stays dark until all have played.",
  },
  liftInOrder: {
    de: "Gehoben wird der Reihe nach: erst {next}.",
    en: "Cups are lifted in playing order: {next} first.",
  },
  badDice: {
    de: "Jeder geworfene Würfel zeigt eine Zahl von 1 bis 6.",
    en: "Each die that was thrown needs one face, from 1 to 6.",
  },
  badKeep: {
    de: "Jeder der drei Würfel wird gehalten oder geworfen.",
    en: "Each of the three dice is either held or thrown.",
  },
  holdBeforeThrow: {
    de: "Vor dem ersten Wurf wird nichts gehalten.",
    en: "Nothing can be held before a turn's first throw.",
  },
  holdAll: { de: "Mindestens ein Würfel muss in den Becher.", en: "At least one die must go back in the cup." },
  holdOnlyOnes: { de: "Nur Einsen dürfen draußen bleiben.", en: "Only ones may be held." },
  heldStayOut: { de: "Was draußen liegt, bleibt draußen.", en: "A held die may not be picked up again." },
  noTurningSixes: { de: "Nach diesen Regeln werden keine Sechsen gedreht.", en: "These rules turn no sixes." },
  sixesOfOneThrow: {
    de: "Für eine Eins braucht es zwei Sechsen aus demselben Wurf, für zwei Einsen drei.",
    en: "A turned 1 needs two sixes from the same throw, and two need three.",
  },
  oneFromThreeSixes: { de: "Auch drei Sechsen geben nur eine Eins.", en: "Even three sixes give only one 1." },
  usedSixHeld: {
    de: "Die verbrauchte Sechs muss zurück in den Becher.",
    en: "The six that was used up goes back in the cup.",
  },
  sixesFirstThrowOnly: {
    de: "Sechsen werden nur nach dem ersten Wurf gedreht.",
    en: "Only the sixes of a turn's first throw may be turned.",
  },
  noHonecker: { de: "Nach diesen Regeln gibt es keinen Honecker.", en: "These rules have no Honecker." },
};

export const NAME_FAULTS: Record<NameFault, Texts> = {
  nameEmpty: { de: "Der Name fehlt.", en: "The name is empty." },
  nameTooLong: {
    de: `Ein Name hat höchstens ${MAX_NAME_LENGTH} Zeichen.`,
    en: `A name has at most ${MAX_NAME_LENGTH} characters.`,
  },
  nameCharacters: {
    de: "Ein Name enthält weder : , ; # noch Steuerzeichen und beginnt nicht mit @.",
    en: "A name holds no : , ; # or control character, and does not begin with @.",
  },
  nameTaken: { de: "Diesen Namen gibt es schon.", en: "That name is taken." },
};

export function refusalText({ language, call }: Voice, { rule, player, waitingFor, limit }: Refusal): string {
  const values: Record<string, string> = { player: call(player), next: call(waitingFor ?? ""), limit: String(limit) };
  return REFUSALS[rule][language].replace(/\{(\w+)\}/g, (_, key: string) => values[key] ?? "");
}
