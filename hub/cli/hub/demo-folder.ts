import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HUB_FILE, openDataFolder } from "../../files/data-folder.ts";

/** A data folder that is thrown away, since a demonstration must not end up in the club's chronicle. */
export function scratchFolder() {
  const data = mkdtempSync(join(tmpdir(), "knobel-demo-"));
  return { data, remove: () => rmSync(data, { recursive: true, force: true }) };
}

/** For a demonstration in the club's place: it has the same secret, and a second double click finds this hub. */
export async function standInFolder(club: string, host: string, port: number) {
  const held = await openDataFolder(club);
  held.announce(host, port);
  const { data, remove } = scratchFolder();
  copyFileSync(join(club, HUB_FILE.file), join(data, HUB_FILE.file));
  return { data, remove: () => held.release().then(remove) };
}
