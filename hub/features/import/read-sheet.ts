// From a sheet to its evenings, by way of its tables, their headings and their columns.

import type { Reason } from "../../api/import.ts";
import { type Block, blocksOf, loneDate } from "./blocks.ts";
import { columnsOf, type IsMember } from "./columns.ts";
import { isDate } from "./days.ts";
import { type Evening, eveningsOf, isCounted, isLong } from "./evenings.ts";
import { doubtAbout, shareGames, weighEvenings, weighPlayers } from "./evidence.ts";
import type { Findings } from "./findings.ts";
import { tablesOf } from "./table.ts";
import { CURRENCY } from "./vocabulary.ts";

function readBlock(block: Block, isAlone: boolean, isMember: IsMember): Evening[] {
  const { table, heading, rows } = block;
  const { chosen, sheet } = table.found;
  const leave = (all: readonly number[], why: Reason) =>
    table.leave(table.rowNames(all), heading.flatMap(table.filled).join(" "), why);
  table.leaveRows(block.titles, "title");
  // A table with a single date above it is more often the standings than an evening.
  const days = () => [...table.rows.keys()].filter((row) => loneDate(table, row) !== undefined).length;
  const hasDays = block.date >= 0 || isDate(sheet.tab) || days() > (chosen.sheet ? 0 : 1);
  if (!hasDays || rows.every((row) => table.chosenRow(row) === "skip")) {
    const all = [...heading, ...rows].sort((a, b) => a - b);
    leave(all, hasDays && rows.length > 0 ? "chosen" : "noResults");
    return [];
  }
  const columns = columnsOf(block, isMember);
  const isAnswerable = columns.some(({ role }) => role === null);
  const hasFigures = columns.some((column) => isCounted(column) && (isLong(columns) || column.role !== "shared"));
  let evenings = hasFigures ? eveningsOf(block, columns) : [];
  if (!hasFigures && !isAnswerable) leave(rows, "noResults");
  const doubt = chosen.sheet ? undefined : doubtAbout(block, columns, evenings);
  if (doubt) {
    const own = evenings.flatMap((evening) => evening.rows);
    const skip = isAlone ? table.forSheet("sheet", "skip") : table.forRows(rows, "skip");
    if (doubt.sure && sheet.name) leave(own, "money");
    else table.ask(doubt.at, doubt.question, [table.forSheet("sheet", "use"), skip]);
    evenings = [];
  }
  weighPlayers(block, columns, evenings, isMember);
  evenings = weighEvenings(evenings);
  shareGames(block, columns, evenings);
  for (const row of heading) table.takeFor(table.rowName(row), "heading");
  for (const { at, role } of columns) {
    table.takeFor(table.columnName(at), role);
    if (role && role !== "skip") for (const row of heading) table.mark(row, at, "heading");
  }
  return evenings;
}

/** `guessed` is a sheet that asks questions although nothing in it says that it holds results. */
export function readSheet(found: Findings, isMember: IsMember): { evenings: Evening[]; guessed: boolean } {
  const { sheet, chosen, questions } = found;
  if (chosen.sheet === "skip") {
    found.drop("chosen");
    return { evenings: [], guessed: false };
  }
  const tables = tablesOf(found);
  const blocks = tables.flatMap(blocksOf);
  const evenings = blocks.flatMap((block) => readBlock(block, blocks.length === 1, isMember));
  const [first] = evenings.filter(({ entries }) => entries.length > 0);
  if (!first && questions.size === 0) {
    const isMoney = found.leftOut.some(({ why, text }) => why === "money" || CURRENCY.test(text));
    if (sheet.name) found.drop(isMoney ? "money" : "noResults");
  } else if (sheet.hidden && !chosen.sheet) {
    const [table] = tables;
    questions.clear();
    table?.ask(
      [0, Math.max(0, table.rows[0]?.findIndex(Boolean) ?? 0)],
      { de: "Dieses Blatt ist ausgeblendet. Soll es zählen?", en: "This sheet is hidden. Should it count?" },
      [table.forSheet("sheet", "use"), table.forSheet("sheet", "skip")],
    );
    return { evenings: [], guessed: !first };
  }
  const hasPlayers = [...found.roles.values()].includes("player");
  return { evenings, guessed: !first && !hasPlayers && !chosen.sheet && !blocks.some(({ sure }) => sure) };
}
