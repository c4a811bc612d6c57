// What "Ich bin neu" says in each situation. Each sentence holds under all house rules.

import { wordsIn } from "../../kit/language.ts";

interface Terms {
  /** All of them, such as "13 Deckel". */
  readonly chips: string;
  readonly jule: boolean;
}

export const lessons = wordsIn({
  de: {
    of: ({ chips, jule }: Terms) => ({
      draw: "Jeder wirft einen Würfel. Wer den höchsten hat, fängt an.",
      opening: "Zum Start werfen alle nur einmal. Wer am niedrigsten liegt, nimmt, was der beste Wurf wert ist.",
      tieBreak: "Gleichstand: Nur ihr werft noch einmal, und dieser Wurf entscheidet.",
      load: "Alle machen ihren ersten Wurf schon jetzt, verdeckt. Du siehst ihn, wenn du dran bist.",
      throw: "Wirf alle drei. Einsen sind gut: Mit zweien hast du schon einen hohen Wurf.",
      looking: "Dein Wurf wird aufgedeckt, und alle sehen ihn.",
      liftOrLeave: "Tipp: Aufdecken. Wer den Wurf dunkel lässt, ist fertig, ohne ihn zu kennen.",
      choose: "Lass den Wurf stehen, oder leg Würfel raus und wirf die anderen noch einmal.",
      lift: "Alle haben geworfen. Jetzt werden die dunklen Würfe der Reihe nach aufgedeckt.",
      type: "Dein Wurf liegt noch unter dem Lederbecher. Heb ihn, und tipp ein, was da liegt.",
      waiting: `Schau so lange zu. Wer alle ${chips} hat, verliert die ${jule ? "Runde" : "Hälfte"}.`,
      nextHalf: `Schau so lange zu. Wer alle ${chips} hat, bekommt einen Strich.`,
      over: "Hier ist gerade nichts zu tun.",
      leather: `Gewürfelt wird mit echten Bechern. Wer alle ${chips} hat, verliert.`,
      out: `Diese ${jule ? "Runde" : "Hälfte"} kannst du nicht mehr verlieren. Die anderen spielen sie unter sich aus.`,
      loaded: "Dein Wurf wartet verdeckt. Du musst nicht gewinnen: Lieg nur nicht ganz unten.",
      dark: "Der letzte erlaubte Wurf bleibt verdeckt, auch für dich, bis alle geworfen haben.",
      done: `Wer am Ende unten liegt, nimmt, was der beste Wurf wert ist. Wer alle ${chips} hat, verliert.`,
      soon: "Wer anfängt, darf bis zu dreimal werfen, und alle anderen höchstens so oft wie er.",
    }),
  },
  en: {
    of: ({ chips }) => ({
      draw: "Everyone throws one die. The highest starts.",
      opening: "To begin, everyone throws just once. The lowest takes what the best throw is worth.",
      tieBreak: "It is a tie. Only those tied throw once more, and that throw decides.",
      load: "Everyone makes the first throw now, covered. You see yours when your turn comes.",
      throw: "Throw all three. Ones are good: two of them already make a high throw.",
      looking: "Your throw is being lifted, for everyone to see.",
      liftOrLeave: "Tip: Lift. If you leave the throw dark, your turn ends without your knowing it.",
      choose: "Stand on this throw, or hold some dice and throw the others again.",
      lift: "Everyone has thrown. Now the dark throws are lifted one by one.",
      type: "Your throw is still under the leather cup. Lift that, and type what lies there.",
      waiting: `Watch until then. Whoever has all ${chips} loses the half.`,
      nextHalf: `Watch until then. Whoever has all ${chips} gets a Strich.`,
      over: "There is nothing to do here just now.",
      leather: `The dice are thrown with real cups. Whoever has all ${chips} loses.`,
      out: "You can no longer lose this half. The others play it out among themselves.",
      loaded: "Your throw waits, covered. You need not win: just do not be the lowest.",
      dark: "The last throw allowed stays covered, for you too, until everyone has thrown.",
      done: `The lowest at the end takes what the best throw is worth. Whoever has all ${chips} loses.`,
      soon: "The starter may throw up to three times, and the others no more often than that.",
    }),
  },
});
