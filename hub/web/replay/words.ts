import type { Voice } from "../../../shared/words/language.ts";
import { halfName } from "../../../shared/words/results.ts";
import type { RoundSummary, Wording } from "../../api/replay.ts";
import { screenVoice } from "../identity/identity.ts";
import { wordsIn } from "../kit/language.ts";

export const words = wordsIn({
  de: {
    title: "Videobeweis",
    game: (game: number) => `Spiel ${game}`,
    round: (number: number) => `Wurfrunde ${number}`,
    close: "Schließen",
    void: "Ungültig",
    dark: "dunkel",
    throws: (name: string) => `${name} würfelt.`,
    holds: (name: string, dice: string) => `${name} hält ${dice} und würfelt weiter.`,
    turns: (name: string) => `${name} dreht Sechsen und würfelt weiter.`,
    staysDark: "Der Wurf bleibt dunkel.",
    lifts: (name: string) => `${name} hebt den Becher.`,
    breaksTie: (name: string) => `Stechen: ${name} würfelt.`,
    last: "Letzte Wurfrunde zeigen",
    earlier: "Frühere Wurfrunden",
    more: "Noch frühere",
    none: "Noch ist keine Wurfrunde zu Ende gespielt.",
    step: (step: number, steps: number) => `Schritt ${step} von ${steps}`,
    back: "Zurück",
    next: "Weiter",
    play: "Abspielen",
    pause: "Anhalten",
    end: "Videobeweis beenden",
    check: "Alle Würfel prüfen",
    checking: "Rechne nach …",
    checkHow: "Dieses Gerät rechnet selbst jeden Wurf des Abends aus dem Spielprotokoll nach.",
    allGood: "Jeder Würfel stimmt.",
    rolledGood: "Jeder elektronische Würfel stimmt.",
    bad: "Die Würfel stimmen nicht.",
    counts: (proved: number, voided: number) => `Nachgerechnete Würfe: ${proved}. Ungültige: ${voided}. Keiner fehlt.`,
    typed: (count: number) => `Eingetippte Würfe, die nichts beweisen: ${count}.`,
    refusedAt: (table: string, line: number) => `Tisch ${table}, Zeile ${line}:`,
    otherSeed: "Das Protokoll gehört nicht zu dem Prüfcode, der am Abend zu sehen war.",
    fingerprint: "Prüfcode der Würfel",
    promise: "Er steht seit Beginn des Abends fest. Danach rechnet in der Kasse jedes Handy alle Würfe damit nach.",
    seenHere: "Genau diesen hat dieses Gerät während des Abends gesehen.",
    compare: "Vergleiche ihn mit dem, der am Abend im Menü des Tisches stand.",
  },
  en: {
    title: "Video referee",
    game: (game) => `Game ${game}`,
    round: (number) => `Round ${number}`,
    close: "Close",
    void: "Void",
    dark: "dark",
    throws: (name) => `${name} throws.`,
    holds: (name, dice) => `${name} holds ${dice} and throws again.`,
    turns: (name) => `${name} turns sixes and throws again.`,
    staysDark: "The throw stays dark.",
    lifts: (name) => `${name} lifts the cup.`,
    breaksTie: (name) => `Tie-break: ${name} throws.`,
    last: "Replay the last round",
    earlier: "Earlier rounds",
    more: "Still earlier",
    none: "No round has been played out yet.",
    step: (step, steps) => `Step ${step} of ${steps}`,
    back: "Back",
    next: "Next",
    play: "Play",
    pause: "Pause",
    end: "End the replay",
    check: "Check every die",
    checking: "Recomputing …",
    checkHow: "This device itself recomputes each throw of the evening from the game record.",
    allGood: "Every die is right.",
    rolledGood: "Every electronic die is right.",
    bad: "The dice are not right.",
    counts: (proved, voided) => `Throws recomputed: ${proved}. Void: ${voided}. None is missing.`,
    typed: (count) => `Throws typed in, which prove nothing: ${count}.`,
    refusedAt: (table, line) => `Table ${table}, line ${line}:`,
    otherSeed: "The record does not belong to the check code that was shown during the evening.",
    fingerprint: "Check code of the dice",
    promise: "It was fixed as the evening began. Afterwards any phone can recompute every throw with it, on the tab.",
    seenHere: "This device saw the very same during the evening.",
    compare: "Compare it with the one that stood in the table’s menu.",
  },
});

export function voiceOf({ rules, labels }: Wording): Voice {
  return screenVoice(rules, (player) => labels.find(([name]) => name === player)?.[1] ?? player);
}

export function halfTitle(voice: Voice, { game, half, final }: RoundSummary): string {
  return `${words.value.game(game)} · ${halfName(voice, half, final)}`;
}
