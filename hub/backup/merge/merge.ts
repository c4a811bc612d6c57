// Taking in another laptop's backup. The joined club changes places with this one as a restored one does.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";
import type { Answer, FileReport, MergeReport, Question } from "../../api/merge.ts";
import { refuse } from "../../api/problems.ts";
import { CUPS_FILE } from "../../cups/registry.ts";
import { ifPossible, writeSafely } from "../../files/safe-write.ts";
import { SETTINGS_FILE } from "../../files/settings.ts";
import { readStored, storedText } from "../../files/stored.ts";
import { madeAt } from "../archive.ts";
import { RECEIPT_FILE } from "../receipt.ts";
import { remove, stageClub } from "../restore.ts";
import { changesOf, isAsBefore } from "./changes.ts";
import { writeJoined } from "./files.ts";
import { type Joined, joinClubs } from "./join.ts";
import { journalsOf, readSide, type Side } from "./side.ts";
import { receiptOf, withoutMerge } from "./take-back.ts";
import { withBackup } from "./unpacked.ts";
import { inBoth, questionOf } from "./words.ts";

const KEPT_FOLDER = "before-merge";

const nameOf = ({ folder }: Side) => readStored(folder, SETTINGS_FILE)?.identity?.name ?? null;

/** A club keeps its hub's id through every backup. A folder in which no hub has run yet has none. */
function isOneClub(ours: Side, theirs: Side): boolean {
  const [here, there] = [ours, theirs].map(({ folder }) => readStored(folder, CUPS_FILE)?.hub);
  const uids = new Set([...ours.evenings.keys(), ...ours.entries.map(({ uid }) => uid)]);
  return here && there
    ? here === there
    : [...theirs.evenings.values(), ...theirs.entries].some(({ uid }) => uids.has(uid));
}

/** A club without a name is known by its first members. */
function called(side: Side): Texts {
  const name = nameOf(side);
  const members = [...side.members.values()]
    .slice(0, 3)
    .map((member) => member.name)
    .join(", ");
  if (name) return { de: `„${name}“`, en: `"${name}"` };
  return members
    ? { de: `der Club von ${members}`, en: `the club of ${members}` }
    : { de: "ein Club ohne Namen", en: "a club without a name" };
}

function anotherClub(ours: Side, theirs: Side): Refused {
  const [here, there] = [called(ours), called(theirs)];
  const de = `In der Datei steht ein anderer Club: ${there.de}. Hier ist ${here.de}. Es wurde nichts verändert. Ein neuer Laptop bekommt einen Club, indem er dessen Sicherung zurückspielt.`;
  const en = `The file holds another club: ${there.en}. Here is ${here.en}. Nothing was changed. A new laptop gets a club by restoring its backup.`;
  return new Refused({ de, en }, "anotherClub", 409);
}

/** The club before the last merge is kept for taking that back, and any older one is cleared away. */
function stageJoined(data: string, joined: Joined, made?: string): void {
  const folder = join(data, KEPT_FOLDER);
  const older = (existsSync(folder) ? readdirSync(folder) : [])
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => b - a);
  const kept = (older[0] ?? 0) + 1;
  for (const number of older.slice(1)) ifPossible(() => remove(join(folder, String(number))));
  stageClub(data, (club) => {
    const leaving = [...writeJoined(joined, data, club), RECEIPT_FILE.file];
    if (made)
      writeSafely(join(club, RECEIPT_FILE.file), storedText(RECEIPT_FILE, { made, kept, ...receiptOf(joined) }));
    return { kept: join(KEPT_FOLDER, String(kept)), leaving };
  });
}

export interface Asked {
  readonly answers: Readonly<Record<string, Answer>>;
  readonly preview: boolean;
}

/** It is `done`, and waits for the swap, only if every question has its answer and there is something to take in. */
export function stageMerge(data: string, zip: Uint8Array, { answers, preview }: Asked): MergeReport {
  const ours = readSide(data);
  return withBackup(data, zip, ours, (theirs) => {
    if (!isOneClub(ours, theirs)) throw anotherClub(ours, theirs);
    const questions: Question[] = [];
    let isSettled = true;
    const joined = joinClubs(ours, theirs, (id, doubt, usual) => {
      const question = questionOf(id, doubt, usual, [ours, theirs]);
      const given = question.answers.find(({ answer }) => answer === answers[id])?.answer;
      questions.push(question);
      isSettled &&= given !== undefined;
      return given ?? usual;
    });
    const { leftOut } = joined;
    const [changes, made] = [changesOf(joined), madeAt(zip)];
    const nothingNew = questions.length === 0 && isAsBefore(joined, changes);
    const done = !preview && isSettled && !nothingNew;
    if (done) stageJoined(data, joined, made);
    return {
      changes,
      questions,
      leftOut: leftOut ? inBoth([theirs], (words) => words.evening(leftOut)) : null,
      nothingNew,
      done,
    };
  });
}

export function stageTakingBack(data: string): void {
  const receipt = readStored(data, RECEIPT_FILE);
  const kept = receipt && join(data, KEPT_FOLDER, String(receipt.kept));
  if (!kept || !existsSync(kept)) throw refuse("noMerge");
  const now = readSide(data);
  stageJoined(data, withoutMerge(now, readSide(kept, journalsOf(now)), receipt));
}

function comparedWith(theirs: Side, ours: Side): FileReport["here"] {
  const sameClub = isOneClub(ours, theirs);
  const nobody = { ...theirs, evenings: new Map(), entries: [], members: new Map(), facts: ours.facts };
  const joined = joinClubs(sameClub ? theirs : nobody, ours, (_, { kind }) =>
    kind.endsWith("Twice") ? "both" : "file",
  );
  const { leftOut } = joined;
  if (leftOut) joined.evenings.set(leftOut.uid, leftOut);
  const lacking = changesOf(joined, { withOld: false }).filter(({ kind }) => kind !== "renumbered");
  return { club: nameOf(ours), sameClub, lacking };
}

/** Whose backup it is, and what restoring it would set aside. A damaged club cannot say, and is what a restore is for. */
export function lookAt(data: string, zip: Uint8Array): FileReport {
  const ours = ifPossible(() => readSide(data));
  return withBackup(data, zip, ours, (theirs) => {
    const here = (ours && ifPossible(() => comparedWith(theirs, ours))) ?? null;
    return { club: nameOf(theirs), made: madeAt(zip), evenings: theirs.evenings.size, here };
  });
}
