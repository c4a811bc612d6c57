import { Refused } from "../../shared/words/refused.ts";
import { dayOf } from "../api/calendar.ts";
import { refuse } from "../api/problems.ts";
import { Download } from "../api/route.ts";
import type { Router } from "../http/router.ts";
import type { Evenings } from "../play/evening/evenings.ts";
import type { Workers } from "../runtime/workers.ts";
import { backupState, noteBackup } from "./reminder.ts";
import type { JOBS } from "./worker.ts";

/** Long enough for the answer to have left. */
const REOPEN_MS = 300;

const STILL_OPEN = {
  de: "Schließ erst den Abend ab. Dann lässt sich eine Sicherung zurückspielen.",
  en: "Close the evening first. Then a backup can be restored.",
};

interface Handed {
  readonly data: string;
  readonly workers: Workers;
  readonly evenings: Evenings;
  readonly router: Router;
  now(): number;
  /** Stops the hub and starts it again, which finishes a restore. */
  reopen(): void;
}

/** Returns how to stop. */
export function startBackups({ data, workers, evenings, router, now, reopen }: Handed): () => void {
  const run = workers.of<typeof JOBS>("backup");
  let timer: NodeJS.Timeout | undefined;

  router.get("/api/backup", () => backupState(data, evenings.closedIds(), now()));
  router.post("/api/backup", async () => {
    const { zip, last, made } = await run("backUp", { data, now: now() });
    noteBackup(data, last, made);
    return new Download("application/zip", zip, `backup-${dayOf(made)}.zip`);
  });
  router.post("/api/restore", async (zip) => {
    if (evenings.current) throw new Refused(STILL_OPEN, "eveningOpen", 409);
    // Whatever was stored from now on would be set aside with the old club.
    router.halted = refuse("restoring");
    const kept = await run("stage", { data, zip }).catch((error) => {
      router.halted = undefined;
      throw error;
    });
    timer = setTimeout(reopen, REOPEN_MS).unref();
    return { kept };
  });
  return () => clearTimeout(timer);
}
