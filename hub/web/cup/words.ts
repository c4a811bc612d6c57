import { wordsIn } from "../kit/language.ts";

export const words = wordsIn({
  de: {
    cupOf: (name: string) => `Becher von ${name}`,
    throw: "Würfeln",
    again: "Nachwerfen",
    lift: "Aufdecken",
    stand: "Stehen",
    die: (place: number, face: number) => `Würfel ${place} rauslegen: ${face > 0 ? `zeigt ${face}` : "dunkel"}`,
    spaceKey: "Leertaste",
    tasks: {
      unseated: "Dieser Becher sitzt an keinem laufenden Spiel.",
      wait: "Die anderen sind dran.",
      throw: "Den Becher hin und her ziehen und loslassen.",
      lift: "Der Wurf liegt. Tipp den Becher an, um nachzusehen.",
      choose: "Würfel zum Rauslegen antippen, dann nachwerfen oder stehen.",
      dark: "Der Wurf bleibt dunkel, bis alle durch sind.",
    },
    mustThrow: "Würfel zum Rauslegen antippen, dann nachwerfen.",
    turn: "Eine Sechs lange drücken, um die Sechsen zu drehen.",
    takeBack: "Verdrückt? „Stehen“ lange drücken.",
  },
  en: {
    cupOf: (name) => `${name}’s cup`,
    throw: "Throw",
    again: "Throw again",
    lift: "Lift",
    stand: "Stand",
    die: (place, face) => `Hold die ${place}: ${face > 0 ? `shows ${face}` : "dark"}`,
    spaceKey: "Space",
    tasks: {
      unseated: "This cup is in no running game.",
      wait: "It is the others’ turn.",
      throw: "Drag the cup to and fro, and let go.",
      lift: "The dice are down. Tap the cup to look.",
      choose: "Tap dice to hold them, then throw again or stand.",
      dark: "The throw stays dark until all have played.",
    },
    mustThrow: "Tap dice to hold them, then throw again.",
    turn: "Press and hold a six to turn the sixes.",
    takeBack: "A slip? Press and hold Stand.",
  },
});
