import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import { ANSWERS, type Answer, type MergeReport, type Question } from "../../api/merge.ts";
import { MAX_BACKUP_BYTES } from "../../backup/archive.ts";
import { backUp } from "../../backup/back-up.ts";
import { type Asked, stageMerge, stageTakingBack } from "../../backup/merge/merge.ts";
import { swap } from "../../backup/restore.ts";
import { HUB_FILE } from "../../files/data-folder.ts";
import { readGivenFile } from "../../files/text/read.ts";
import { hubOn, inFiles } from "../data-folder.ts";
import { print, say } from "../language.ts";
import { printChanges } from "../merge-report.ts";
import { DATA_OPTION, invalid, misused, takes } from "../options.ts";
import { confirm, isAttended, question } from "../questions.ts";

interface Flags {
  data: string;
  preview?: true;
  pick?: Picked[];
  undo?: true;
}

/** For the question of that number, or without one for all that take the answer. */
interface Picked {
  readonly number?: number;
  readonly answer: Answer;
}

const REOPENING_MS = 30_000;

function parsePick(text: string, earlier: Picked[] = []): Picked[] {
  const [, number, word] = /^(?:(\d+)=)?(\w+)$/.exec(text) ?? [];
  const answer = ANSWERS.find((one) => one === word);
  if (answer) return [...earlier, { number: number ? Number(number) : undefined, answer }];
  const all = ANSWERS.join(", ");
  throw invalid({ de: `Es gehen ${all}, auch als 2=file.`, en: `It is one of ${all}, also as 2=file.` });
}

function checkPicks(picks: readonly Picked[], questions: readonly Question[]): void {
  for (const { number, answer } of picks) {
    if (number === undefined || questions[number - 1]?.answers.some((one) => one.answer === answer)) continue;
    throw new Refused({
      de: `Es gibt keine Frage ${number} mit der Antwort ${answer}. --preview zeigt die Fragen. Es wurde nichts verändert.`,
      en: `There is no question ${number} with the answer ${answer}. --preview shows the questions. Nothing was changed.`,
    });
  }
}

async function answerTo({ subject, answers, usual }: Question, number: number, flags: Flags): Promise<Answer> {
  const fitting = (flags.pick ?? []).filter((pick) => answers.some(({ answer }) => answer === pick.answer));
  let chosen = (fitting.findLast((pick) => pick.number === number) ?? fitting.findLast((pick) => !pick.number))?.answer;
  if (flags.preview || !isAttended()) chosen ??= usual;
  console.log(`\n${number}. ${say(subject)}`);
  for (const { answer, text } of answers) console.log(`  ${answer === chosen ? "*" : " "} ${answer}  ${say(text)}`);
  while (!chosen) {
    const typed = (await question(`${answers.map(({ answer }) => answer).join(" / ")} [${usual}]: `)).trim() || usual;
    chosen = answers.find(({ answer }) => answer.startsWith(typed.toLowerCase()))?.answer;
  }
  return chosen;
}

function printReport({ changes, leftOut, nothingNew }: MergeReport): void {
  if (changes.length > 0) print({ de: "Die Datei bringt:", en: "The file adds:" });
  else if (nothingNew) print({ de: "In der Datei steht nichts Neues.", en: "The file holds nothing new." });
  printChanges(changes);
  if (leftOut)
    print({
      de: `In der Datei läuft noch: ${leftOut.de}. Er kommt mit einer späteren Datei, wenn er dort abgeschlossen ist.`,
      en: `Still open in the file: ${leftOut.en}. It comes with a later file, once it is closed there.`,
    });
}

async function takeIn(merge: (asked: Asked) => MergeReport | Promise<MergeReport>, flags: Flags): Promise<void> {
  const answers: Record<string, Answer> = {};
  let report = await merge({ answers, preview: true });
  checkPicks(flags.pick ?? [], report.questions);
  printReport(report);
  while (!report.done && !report.nothingNew) {
    for (const one of report.questions) answers[one.id] ??= await answerTo(one, Object.keys(answers).length + 1, flags);
    if (flags.preview) break;
    if (isAttended()) await confirm({ de: "Übernehmen? [j/N]", en: "Take it in? [y/N]" });
    report = await merge({ answers, preview: false });
  }
  if (report.questions.length > 0 && !isAttended())
    print({
      de: "\nEs gilt, was einen * hat. Anders wählt zum Beispiel --pick 1=file.",
      en: "\nWhat has a * holds. To choose otherwise, give for instance --pick 1=file.",
    });
  if (report.done)
    print({
      de: "Übernommen. knobel merge --undo nimmt das zurück.",
      en: "Taken in. knobel merge --undo takes that back.",
    });
}

/** A data folder does for a backup, so that what a restore has set aside can be taken in again. */
function zipOf(file: string): Uint8Array<ArrayBuffer> {
  const isClub = statSync(file, { throwIfNoEntry: false })?.isDirectory() && existsSync(join(file, HUB_FILE.file));
  return isClub
    ? backUp(file, { withTonight: true, now: Date.now() }).zip
    : (readGivenFile(file, MAX_BACKUP_BYTES) as Buffer<ArrayBuffer>);
}

/** Without a zip it takes the last one back. A hub that is running does it itself. */
async function merge(zip: Uint8Array<ArrayBuffer> | undefined, flags: Flags): Promise<void> {
  const { data } = flags;
  const ask = await hubOn(data);
  if (!ask)
    return inFiles(data, async () => {
      if (zip) await takeIn((asked) => stageMerge(data, zip, asked), flags);
      else stageTakingBack(data);
      swap(data);
    });
  const file = zip && (await ask("POST /api/backup/file", zip)).file;
  if (file) await takeIn((asked) => ask("POST /api/merge", { file, ...asked }), flags);
  else await ask("POST /api/merge/undo");
  // The hub starts anew, and the next command is to find the joined club.
  for (let waitedMs = 0; waitedMs < REOPENING_MS; waitedMs += await sleep(100, 100)) {
    const state = await ask("GET /api/backup").catch(() => undefined);
    if (state && !state.reopening) return;
  }
}

async function run(file: string | undefined, flags: Flags, command: Command): Promise<void> {
  const { data, undo = false } = flags;
  if (undo === (file !== undefined))
    misused(command, { de: "Nenne entweder eine Datei oder --undo.", en: "Give either a file or --undo." });
  if (!existsSync(join(data, HUB_FILE.file)))
    throw new Refused({
      de: `In ${data} liegt kein Club. Nenne seinen Ordner mit --data. Auf einen neuen Laptop holt ihn knobel restore.`,
      en: `There is no club in ${data}. Name its folder with --data. On a new laptop, knobel restore brings it.`,
    });
  await merge(file === undefined ? undefined : zipOf(file), flags);
  if (undo) print({ de: "Die letzte Übernahme ist zurückgenommen.", en: "The last merge is taken back." });
}

export function define(command: Command): void {
  takes(command, {
    "[file]": { de: "die Sicherung des anderen Laptops", en: "the other laptop's backup" },
    ...DATA_OPTION,
    "--preview": { de: "nur zeigen, was dazukäme", en: "only show what would be added" },
    "--pick <answer>": {
      de: "here, file, once oder both: für alle Fragen, oder als 2=file für eine",
      en: "here, file, once or both: for all questions, or as 2=file for one",
      parse: parsePick,
    },
    "--undo": {
      de: "die letzte Übernahme zurücknehmen",
      en: "take the last merge back",
      conflicts: ["preview", "pick"],
    },
  }).action(run);
}
