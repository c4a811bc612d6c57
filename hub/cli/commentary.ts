// The referee's verdict for people to read.

import type { ProofSummary } from "../../shared/record/proof.ts";
import type { RecordEvent } from "../../shared/record/reading.ts";
import type { RecordVerdict } from "../../shared/record/verdict.ts";
import type { Verdict } from "../../shared/rules/event.ts";
import type { Rules } from "../../shared/rules/switches.ts";
import { plainVoice, type Texts, type Voice } from "../../shared/words/language.ts";
import { halfName } from "../../shared/words/results.ts";
import { chipsText, reasonText } from "../../shared/words/verdict.ts";
import { language, say } from "./language.ts";

const REMARKS = { title: "Titel", wig: "Perücke", fine: "Strafe" };

function sentenceOf(event: Exclude<RecordEvent, Verdict>): Texts | undefined {
  switch (event.type) {
    case "draw":
      return {
        de: `${event.starter} hat den höchsten Würfel und fängt an.`,
        en: `${event.starter} has the highest die and starts.`,
      };
    case "half":
      return {
        de: `${event.loser} verliert ${event.final ? "das Finale" : "die Hälfte"}${event.forfeit ? " kampflos" : ""}.`,
        en: `${event.loser} ${event.forfeit ? "forfeits" : "loses"} the ${event.final ? "final" : "half"}.`,
      };
    case "game":
      return { de: `${event.loser} verliert das Spiel.`, en: `${event.loser} loses the game.` };
    case "honecker":
      if (event.hattrick)
        return {
          de: `Kappenhattrick: ${event.player} behält die Kapp für den Abend.`,
          en: `Kappenhattrick: ${event.player} keeps the Kapp for the evening.`,
        };
      return {
        de: `Honecker von ${event.player}${event.kapp === event.player ? "" : `; ${event.kapp} behält die Kapp`}.`,
        en: `Honecker by ${event.player}${event.kapp === event.player ? "" : `; ${event.kapp} keeps the Kapp`}.`,
      };
    case "lustwurf":
      return { de: `Lustwurf von ${event.player}.`, en: `Lustwurf by ${event.player}.` };
    case "widow":
      return { de: `${event.player} ist Witwe Scholz.`, en: `${event.player} is Witwe Scholz.` };
    case "seated":
      return { de: `${event.player} setzt sich dazu.`, en: `${event.player} sits down.` };
    case "left":
      return { de: `${event.player} geht.`, en: `${event.player} leaves.` };
    case "conceded":
      return { de: `${event.player} gibt auf.`, en: `${event.player} concedes.` };
    case "finished":
      return {
        de: `Der Tisch ist fertig.${event.open ? ` ${event.open.player} bekommt die offenen Striche: ${event.open.strikes}.` : ""}`,
        en: `The table has finished.${event.open ? ` ${event.open.player} takes its open Striche: ${event.open.strikes}.` : ""}`,
      };
    case "corrected":
      return {
        de: `Strich ${event.half + 1} geht von ${event.from} an ${event.to}.`,
        en: `Strich ${event.half + 1} goes from ${event.from} to ${event.to}.`,
      };
    case "remark":
      return {
        de: `${REMARKS[event.about]} von ${event.player}: ${event.text}.`,
        en: `${event.player}'s ${event.about}: ${event.text}.`,
      };
    case "schockOut":
    case "calledOff":
      return undefined;
  }
}

const INDENT = " ".repeat(6);

/** The course of an evening, a round a line, under a heading for each half. */
export class Commentary {
  readonly lines: string[] = [];
  private heading = "";
  private rounds = 0;
  /** What was seen during the round belongs under the heading that its verdict brings. */
  private during: string[] = [];

  hear(event: RecordEvent, rules: Rules): void {
    if (event.type === "round") {
      this.round(plainVoice(rules, language), event);
      return;
    }
    const sentence = sentenceOf(event);
    if (sentence) this.during.push(INDENT + say(sentence));
    if (event.type === "half" || event.type === "game" || event.type === "widow") this.flush();
  }

  flush(): void {
    for (const line of this.during.splice(0)) this.lines.push(line);
  }

  private round(voice: Voice, verdict: Verdict): void {
    const heading = say({
      de: `Spiel ${verdict.game}, ${halfName(voice, verdict.half, verdict.final)}`,
      en: `Game ${verdict.game}, ${halfName(voice, verdict.half, verdict.final).toLowerCase()}`,
    });
    if (heading !== this.heading) this.lines.push("", heading);
    this.heading = heading;
    this.flush();
    const piles = verdict.chips.flatMap(([player, chips]) => (chips > 0 ? `${player} ${chips}` : [])).join(", ");
    const number = `${++this.rounds}. `.padStart(INDENT.length);
    this.lines.push(`${number}${reasonText(voice, verdict)} ${chipsText(voice, verdict)} [${piles}]`);
  }
}

function counted(players: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const player of players) counts.set(player, (counts.get(player) ?? 0) + 1);
  const most = [...counts].sort((a, b) => b[1] - a[1]);
  return most.map(([player, count]) => `${player} ${count}`).join(", ") || say({ de: "keine", en: "none" });
}

function diceText({ fingerprint, proved, unproved, voided }: ProofSummary): Texts {
  if (fingerprint === null)
    return { de: "nicht geprüft: Das Protokoll enthält keinen Seed", en: "not verified: the record holds no seed" };
  return {
    de: `${unproved === 0 ? "geprüft" : "nicht geprüft"} (Würfe: ${proved} bewiesen, ${unproved} ohne Beweis, ${voided} ungültig)`,
    en: `${unproved === 0 ? "verified" : "not verified"} (throws: ${proved} proved, ${unproved} without proof, ${voided} void)`,
  };
}

export function summaryLines(verdict: RecordVerdict, proof?: ProofSummary): string[] {
  const forEvening = verdict.kappForEvening ? say({ de: ", für den Abend", en: ", for the evening" }) : "";
  const rows = [
    [say({ de: "Runden", en: "Rounds" }), String(verdict.rounds.length)],
    [say({ de: "Hälften verloren", en: "Lost halves" }), counted(verdict.halves)],
    [say({ de: "Spiele verloren", en: "Lost games" }), counted(verdict.games)],
    [say({ de: "Honecker", en: "Honeckers" }), verdict.kapp && counted(verdict.honeckers)],
    ["Kapp", verdict.kapp && verdict.kapp + forEvening],
    ["Witwe Scholz", verdict.widow],
    [say({ de: "Würfel", en: "Dice" }), proof && say(diceText(proof))],
    [say({ de: "Fingerabdruck", en: "Fingerprint" }), proof?.fingerprint],
  ] as const;
  return rows.flatMap(([label, value]) => (value ? `${label}:`.padEnd(say({ de: 18, en: 14 })) + value : []));
}
