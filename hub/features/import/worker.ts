import { nameKey } from "../../../shared/rules/name.ts";
import type { DateOrder, ReadSheet } from "../../api/import.ts";
import { LIMITS } from "../../api/limits.ts";
import type { Import } from "../../books/cash-book/entry.ts";
import { serveJobs } from "../../runtime/workers.ts";
import { nearAmong } from "./near.ts";
import { readResults } from "./results.ts";
import { readSheets } from "./sheets.ts";
import { unreadable } from "./unreadable.ts";

export const JOBS = {
  /** A spelling is offered the near ones among the `roster`, and among the file's more frequent ones. */
  async read({ content, dates, roster }: { content: string; dates: DateOrder | undefined; roster: readonly string[] }) {
    const bytes = Buffer.from(content, "base64");
    const most = `${LIMITS.importBytes / 2 ** 20} MB`;
    if (bytes.length > LIMITS.importBytes)
      throw unreadable({ de: `Die Datei darf ${most} groß sein.`, en: `The file may be ${most}.` });
    const { results, skipped } = readResults(await readSheets(bytes), dates);
    const people = new Map<string, { spelling: string; at: number; count: number }>();
    const rows = results.map(({ day, spelling, games, lost }): Import["results"][number] => {
      const person = people.get(nameKey(spelling)) ?? { spelling, at: people.size, count: 0 };
      people.set(nameKey(spelling), person);
      person.count++;
      return [day, person.at, games, lost];
    });
    if (people.size > LIMITS.members)
      throw unreadable({
        de: `Mehr als ${LIMITS.members} Namen gehen nicht.`,
        en: `A file may have ${LIMITS.members} names.`,
      });
    const spellings = [...people.values()].map(({ spelling, count }) => {
      const commoner = [...people.values()].filter((other) => other.count > count).map((other) => other.spelling);
      return { spelling, suggestions: nearAmong([...new Set([...roster, ...commoner])])(spelling) };
    });
    return { spellings, skipped, results: JSON.stringify(rows) } satisfies ReadSheet;
  },
};

export default serveJobs(JOBS);
