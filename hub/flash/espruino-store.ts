// Espruino is fetched once. After that it lies in the data folder, unless the club's archive has brought it along.

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ESPRUINO_ZIP, type GivenFile, packEspruino } from "../../shared/flash/espruino-files.ts";
import { ifPossible, writeSafely } from "../files/safe-write.ts";
import { distPath } from "../runtime/dist.ts";
import { espruinoFrom } from "./espruino-source.ts";

/** Checks the files. A folder that cannot hold them only costs another download. */
export function keepEspruino(dataDir: string, given: GivenFile[]): GivenFile {
  const bytes = packEspruino(given);
  ifPossible(() => mkdirSync(dataDir, { mode: 0o700 }));
  ifPossible(() => writeSafely(join(dataDir, ESPRUINO_ZIP), bytes));
  return { path: ESPRUINO_ZIP, bytes };
}

/** A copy that is damaged is fetched again. */
export async function keptEspruino(dataDir: string, source?: string): Promise<GivenFile> {
  for (const path of [join(dataDir, ESPRUINO_ZIP), distPath("..", ESPRUINO_ZIP)].filter(existsSync)) {
    const bytes = ifPossible(() => packEspruino([{ path, bytes: readFileSync(path) }]));
    if (bytes) return { path: ESPRUINO_ZIP, bytes };
  }
  return keepEspruino(dataDir, await espruinoFrom(source));
}
