import * as v from "valibot";

const about = <S extends v.GenericSchema>(schema: S, description: string) => v.pipe(schema, v.description(description));
const flag = (description: string) => about(v.boolean("must be true or false"), description);

function count(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

function choice<const T extends readonly string[]>(options: T, description: string) {
  return about(v.picklist(options, `must be one of ${options.map((option) => `"${option}"`).join(", ")}`), description);
}

export const MAX_CHIPS = 99;

/** Everything that tables disagree about. The descriptions become the JSON Schema of a house-rules file. */
export const SWITCHES = {
  words: choice(["schocken", "jule"], "Which names the results, chips and halves go by."),
  chips: about(count(1, MAX_CHIPS), "Chips in a half."),
  finalChips: about(count(1, MAX_CHIPS), "Chips in a final. It follows `chips` unless it is named."),
  halves: about(count(1, 3), "Halves that everyone plays in a game."),
  final: flag("The halves' losers play a final. Without one, who lost most halves, or else the last, loses the game."),
  lastTwoHalvesLose: flag("With three halves, who loses the second and the third has lost without a final."),

  opening: choice(
    ["everyHalf", "firstHalf", "never"],
    "Which halves open with one throw each. With `never`, one die each decides who starts a game.",
  ),
  gameStarter: choice(
    ["usual", "lastLoser"],
    "`lastLoser` starts the next game with an ordinary round, whatever `opening` says.",
  ),
  finalStarter: choice(
    ["usual", "earlierLoser"],
    "`earlierLoser`: the finalist who lost a half first starts the final with an ordinary round.",
  ),
  nextStarter: choice(["loser", "afterLoser", "mostChips", "mostChipsOnceEmpty"], "Who starts the next round."),
  laden: flag("Everyone with a cup of their own makes the first throw, covered, before the starter looks."),
  dark: flag("A throw after which the player may not throw again stays covered until all have played."),
  starterChoosesDark: flag("The round is dark only if the starter leaves a throw covered, and otherwise open for all."),
  standUnseen: flag("A player may stop without lifting."),
  mustUseLimit: flag("Everyone after the starter must use all of the round's throws."),
  holdOnlyOnes: flag("Only ones may be held."),
  heldStayOut: flag("A held die may not be picked up again."),
  turnSixes: flag("Two sixes of one throw may become a 1, if the player throws again."),
  sixesFirstThrowOnly: flag("Only the sixes of a turn's first throw may be turned."),
  onesFromThreeSixes: about(count(1, 2), "How many ones three sixes may become."),

  schockOut: about(
    v.union([v.literal("sharp"), count(1, MAX_CHIPS)], `must be "sharp" or a whole number from 1 to ${MAX_CHIPS}`),
    "What 111 is worth. `sharp` gives the lowest every chip and ends the half.",
  ),
  top221: about(count(0, MAX_CHIPS), "What 221 is worth as the best throw below 111. With 0 it is the worst."),
  jule421: about(count(0, MAX_CHIPS), "What 421 is worth as Jule, above Schock 6. With 0 it is a plain number."),
  jule421Top: flag("421 ranks above every 111."),
  jule421ByHand: flag("421 is Jule only when thrown at once."),
  plainBySum: flag("Plain numbers rank by the sum of their dice."),
  generalByHand: flag("Three of a kind count only when thrown at once."),
  strasseByHand: flag("A Straße counts only when thrown at once."),
  schock2BeatsGeneral: flag("Schock 2 ranks above three of a kind."),
  ties: choice(
    ["fewerThrows", "byHand", "order", "rethrow"],
    "What decides between equal results before playing order does. With `rethrow` the lowest throw it out.",
  ),
  koenigswurf: choice(["atLimit", "thirdThrow", "off"], "When 111 by hand in the last throw beats every other 111."),

  shortStock: choice(["capped", "winnerTopsUp"], "What happens when the stock holds less than the best throw's worth."),
  emptyStock: choice(["pass", "discard"], "What the winner does with chips once the stock is empty."),
  lustwurf: choice(["free", "chip", "fine"], "What it costs to throw again when one can no longer lose the round."),

  honecker: choice(["everyThrow", "finalResult", "off"], "When 221 earns the Kapp."),
  kappenhattrick: flag("Three Honeckers in a row keep the Kapp for the evening."),
  widow: choice(["firstGame", "firstHalf", "firstRound", "off"], "What Witwe Scholz has lost."),
  titles: flag("Board members are called by their titles, and a slip is fined."),
};

export const PRESET_NAMES = ["dementia", "jule", "classic"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** Rules with every switch set, as a journal stores them. */
export const RulesSchema = v.object({ extends: v.picklist(PRESET_NAMES), ...SWITCHES });
export type Rules = Readonly<v.InferOutput<typeof RulesSchema>>;
export type Switch = keyof typeof SWITCHES;
export const SWITCH_NAMES = Object.keys(SWITCHES) as Switch[];
