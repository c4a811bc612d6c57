import { join } from "node:path";
import { Refused } from "../../shared/words/refused.ts";
import { dayOf } from "../api/calendar.ts";
import { refuse } from "../api/problems.ts";
import { Download } from "../api/route.ts";
import { newUid } from "../files/readable-id.ts";
import { ifPossible } from "../files/safe-write.ts";
import { readStored } from "../files/stored.ts";
import type { Parts } from "../parts.ts";
import { UNPACKED_FOLDER } from "./inventory.ts";
import { RECEIPT_FILE } from "./receipt.ts";
import { backupState, noteBackup } from "./reminder.ts";
import { remove } from "./restore.ts";
import type { JOBS } from "./worker.ts";

/** Long enough for the answer to have left. */
const REOPEN_MS = 300;

const STILL_OPEN = {
  de: "Schließ erst den Abend ab. Dann lässt sich eine Sicherung zurückspielen.",
  en: "Close the evening first. Then a backup can be restored.",
};
/** A file that the host has looked at and left is forgotten after this long. */
const HELD_MS = 30 * 60_000;

/** `reopen` stops the hub and starts it again, which finishes a restore or a merge. Returns how to stop. */
export function startBackups(parts: Parts, isDemo: boolean, reopen: () => void): () => void {
  const { data, books, workers, evenings, router, now } = parts;
  const inWorker = workers.of<typeof JOBS>("backup");
  // A demonstration's folder is not the club's, and is thrown away.
  const run: typeof inWorker = (job, input) => (isDemo ? Promise.reject(refuse("demoRuns")) : inWorker(job, input));
  // What a power cut has left.
  ifPossible(() => remove(join(data, UNPACKED_FOLDER)));
  let timer: NodeJS.Timeout | undefined;
  let held: { readonly file: string; readonly zip: Uint8Array; readonly expiry: NodeJS.Timeout } | undefined;

  /** Whatever was stored from now on would be set aside with the old club. So commands are refused, and those under way end first. */
  async function replaceClub<Result>(stage: () => Promise<Result>, isStaged = (_: Result) => true): Promise<Result> {
    const halting = router.halt(refuse("restoring"));
    let staged = false;
    try {
      await halting;
      const result = await stage();
      staged = isStaged(result);
      return result;
    } finally {
      if (staged) timer = setTimeout(reopen, REOPEN_MS).unref();
      else router.halted = undefined;
    }
  }

  router.get("/api/backup", async () => {
    // Damaged books are when a club most needs this page.
    const closed = [...evenings.closedIds(), ...(await books.ask("eveningsByHand").catch(() => []))];
    const merged = ifPossible(() => readStored(data, RECEIPT_FILE))?.made ?? null;
    return { ...backupState(data, closed, now()), merged, reopening: router.halted !== undefined };
  });
  router.post("/api/backup", async () => {
    const { zip, last, made } = await run("backUp", { data, now: now() });
    noteBackup(data, last, made);
    return new Download("application/zip", zip, `backup-${dayOf(made)}.zip`);
  });
  router.post("/api/restore", async (zip) => {
    if (evenings.current && !isDemo) throw new Refused(STILL_OPEN, "eveningOpen", 409);
    return { kept: await replaceClub(() => run("stage", { data, zip })) };
  });
  router.post("/api/backup/file", async (zip) => {
    const report = await run("lookAt", { data, zip });
    clearTimeout(held?.expiry);
    held = { file: newUid(), zip, expiry: setTimeout(() => (held = undefined), HELD_MS).unref() };
    return { ...report, file: held.file };
  });
  router.post("/api/merge", ({ file, ...asked }) => {
    if (held?.file !== file) throw refuse("fileForgotten");
    const { zip } = held;
    const merge = () => run("merge", { data, zip, ...asked });
    return asked.preview ? merge() : replaceClub(merge, ({ done }) => done);
  });
  router.post("/api/merge/undo", () => replaceClub(() => run("takeBack", data)));
  return () => {
    clearTimeout(timer);
    clearTimeout(held?.expiry);
  };
}
