import { existsSync } from "node:fs";
import { messageOf, textsOf } from "../../../shared/words/errors.ts";
import { damageBesideJournals, refusalsOf } from "../../backup/inventory.ts";
import { BooksFolder, type Reading } from "../../books/folder.ts";
import { Damaged } from "../../files/disk-refusals.ts";
import { ifPossible } from "../../files/safe-write.ts";
import type { EveningStore } from "../../play/evening/evening.ts";
import { readHistory } from "../../play/evening/history.ts";
import { inOrder, JournalFiles } from "../../play/evening/journal-files.ts";
import { resumeEvening } from "../../play/evening/resume.ts";
import { readJournal } from "../../play/journal/read.ts";
import type { Finding } from "./finding.ts";
import { attempt, type Found, ok, problem, warning } from "./finding.ts";

const NOWHERE: EveningStore = { nextEntry: () => 0, store() {}, publish() {} };

function checkTonight(files: JournalFiles): Found {
  const path = files.tonight;
  if (!existsSync(path)) return [];
  try {
    const journal = readJournal(path);
    const { id } = journal.header;
    if (journal.entries.some((entry) => "closed" in entry) && !files.filedIds().includes(id)) {
      return warning("journal", {
        de: `Abend ${id} ist abgeschlossen, liegt aber noch in ${path}. Der nächste Start oder Abend legt ihn ab.`,
        en: `Evening ${id} is closed, but still lies in ${path}. The next start or evening files it.`,
      });
    }
    files.checkNotClosed(id);
    resumeEvening(path, journal, NOWHERE);
    return ok("journal", {
      de: `Abend ${id} ist offen, und sein Journal ist heil.`,
      en: `Evening ${id} is open, and its journal is intact.`,
    });
  } catch (error) {
    return problem("journal", {
      de: `${textsOf(error).de} Hol es aus einer Kopie zurück, oder lass es von der Anzeige beiseitelegen.`,
      en: `${messageOf(error)} Restore it from a copy, or let the display set it aside.`,
    });
  }
}

const ANOTHER = {
  de: "gehört zu einem anderen Abend als dem, der unter dieser Nummer abgerechnet ist",
  en: "is of another evening than the one that was billed under this number",
};

function checkClosed(files: JournalFiles, books: Reading | undefined): Found {
  const bills = books?.history.bills.filter(({ closed, byHand }) => closed && !byHand) ?? [];
  const ids = inOrder([...files.closedIds(), ...bills.map(({ id }) => id).filter((id) => id !== files.tonightsId())]);
  const checks = ids.map((id) => () => {
    const path = files.closedPath(id);
    const { uid } = readHistory({ id, path, entries: null }).header;
    if (bills.some((bill) => bill.id === id && bill.uid !== uid)) throw new Damaged(path, ANOTHER);
  });
  const findings = refusalsOf(checks).map(({ texts }) =>
    problem("journal", {
      de: `${texts.de} Hol es aus einer Kopie zurück. Seine Schulden bleiben in der Kasse.`,
      en: `${texts.en} Restore it from a copy. Its debts are kept in the cash book.`,
    }),
  );
  if (findings.length > 0 || ids.length === 0) return findings;
  return ok("journal", {
    de: `Die Journale der abgeschlossenen Abende (${ids.length}) sind heil.`,
    en: `The journals of the closed evenings (${ids.length}) are intact.`,
  });
}

/** A hub that is stopped as an evening closes leaves that one unposted. For any other, something was lost. */
function checkPosted({ unposted, closed, loss }: Reading): Found {
  const ids = unposted.map(({ evening }) => evening);
  if (ids.length === 0 || loss) return [];
  return (ids[0] === closed.at(-1)?.id ? warning : problem)("data", {
    de: `Im Kassenbuch fehlt die Rechnung von Abend ${ids.join(", ")}. Der nächste Start bucht sie aus dem Journal nach. Prüf, ob auch Zahlungen fehlen.`,
    en: `The cash book lacks the bill of evening ${ids.join(", ")}. The next start posts it from the journal. Check whether payments are missing too.`,
  });
}

export async function checkStored(data: string): Promise<Finding[]> {
  const files = new JournalFiles(data);
  // Books that cannot be read have their own finding.
  const books = ifPossible(() => new BooksFolder(data).read());
  return [
    damageBesideJournals(data).map(({ texts }) => problem("data", texts)),
    books ? checkPosted(books) : [],
    await attempt("data", () => [checkClosed(files, books), checkTonight(files)].flat()),
  ].flat();
}
