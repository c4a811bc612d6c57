import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import { ANSWERS, type Answer, type MergeReport, type Question } from "../../api/merge.ts";
import { MAX_BACKUP_BYTES } from "../../backup/archive.ts";
import { backUp } from "../../backup/back-up.ts";
import { type Asked, stageMerge, stageTakingBack } from "../../backup/merge/merge.ts";
import { swap } from "../../backup/restore.ts";
import { HUB_FILE, lockDataFolder, readRunning } from "../../files/data-folder.ts";
import { readGivenFile } from "../../files/text/read.ts";
import { CANCELLED, question } from "../../flash/questions.ts";
import { askHub, whenReopened } from "../ask-hub.ts";
import { language, say } from "../language.ts";
import { agrees, isAttended, printChanges } from "../merge-report.ts";
import { dataOption } from "../options.ts";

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

function parsePick(text: string, earlier: Picked[] = []): Picked[] {
  const [, number, word] = /^(?:(\d+)=)?(\w+)$/.exec(text) ?? [];
  const answer = ANSWERS.find((one) => one === word);
  if (answer) return [...earlier, { number: number ? Number(number) : undefined, answer }];
  const all = ANSWERS.join(", ");
  throw new InvalidArgumentError(
    say({ de: `Es gehen ${all}, auch als 2=file.`, en: `It is one of ${all}, also as 2=file.` }),
  );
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
  console.log(`\n${number}. ${subject[language]}`);
  for (const { answer, text } of answers)
    console.log(`  ${answer === chosen ? "*" : " "} ${answer}  ${text[language]}`);
  while (!chosen) {
    const typed = (await question(`${answers.map(({ answer }) => answer).join(" / ")} [${usual}]: `)).trim() || usual;
    chosen = answers.find(({ answer }) => answer.startsWith(typed.toLowerCase()))?.answer;
  }
  return chosen;
}

function printReport({ changes, leftOut, nothingNew }: MergeReport): void {
  if (changes.length > 0) console.log(say({ de: "Die Datei bringt:", en: "The file adds:" }));
  else if (nothingNew) console.log(say({ de: "In der Datei steht nichts Neues.", en: "The file holds nothing new." }));
  printChanges(changes);
  if (leftOut)
    console.log(
      say({
        de: `In der Datei läuft noch: ${leftOut.de}. Er kommt mit einer späteren Datei, wenn er dort abgeschlossen ist.`,
        en: `Still open in the file: ${leftOut.en}. It comes with a later file, once it is closed there.`,
      }),
    );
}

async function takeIn(merge: (asked: Asked) => MergeReport | Promise<MergeReport>, flags: Flags): Promise<void> {
  const answers: Record<string, Answer> = {};
  let report = await merge({ answers, preview: true });
  checkPicks(flags.pick ?? [], report.questions);
  printReport(report);
  while (!report.done && !report.nothingNew) {
    for (const one of report.questions) answers[one.id] ??= await answerTo(one, Object.keys(answers).length + 1, flags);
    if (flags.preview) break;
    if (isAttended() && !(await agrees(say({ de: "Übernehmen?", en: "Take it in?" })))) throw new Refused(CANCELLED);
    report = await merge({ answers, preview: false });
  }
  if (report.questions.length > 0 && !isAttended())
    console.log(
      say({
        de: "\nEs gilt, was einen * hat. Anders wählt zum Beispiel --pick 1=file.",
        en: "\nWhat has a * holds. To choose otherwise, give for instance --pick 1=file.",
      }),
    );
  if (report.done)
    console.log(
      say({
        de: "Übernommen. knobel merge --undo nimmt das zurück.",
        en: "Taken in. knobel merge --undo takes that back.",
      }),
    );
}

/** A data folder does for a backup, so that what a restore has set aside can be taken in again. */
function zipOf(file: string): Uint8Array<ArrayBuffer> {
  const isClub = statSync(file, { throwIfNoEntry: false })?.isDirectory() && existsSync(join(file, HUB_FILE.file));
  return isClub
    ? backUp(file, { withTonight: true, now: Date.now() }).zip
    : (readGivenFile(file, MAX_BACKUP_BYTES) as Buffer<ArrayBuffer>);
}

/** Without a zip it takes the last one back. A hub that is running does it itself. */
async function run(zip: Uint8Array<ArrayBuffer> | undefined, flags: Flags): Promise<void> {
  const { data } = flags;
  const running = await readRunning(data);
  if (running) {
    const file = zip && (await askHub(data, running, "POST /api/backup/file", zip)).file;
    if (file) await takeIn((asked) => askHub(data, running, "POST /api/merge", { file, ...asked }), flags);
    else await askHub(data, running, "POST /api/merge/undo");
    return whenReopened(data, running);
  }
  const unlock = await lockDataFolder(data);
  try {
    // One that a power cut interrupted.
    swap(data);
    if (zip) await takeIn((asked) => stageMerge(data, zip, asked), flags);
    else stageTakingBack(data);
    swap(data);
  } finally {
    await unlock();
  }
}

export function define(command: Command): void {
  command
    .argument("[file]", say({ de: "die Sicherung des anderen Laptops", en: "the other laptop's backup" }))
    .addOption(dataOption())
    .option("--preview", say({ de: "nur zeigen, was dazukäme", en: "only show what would be added" }))
    .option(
      "--pick <answer>",
      say({
        de: "here, file, once oder both: für alle Fragen, oder als 2=file für eine",
        en: "here, file, once or both: for all questions, or as 2=file for one",
      }),
      parsePick,
    )
    .addOption(
      new Option("--undo", say({ de: "die letzte Übernahme zurücknehmen", en: "take the last merge back" })).conflicts([
        "preview",
        "pick",
      ]),
    )
    .action(async (file: string | undefined, flags: Flags) => {
      const { data, undo = false } = flags;
      if (undo === (file !== undefined))
        command.error(say({ de: "Nenne entweder eine Datei oder --undo.", en: "Give either a file or --undo." }));
      if (!existsSync(join(data, HUB_FILE.file)))
        throw new Refused({
          de: `In ${data} liegt kein Club. Nenne seinen Ordner mit --data. Auf einen neuen Laptop holt ihn knobel restore.`,
          en: `There is no club in ${data}. Name its folder with --data. On a new laptop, knobel restore brings it.`,
        });
      await run(file === undefined ? undefined : zipOf(file), flags);
      if (undo)
        console.log(say({ de: "Die letzte Übernahme ist zurückgenommen.", en: "The last merge is taken back." }));
    });
}
