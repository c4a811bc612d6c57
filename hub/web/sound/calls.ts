// Results called aloud, by a voice that the device has without the internet.

import { diceOf } from "../../../shared/rules/position.ts";
import { resultOfTurn } from "../../../shared/rules/result.ts";
import { chipCount, resultName } from "../../../shared/words/results.ts";
import type { TableView } from "../../api/table.ts";
import { turnsBetween } from "../../domain/moves-seen.ts";
import { language, say } from "../kit/language.ts";
import { decided } from "../scene/lying.ts";
import { voiceOf } from "../scene/table.ts";

export function offlineVoice(): SpeechSynthesisVoice | undefined {
  return window.speechSynthesis
    ?.getVoices()
    .find(({ localService, lang }) => localService && lang.startsWith(language.value));
}

/** Each turn that has ended with open dice, and who takes the Deckel. */
function callBetween(before: TableView, after: TableView): string {
  const voice = voiceOf(after);
  const ended = turnsBetween(before, after).filter(({ turn }) => turn.step === "done" && !diceOf(turn).includes(0));
  // A table says "six four two", not "six hundred and forty-two".
  const spoken = (name: string) => name.replace(/\d{3}/, (digits) => [...digits].join(" "));
  const results = ended.map(
    ({ turn }) => `${voice.call(turn.player)}: ${spoken(resultName(voice, resultOfTurn(voice.rules, turn)))}.`,
  );
  const round = ended.length > 0 && (after.outcome?.entry ?? 0) > before.entry ? decided(after, "round") : undefined;
  const taken = round?.transfers.reduce(
    (sum, { to, why, count }) => sum + (to === round.loser && why !== "lastHolder" ? count : 0),
    0,
  );
  if (!round || !taken) return results.join(" ");
  const [name, chips] = [voice.call(round.loser), chipCount(voice, taken)];
  return [...results, say({ de: `${name} nimmt ${chips}.`, en: `${name} takes ${chips}.` })].join(" ");
}

/** A new call cuts the last one short. */
export function callAloud(before: TableView, after: TableView): void {
  const [text, voice] = [callBetween(before, after), offlineVoice()];
  if (!text || !voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 1.1 }));
}
