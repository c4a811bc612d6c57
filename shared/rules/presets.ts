import type { PresetName, Rules } from "./switches.ts";

const dementia: Rules = {
  extends: "dementia",
  words: "schocken",
  chips: 13,
  finalChips: 13,
  halves: 2,
  final: true,
  lastTwoHalvesLose: false,
  opening: "everyHalf",
  gameStarter: "usual",
  finalStarter: "usual",
  nextStarter: "loser",
  laden: true,
  dark: true,
  starterChoosesDark: false,
  standUnseen: false,
  mustUseLimit: false,
  holdOnlyOnes: false,
  heldStayOut: false,
  turnSixes: true,
  sixesFirstThrowOnly: false,
  onesFromThreeSixes: 2,
  schockOut: "sharp",
  top221: 0,
  jule421: 0,
  jule421Top: false,
  jule421ByHand: false,
  plainBySum: false,
  generalByHand: true,
  strasseByHand: true,
  schock2BeatsGeneral: false,
  ties: "fewerThrows",
  koenigswurf: "atLimit",
  shortStock: "capped",
  emptyStock: "pass",
  lustwurf: "free",
  honecker: "everyThrow",
  kappenhattrick: true,
  widow: "firstGame",
  titles: true,
};

const withoutCeremonies = { koenigswurf: "off", honecker: "off", widow: "off", titles: false } as const;

const classic: Rules = {
  ...dementia,
  ...withoutCeremonies,
  extends: "classic",
  generalByHand: false,
  schock2BeatsGeneral: true,
};

const jule: Rules = {
  ...dementia,
  ...withoutCeremonies,
  extends: "jule",
  words: "jule",
  halves: 3,
  opening: "never",
  nextStarter: "afterLoser",
  laden: false,
  dark: false,
  turnSixes: false,
  schockOut: 8,
  jule421: 7,
  generalByHand: false,
  strasseByHand: false,
  ties: "order",
};

export const PRESETS: Readonly<Record<PresetName, Rules>> = { dementia, jule, classic };
