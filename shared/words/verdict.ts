import type { Transfer, Verdict } from "../rules/event.ts";
import type { Texts, Voice } from "./language.ts";
import { chipCount, resultName } from "./results.ts";

/** The rule that decided who is lowest, in one sentence. */
export function reasonText(voice: Voice, verdict: Verdict): string {
  const loser = voice.call(verdict.loser);
  const rival = voice.call(verdict.reason.rival);
  const lowest = resultName(voice, verdict.lowest);
  const sentences = {
    lower: { de: `${loser} liegt mit ${lowest} ganz unten.`, en: `${loser} is lowest with ${lowest}.` },
    later: {
      de: `Mit is Schitt: ${loser} hat dasselbe wie ${rival} geworfen, nur später.`,
      en: `Mit is Schitt: ${loser} threw the same as ${rival}, but later.`,
    },
    moreThrows: {
      de: `Zweimal ${lowest}, aber ${loser} hat mehr Würfe gebraucht als ${rival}.`,
      en: `Both have ${lowest}, but ${loser} needed more throws than ${rival}.`,
    },
    collected: {
      de: `Zweimal ${lowest}, aber ${rival} aus der Hand und ${loser} gesammelt.`,
      en: `Both have ${lowest}, but ${rival} threw it by hand and ${loser} collected it.`,
    },
    koenigswurf: {
      de: `Königswurf: ${rival} schlägt ${loser} mit ${lowest} aus der Hand im letzten Wurf.`,
      en: `Königswurf: ${rival} beats ${loser} with ${lowest} by hand in the last throw.`,
    },
    tieBreak: {
      de: `${loser} verliert das Stechen mit ${lowest}.`,
      en: `${loser} loses the tie-break with ${lowest}.`,
    },
  };
  return sentences[verdict.reason.rule][voice.language];
}

function transferText(voice: Voice, { from, to, count, why }: Transfer): Texts {
  const chips = chipCount(voice, count);
  const giver = from === null ? null : voice.call(from);
  if (to === null) return { de: `${giver} legt ${chips} ab`, en: `${giver} discards ${chips}` };
  const [taker, isFine] = [voice.call(to), why === "lustwurf"];
  return {
    de: `${taker} nimmt ${chips} ${giver === null ? "aus dem Stock" : `von ${giver}`}${isFine ? " für den Lustwurf" : ""}`,
    en: `${taker} takes ${chips} from ${giver ?? "the stock"}${isFine ? " for the Lustwurf" : ""}`,
  };
}

/** Which chips moved, and whose throw set their number. */
export function chipsText(voice: Voice, verdict: Verdict): string {
  const { language, call } = voice;
  const [result, winner, loser] = [resultName(voice, verdict.best), call(verdict.winner), call(verdict.loser)];
  const best = { de: `${result} von ${winner}`, en: `${result} by ${winner}` }[language];
  if (verdict.transfers.some(({ why }) => why === "schockOut")) {
    const all = chipCount(voice, Math.max(...verdict.chips.map(([, chips]) => chips)));
    return { de: `${best}: ${loser} nimmt alle ${all}.`, en: `${best}: ${loser} takes all ${all}.` }[language];
  }
  const moved = verdict.transfers.filter(({ why }) => why !== "lastHolder");
  return `${best}: ${moved.map((transfer) => transferText(voice, transfer)[language]).join(", ")}.`;
}
