import { messageOf } from "../../../shared/words/errors.ts";
import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";
import type { ChronicleView } from "../../api/chronicle.ts";
import { Damaged } from "../../files/disk-refusals.ts";
import { type History, type JournalSource, readHistory } from "../../play/evening/history.ts";
import { Cache } from "./cache.ts";
import { type Judged, judgeChoices } from "./choices.ts";
import { summarise } from "./summarise.ts";
import type { Summary } from "./summary.ts";

/** Ten years take seconds to count and minutes to judge. After this long a page gets the figures so far, and asks again. */
const PATIENCE_MS = 500;
/** So few are always waited for. */
const FEW = 12;

export interface Counted {
  readonly id: string;
  readonly closed: boolean;
  readonly summary: Summary;
}

function damageOf(path: string, error: unknown): Texts {
  const senseless = { de: `ergibt keinen Sinn (${messageOf(error)})`, en: `makes no sense (${messageOf(error)})` };
  return (error instanceof Refused ? error : new Damaged(path, senseless)).texts;
}

/** Gives what the cache has of each journal, and adds to it for a while, from the last journal backwards. */
function collect<Content>(cache: Cache<Content>, journals: readonly JournalSource[], few: number) {
  const found = new Map<string, Content>();
  const damaged: ChronicleView["damaged"][number][] = [];
  const untilMs = performance.now() + PATIENCE_MS;
  let [read, pending] = [0, 0];
  for (const journal of journals.toReversed()) {
    const { id, path } = journal;
    try {
      const mayRead = () => read++ < few || performance.now() < untilMs;
      const content = cache.known(journal) ?? (mayRead() ? cache.of(journal) : undefined);
      if (content) found.set(id, content);
      else pending++;
    } catch (error) {
      damaged.unshift({ id, texts: damageOf(path, error) });
    }
  }
  return { found, damaged, pending };
}

/** What the chronicle needs of each journal. Nothing is read until someone asks. */
export class Summaries {
  readonly figures: Cache<Summary>;
  /** These take far longer, so they have a file of their own. */
  readonly choices: Cache<Judged>;

  constructor(data: string) {
    this.figures = new Cache(data, ".json", (journal) => summarise(readHistory(journal)));
    this.choices = new Cache(data, ".choices.json", (journal) => judgeChoices(readHistory(journal)));
  }

  count(closed: readonly JournalSource[], tonight: History | undefined) {
    const { found, ...rest } = collect(this.figures, closed, FEW);
    const counted = [...found].map(([id, summary]): Counted => ({ id, closed: true, summary }));
    if (tonight) counted.push({ id: tonight.header.id, closed: false, summary: summarise(tonight) });
    return { counted, ...rest };
  }

  judge(closed: readonly JournalSource[]) {
    return collect(this.choices, closed, 1);
  }
}
