import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of an installed program. Without one it says which tests are skipped. */
export function installed(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) console.warn(`Skipping the tests that need ${name}: it is not installed`);
  return path;
}
