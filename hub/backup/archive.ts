// A backup is a zip of the data folder, with a list that names every file and its SHA-256.

import { createHash } from "node:crypto";
import { unzipSync, Zip, ZipDeflate } from "fflate";
import * as v from "valibot";
import type { Texts } from "../../shared/words/language.ts";
import { Refused } from "../../shared/words/refused.ts";
import { ifPossible } from "../files/safe-write.ts";

const LIST = "knobelbecher-backup.json";
const VERSION = 1;
export const MAX_BACKUP_BYTES = 1024 * 2 ** 20;
const MAX_FILE_BYTES = 256 * 2 ** 20;
/** A zip cannot hold a date before 1980, which a clock that was never set would give. */
const EARLIEST = new Date(2000, 0, 1).getTime();

/** No name leads out of the folder. */
const Name = v.pipe(
  v.string(),
  v.check((name) => name.split("/").every((part) => !/^\.*$/.test(part))),
);
/** What Windows takes for part of a path, or allows in no name. */
const UNPORTABLE = /[\\:*?"<>|\p{Cc}]/gu;
const ListSchema = v.object({
  version: v.literal(VERSION),
  made: v.string(),
  files: v.array(v.tuple([Name, v.string()])),
});

export const hashOf = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

export function pack(files: Iterable<readonly [string, Uint8Array]>, made: string): Buffer<ArrayBuffer> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  function add(name: string, bytes: Uint8Array): void {
    const file = Object.assign(new ZipDeflate(name, { level: 3 }), { mtime: Math.max(Date.parse(made), EARLIEST) });
    zip.add(file);
    file.push(bytes, true);
  }
  const hashes: [string, string][] = [];
  for (const [name, bytes] of files) {
    add(name, bytes);
    hashes.push([name, hashOf(bytes)]);
  }
  add(LIST, Buffer.from(JSON.stringify({ version: VERSION, made, files: hashes }, null, 1)));
  zip.end();
  return Buffer.concat(chunks);
}

export function badBackup({ de, en }: Texts): Refused {
  return new Refused({ de: `${de} Es wurde nichts verändert.`, en: `${en} Nothing was changed.` }, "badBackup");
}

const damaged = (name: string) =>
  badBackup({
    de: `Die Sicherung ist beschädigt: ${name} stimmt nicht oder fehlt.`,
    en: `The backup is damaged: ${name} is wrong or missing.`,
  });

function unpackOne(zip: Uint8Array, wanted: (name: string) => boolean): [string, Uint8Array] | undefined {
  try {
    return Object.entries(
      unzipSync(zip, { filter: ({ name, originalSize }) => wanted(name) && originalSize <= MAX_FILE_BYTES }),
    )[0];
  } catch {
    throw badBackup({ de: "Die Datei ist beschädigt oder kein Zip.", en: "The file is damaged, or no zip." });
  }
}

function listOf(zip: Uint8Array) {
  // A browser may unpack a download, and whoever packs it again puts it in a folder.
  const [path, bytes] = unpackOne(zip, (name) => name === LIST || name.endsWith(`/${LIST}`)) ?? [];
  if (!path || !bytes)
    throw badBackup({
      de: "Das ist keine Sicherung des Knobelbechers, oder sie ist beschädigt.",
      en: "That is no backup of a Knobelbecher, or it is damaged.",
    });
  const stored: { version?: unknown } | undefined = ifPossible(() => JSON.parse(Buffer.from(bytes).toString()));
  if (Number(stored?.version) > VERSION)
    throw badBackup({
      de: "Die Sicherung stammt von einem neueren Knobelbecher.",
      en: "The backup was made by a newer Knobelbecher.",
    });
  const list = v.safeParse(ListSchema, stored);
  if (!list.success || list.output.files.length === 0) throw damaged(LIST);
  return { ...list.output, folder: path.slice(0, -LIST.length) };
}

/** Every file, one at a time. It throws at the first that is not as it was packed and is `wanted`. */
export function* unpack(
  zip: Uint8Array,
  wanted = (_name: string, _hash: string) => true,
): Generator<readonly [string, Uint8Array]> {
  const { files, folder } = listOf(zip);
  for (const [name, hash] of files) {
    if (!wanted(name, hash)) continue;
    const [, bytes] = unpackOne(zip, (path) => path === folder + name) ?? [];
    if (!bytes || hashOf(bytes) !== hash) throw damaged(name);
    yield [name.replace(UNPORTABLE, "_"), bytes];
  }
}

export const namesIn = (zip: Uint8Array) => listOf(zip).files.map(([name]) => name);

export const madeAt = (zip: Uint8Array) => listOf(zip).made;

/** Reads the whole backup. */
export function check(zip: Uint8Array): void {
  for (const _ of unpack(zip));
}
