// Small game records for tests. A slash between spaces stands for a line end.
import { referee } from "../../../shared/record/referee.ts";
import type { Verdict } from "../../../shared/rules/event.ts";

/** `table` is a preset, the players' one-letter names, and any house rules: "dementia ABC chips=5". */
export function small(table: string, ...rounds: string[]): string {
  const [preset, players = "", ...house] = table.split(" ");
  const header = [`rules: ${preset}`, `players: ${[...players].join(", ")}`];
  if (house.length > 0) header.push(`@house ${house.join(" ")}`);
  return [...header, ...rounds.flatMap((round) => round.split(" / "))].join("\n");
}

export function accepted(record: string) {
  const events = [];
  const judged = referee(record, (event) => events.push(event));
  if (!judged.ok) throw new Error(`Line ${judged.error.line}: ${judged.error.message}\n${record.slice(0, 2000)}`);
  const verdicts: Verdict[] = events.filter((event) => event.type === "round");
  const { verdict, position, proof } = judged;
  const chips = Object.values(verdict.rounds.at(-1)?.chips ?? {});
  const starter = position.round?.turns[0].player;
  return { ...verdict, verdict, position, proof, events, last: verdicts.at(-1), chips, starter };
}

export const judge = (table: string, ...rounds: string[]) => accepted(small(table, ...rounds));

export function errorOf(record: string) {
  const judged = referee(record);
  if (judged.ok) throw new Error(`Accepted:\n${record.slice(0, 2000)}`);
  return judged.error;
}

/** The message with which the record's last line, and no earlier one, is refused. */
export function refusal(table: string, ...rounds: string[]): string {
  const record = small(table, ...rounds);
  const { line, message } = errorOf(record);
  if (line !== record.split("\n").length) throw new Error(`Refused at line ${line} already: ${message}`);
  return message;
}

/** Opening rounds after which A has one chip and starts. */
export const OPEN2 = "A: 431 / B: 532";
export const OPEN3 = "A: 431 / B: 532 / C: 642";
/** Draws after which A starts. */
export const DRAW2 = "A: 6 / B: 2";
export const DRAW3 = "A: 6 / B: 2 / C: 1";
