import * as v from "valibot";
import { DAY_MS } from "../api/calendar.ts";
import type { BackupState } from "../api/routes/backup.ts";
import { ifPossible } from "../files/safe-write.ts";
import { readStored, StoredFile, storedFormat } from "../files/stored.ts";

/** When the last backup was made, and the number of the last closed evening in it. */
export const BACKUP_FILE = storedFormat("backup.json", v.object({ made: v.string(), evening: v.number() }));

/** Evenings are counted too, since a Raspberry Pi's clock may stand still. */
const OLD_EVENINGS = 4;
const OLD_MS = 30 * DAY_MS;

/** A backup from a full disk is worth more than the note of it. */
export function noteBackup(data: string, evening: number, made: string): void {
  ifPossible(() => new StoredFile(data, BACKUP_FILE, { made, evening }).change({ made, evening }));
}

/** The command writes the file beside a running hub, so it is read each time. */
export function backupState(
  data: string,
  closedIds: readonly string[],
  now: number,
): Pick<BackupState, "made" | "evenings" | "due"> {
  const last = ifPossible(() => readStored(data, BACKUP_FILE));
  const evenings = closedIds.filter((id) => Number(id) > (last?.evening ?? 0)).length;
  const isOld = !last || evenings >= OLD_EVENINGS || now - Date.parse(last.made) > OLD_MS;
  return { made: last?.made ?? null, evenings, due: evenings > 0 && isOld };
}
