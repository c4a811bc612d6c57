import { existsSync, mkdtempSync, rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { messageOf } from "../../../shared/words/errors.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { noPlaceFor } from "../../files/data-folder.ts";
import { TONIGHT_FILE } from "../../play/evening/journal-files.ts";
import { attempt, type Finding, type Found, ok, warning } from "./finding.ts";
import { checkStored } from "./stored.ts";

/** Many evenings' worth, but little enough that the system's own logs soon fill it. */
const SCARCE_MB = 100;
const SECRET_FILES = ["cups.json", "hub.json", "wifi.json", TONIGHT_FILE];

/** Permissions do not show a full disk or a worn card that has gone read-only, so it really writes. */
function tryWriting(folder: string): void {
  let trial: string | undefined;
  try {
    trial = mkdtempSync(join(folder, ".doctor-"));
    writeFileSync(join(trial, "trial"), Buffer.alloc(4096), { flush: true });
  } catch (error) {
    throw new Refused({
      de: `In ${folder} lässt sich nichts schreiben (${messageOf(error)}). Schaff Platz, richte die Rechte, oder wähl mit --data einen anderen Ordner.`,
      en: `Nothing can be written in ${folder} (${messageOf(error)}). Free some space, mend its rights, or choose another folder with --data.`,
    });
  } finally {
    if (trial) rmSync(trial, { recursive: true });
  }
}

function checkFolder(data: string): Found {
  const folder = existsSync(data) ? data : dirname(data);
  if (!existsSync(folder)) throw noPlaceFor(data);
  tryWriting(folder);
  if (existsSync(join(data, "evenings"))) tryWriting(join(data, "evenings"));
  const { bavail, bsize } = statfsSync(folder);
  const freeMb = Math.floor((bavail * bsize) / 2 ** 20);
  if (freeMb < SCARCE_MB)
    return warning("data", {
      de: `Für ${data} sind nur ${freeMb} MB frei. Schaff Platz: Ist der Datenträger voll, steht das Spiel.`,
      en: `Only ${freeMb} MB are free for ${data}. Make room: a full disk stops play.`,
    });
  return ok("data", {
    de: `${data} ${folder === data ? "ist beschreibbar" : "wird beim ersten Start angelegt"}; ${freeMb} MB sind frei.`,
    en: `${data} ${folder === data ? "can be written" : "will be made at the first start"}; ${freeMb} MB are free.`,
  });
}

function checkPrivacy(data: string): Found {
  const othersMay = (path: string, bits: number) => existsSync(path) && (statSync(path).mode & bits) !== 0;
  const exposed = othersMay(data, 0o011) && SECRET_FILES.some((name) => othersMay(join(data, name), 0o044));
  if (process.platform === "win32" || !exposed) return [];
  return warning("data", {
    de: `Andere Benutzer dieses Rechners können die Geheimnisse des Hubs lesen. Abhilfe: chmod 700 ${data}`,
    en: `Other users of this machine can read the hub's secrets. Run: chmod 700 ${data}`,
  });
}

/** Reads all that the hub has stored, and leaves the folder as it was. */
export async function checkData(dataDir: string): Promise<Finding[]> {
  const data = resolve(dataDir);
  return [await attempt("data", () => checkFolder(data)), checkPrivacy(data), await checkStored(data)].flat();
}
