// The one thread that reads and writes the books. It answers one question at a time.

import { serveJobs } from "../runtime/workers.ts";
import { COMMANDS } from "./commands.ts";
import { BooksFolder } from "./folder.ts";
import type { Job, Opened } from "./job.ts";
import { QUESTIONS } from "./questions.ts";

const ALL: Record<string, Job> = { ...QUESTIONS, ...COMMANDS };
let folder: BooksFolder | undefined;

export const JOBS = {
  run({ data, today, name, input }: { data: string; today: string; name: string; input: unknown }): unknown {
    folder ??= new BooksFolder(data);
    const books: Opened = { ...folder.read(today), folder, today };
    return ALL[name]?.(books, input as never);
  },
};

export default serveJobs(JOBS);
