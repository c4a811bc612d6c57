import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import {
  type GivenFile,
  MAX_ARCHIVE_BYTES,
  mayBePart,
  PUBLISHED_AT,
  PUBLISHED_FILES,
  refusal,
  TOO_LARGE,
} from "../../shared/flash/espruino-files.ts";
import { messageOf } from "../../shared/words/errors.ts";

const DOWNLOAD_MS = 120_000;

async function download(path: string): Promise<GivenFile> {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return { path, bytes: new Uint8Array(await response.arrayBuffer()) };
  } catch (error) {
    throw refusal(path, {
      de: `lässt sich nicht laden (${messageOf(error)}). Ohne Internet tut es eine Kopie von Espruinos Dateien`,
      en: `cannot be downloaded (${messageOf(error)}). Without the internet, a copy of Espruino's files will do`,
    });
  }
}

function read(path: string): GivenFile {
  if (statSync(path).size > MAX_ARCHIVE_BYTES) throw refusal(path, TOO_LARGE);
  return { path: path.replaceAll(sep, "/"), bytes: readFileSync(path) };
}

/** The folder's own files, and those in Espruino's folders within it, as after unpacking the release. */
function partsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return /^espruino/i.test(basename(path)) ? partsIn(path) : [];
    return mayBePart(entry.name) ? [path] : [];
  });
}

/** `source` is a folder, a zip archive or the address of a folder. */
export async function espruinoFrom(source = PUBLISHED_AT): Promise<GivenFile[]> {
  if (/^https?:\/\//.test(source))
    return Promise.all(PUBLISHED_FILES.map((name) => download(`${source.replace(/\/$/, "")}/${name}`)));
  if (!existsSync(source)) throw refusal(source, { de: "gibt es nicht", en: "does not exist" });
  if (statSync(source).isDirectory()) return partsIn(source).map(read);
  if (/\.zip$/i.test(source)) return [read(source)];
  throw refusal(source, {
    de: "ist weder der Ordner mit Espruinos drei Dateien noch ein Zip-Archiv",
    en: "is neither the folder with Espruino's three files nor a zip archive",
  });
}
