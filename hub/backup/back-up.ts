import { Refused } from "../../shared/words/refused.ts";
import { check, pack } from "./archive.ts";
import { damageIn } from "./inventory.ts";
import { snapshotOf } from "./snapshot.ts";

/** A zip that has been read back, of a club that a hub can open. It must not take the place of a good one otherwise. */
export function backUp(data: string, options: { withTonight: boolean; now: number }) {
  const { texts } = damageIn(data, options) ?? {};
  if (texts) {
    const de = `Es wurde keine Sicherung gemacht. ${texts.de} Hol die Datei aus der letzten Sicherung zurück, oder nimm sie aus dem Ordner.`;
    const en = `No backup was made. ${texts.en} Put the file back from the last backup, or move it out of the folder.`;
    throw new Refused({ de, en }, "damaged", 500);
  }
  const { files, ...held } = snapshotOf(data, options);
  const made = new Date(options.now).toISOString();
  const zip = pack(files, made);
  check(zip);
  return { zip, made, ...held };
}
