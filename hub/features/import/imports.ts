import type { Parsed } from "../../api/contract.ts";
import type { Books } from "../../books/books.ts";
import { isSameName } from "../../domain/names.ts";
import type { Workers } from "../../runtime/workers.ts";
import { quote, unreadable } from "./unreadable.ts";
import type { JOBS } from "./worker.ts";

/** The old results that a club has brought along. */
export function importsOf(books: Books, workers: Workers) {
  const run = workers.of<typeof JOBS>("import");
  return {
    list: () => books.ask("imports"),
    takeBack: (asked: Parsed<"POST /api/imports/take-back">) => books.tell("takeImportBack", asked),

    async bring({ content, dates, ...asked }: Parsed<"POST /api/imports">) {
      const roster = books.club.content.members.flatMap(({ name, mergedInto }) => (mergedInto === null ? name : []));
      const sheet = await run("read", { content, dates, roster });
      const [stray] =
        asked.names.find(([one]) => !sheet.spellings.some(({ spelling }) => isSameName(spelling, one))) ?? [];
      if (stray !== undefined)
        throw unreadable({
          de: `In der Datei heißt niemand ${quote(stray)}.`,
          en: `Nobody in the file is called ${quote(stray)}.`,
        });
      return books.tell("bringImport", { ...asked, sheet });
    },
  };
}

export type Imports = ReturnType<typeof importsOf>;
