import type { LeftOut, ReadSheet } from "../../api/import.ts";
import { LIMITS } from "../../api/limits.ts";
import type { Import } from "../../books/cash-book/entry.ts";
import { serveJobs } from "../../runtime/workers.ts";
import { readFile } from "./file.ts";
import { gridOf } from "./grid.ts";
import { nearAmong } from "./near.ts";
import { keyOf, type Reading, type Result, readResults } from "./results.ts";
import { MOST_QUESTIONS } from "./table.ts";
import { unreadable } from "./unreadable.ts";

/** A spelling is offered the near ones among the roster, and among the file's more frequent ones. */
function packed(results: readonly Result[], roster: readonly string[]): Omit<ReadSheet, "leftOut"> {
  const people = new Map<string, { spelling: string; at: number; count: number }>();
  const rows = results.map(({ day, spelling, games, lost }): Import["results"][number] => {
    const person = people.get(keyOf(spelling)) ?? { spelling, at: people.size, count: 0 };
    people.set(keyOf(spelling), person);
    // "Anna" is kept rather than "Anna." or one in letters of full width.
    if (Buffer.byteLength(spelling) < Buffer.byteLength(person.spelling)) person.spelling = spelling;
    person.count++;
    return [day, person.at, games, lost];
  });
  if (people.size > LIMITS.members)
    throw unreadable({
      de: `Mehr als ${LIMITS.members} Namen gehen nicht.`,
      en: `A file may have ${LIMITS.members} names.`,
    });
  const members = new Set(roster.map(keyOf));
  const spellings = [...people.values()].map(({ spelling, count }) => {
    const commoner = [...people.values()].filter((other) => other.count > count).map((other) => other.spelling);
    const known = [...roster, ...commoner.filter((one) => !members.has(keyOf(one)))];
    return { spelling, suggestions: nearAmong(known, spelling) };
  });
  return { spellings, results: JSON.stringify(rows) };
}

/** Past a hundred of a kind in a sheet, one line gives the range in which the rest lie. */
function listed(leftOut: readonly LeftOut[]): LeftOut[] {
  const all = [...new Map(leftOut.map((one) => [`${one.cell} ${one.text}`, one])).values()];
  return [...new Set(all.map(({ why }) => why))].flatMap((why) => {
    const own = all.filter((one) => one.why === why);
    const [next, last] = [own[100], own.at(-1)];
    if (!next || next === last) return own;
    return [...own.slice(0, 100), { ...next, cell: `${next.cell}-${last?.cell}`, text: `+${own.length - 100}` }];
  });
}

export const JOBS = {
  async read({ content, withGrids, ...reading }: Reading & { content: string; withGrids: boolean }) {
    const { findings, results } = readResults(await readFile(Buffer.from(content, "base64")), reading);
    const leftOut = findings.flatMap((found) => (found.rows.length > 0 ? listed(found.leftOut) : []));
    const shown = withGrids ? findings.filter(({ rows }) => rows.length > 0) : [];
    return {
      sheet: { ...packed(results, reading.roster), leftOut } satisfies ReadSheet,
      questions: findings.flatMap(({ questions }) => [...questions.values()]).slice(0, MOST_QUESTIONS),
      grids: shown.map((found) => gridOf(found, shown.length)),
    };
  },
};

export default serveJobs(JOBS);
