import type { Forfeits } from "../../../shared/rules/leaving.ts";
import { wordsIn } from "../kit/language.ts";
import { half } from "../scene/words.ts";

export const words = wordsIn({
  de: {
    die: (nth: number, face: number) => `${nth}. Würfel, ${face}: rauslegen`,
    turnSixes: "Sechsen drehen",
    turnBack: "Zurückdrehen",
    stand: "Stehenlassen",
    standUnseen: "Ungesehen stehenlassen",
    takeBack: "Doch nicht stehenlassen",
    leaveDark: "Dunkel lassen",
    ceremonies: { silence: "Schweigerunde", song: "Sangesrunde" },
    wigOn: { silence: "Perücke auf: Schweigerunde", song: "Perücke auf: Sangesrunde" },
    wigOff: "Perücke ab",
    report: "Verstoß melden",
    who: "Wer war es?",
    roundsForLeaving: (count: number, sure: boolean) =>
      `Dazu ${sure ? "" : "höchstens "}${count === 1 ? "einmal" : `${count}-mal`} einen ausgeben.`,
    offences: { talking: "Gequasselt", notSinging: "Nicht gesungen", title: "Falsche Anrede", lustwurf: "Lustwurf" },
    rulings: { upheld: "Strafe", barred: "Keine Strafe: Lex Pressesprecher", pardoned: "Strafe erlassen" },
    undo: (name: string, jule: boolean, from: string) => ({
      correct: `Strich von ${name} zurück an ${from}`,
      strike: `Strich für ${name} zurücknehmen`,
      throw: `Wurf von ${name} zurücknehmen`,
      stand: `Stehenlassen von ${name} zurücknehmen`,
      leave: `${name} wieder an den Tisch holen`,
      call: `Ansage für ${name} zurücknehmen`,
      concede: `Verlorene ${half(jule)} von ${name} zurücknehmen`,
    }),
    redo: (name: string) => ({
      correct: `Strich doch an ${name}`,
      strike: `Strich für ${name} gilt doch`,
      throw: `Wurf von ${name} gilt doch`,
      stand: `${name} lässt doch stehen`,
      leave: `${name} geht doch`,
      call: `Ansage für ${name} gilt doch`,
      concede: `${name} hat doch verloren`,
    }),
    typeLifted: "Becher hoch: Was liegt darunter?",
    erase: "Letzten Würfel löschen",
    badLink: "Dieser Link öffnet keinen Tisch. Lass dir vom Spielleiter den QR-Code zeigen, und scanne ihn neu.",
    widowGone: "Die Witwe Scholz ist gegangen, und ihre Perücke mit ihr.",
    reportedBy: (name: string) => `gemeldet von ${name}`,
    reportedByHost: "gemeldet vom Spielleiter",
    seenByHub: "vom Knobelbecher gesehen",
    forfeits: (name: string, { halves, games, sure }: Forfeits, jule: boolean) => {
      const lost = [
        halves > 0 && (halves === 1 ? `eine ${half(jule)}` : `${halves} ${half(jule)}n`),
        games > 0 && "das Spiel",
      ]
        .filter(Boolean)
        .join(" und ");
      if (!lost) return `${name} geht und verliert dadurch nichts.`;
      return `${name} ${sure ? `verliert damit ${lost}` : `kann damit ${lost} verlieren`}.${halves > 0 && games > 0 ? ` Ein Finale zählt als ${half(jule)}.` : ""}`;
    },
    owedSoFar: "Bisher offen",
    forLeaving: (sure: boolean): string => (sure ? "Fürs Gehen" : "Fürs Gehen, höchstens"),
    inAll: "Zusammen",
    leather: (jule: boolean) => `Mit Leder spielen: nur ${half(jule)}n notieren`,
    fromNextHalf: "(ab der nächsten)",
    hasLost: (final: boolean, jule: boolean): string => (final ? "hat das Finale" : `hat die ${half(jule)}`),
    cups: "Becher",
    others: "Ohne Becher",
    onScreen: "virtuell",
    newVirtual: "Eigener virtueller Becher",
    sharedWith: (names: string) => `mit ${names}`,
    typed: "tippen",
  },
  en: {
    die: (nth, face) => `Die ${nth}, ${face}: hold`,
    turnSixes: "Turn the sixes",
    turnBack: "Turn them back",
    stand: "Stand",
    standUnseen: "Stand without looking",
    takeBack: "Take back the Stand",
    leaveDark: "Leave it dark",
    ceremonies: { silence: "Schweigerunde", song: "Sangesrunde" },
    wigOn: { silence: "Wig on: Schweigerunde", song: "Wig on: Sangesrunde" },
    wigOff: "Wig off",
    report: "Report an offence",
    who: "Who was it?",
    roundsForLeaving: (count, sure) =>
      `And ${sure ? "" : "at most "}${count === 1 ? "a round" : `${count} rounds`} of drinks.`,
    offences: { talking: "Talked", notSinging: "Did not sing", title: "Forgot a title", lustwurf: "Lustwurf" },
    rulings: { upheld: "Fine", barred: "No fine: Lex Pressesprecher", pardoned: "Fine waived" },
    undo: (name, _, from) => ({
      correct: `Move the Strich back from ${name} to ${from}`,
      strike: `Undo ${name}'s Strich`,
      throw: `Undo ${name}'s throw`,
      stand: `Undo ${name}'s Stand`,
      leave: `Bring ${name} back to the table`,
      call: `Undo ${name}'s call`,
      concede: `Undo ${name}'s lost half`,
    }),
    redo: (name) => ({
      correct: `Move the Strich to ${name} after all`,
      strike: `Redo ${name}'s Strich`,
      throw: `Redo ${name}'s throw`,
      stand: `Redo ${name}'s Stand`,
      leave: `${name} leaves after all`,
      call: `Redo ${name}'s call`,
      concede: `Redo ${name}'s lost half`,
    }),
    typeLifted: "Cup up: what is under it?",
    erase: "Erase the last die",
    badLink: "This link opens no table. Ask the host for the QR code, and scan it again.",
    widowGone: "Witwe Scholz has gone home, and taken her wig.",
    reportedBy: (name) => `reported by ${name}`,
    reportedByHost: "reported by the host",
    seenByHub: "seen by Knobelbecher",
    forfeits(name, { halves, games, sure }) {
      const lost = [halves > 0 && (halves === 1 ? "a half" : `${halves} halves`), games > 0 && "the game"]
        .filter(Boolean)
        .join(" and ");
      if (!lost) return `${name} leaves, and loses nothing by it.`;
      return `${name} ${sure ? "loses" : "may lose"} ${lost} by it.${halves > 0 && games > 0 ? " A final counts as a half." : ""}`;
    },
    owedSoFar: "Owed so far",
    forLeaving: (sure) => (sure ? "For leaving" : "For leaving, at most"),
    inAll: "In all",
    leather: () => "Play with leather: note only the halves",
    fromNextHalf: "(from the next one)",
    hasLost: (final) => (final ? "lost the final" : "lost the half"),
    cups: "Cups",
    others: "Without a cup",
    onScreen: "virtual",
    newVirtual: "Own virtual cup",
    sharedWith: (names) => `with ${names}`,
    typed: "keypad",
  },
});
