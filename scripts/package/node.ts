// The Node that goes into an archive: from its official download, or from a file.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { Parser } from "tar";
import { messageOf } from "../../shared/words/errors.ts";
import { Refused } from "../../shared/words/refused.ts";
import type { Platform } from "./platforms.ts";

export const NODE_VERSION = "v22.22.2";
export const NODE_DOWNLOADS = "https://nodejs.org/dist";

export interface NodeFiles {
  readonly program: Buffer;
  readonly licence: Buffer | undefined;
}

const PROGRAM = /^[^/]+\/(node\.exe|bin\/node)$/;
const LICENCE = /^[^/]+\/LICENSE$/;
const isWanted = (path: string) => PROGRAM.test(path) || LICENCE.test(path);

async function unpack(archive: Buffer): Promise<Map<string, Buffer>> {
  if (archive.toString("latin1", 0, 2) === "PK") {
    const files = unzipSync(archive, { filter: ({ name }) => isWanted(name) });
    return new Map(Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes)]));
  }
  const files = new Map<string, Buffer>();
  await new Promise((done, failed) => {
    const parser = new Parser({ strict: true, filter: isWanted }).on("end", done).on("error", failed);
    parser.on("entry", (entry) => {
      const chunks: Buffer[] = [];
      entry.on("data", (chunk: Buffer) => chunks.push(chunk));
      entry.on("end", () => files.set(entry.path, Buffer.concat(chunks)));
    });
    parser.end(archive);
  });
  return files;
}

function checked(platform: Platform, source: string, program: Buffer | undefined, licence?: Buffer): NodeFiles {
  if (program && program.length > 0x40 && platform.runs(program)) return { program, licence };
  throw new Refused({
    de: `${source} ist kein Node für ${platform.name}. Gib sein .zip oder .tar.gz an, oder das Programm.`,
    en: `${source} is no Node for ${platform.name}. Give its .zip or .tar.gz download, or the program.`,
  });
}

async function fromArchive(platform: Platform, source: string, archive: Buffer): Promise<NodeFiles> {
  const files = [...(await unpack(archive).catch(() => []))];
  const find = (pattern: RegExp) => files.find(([path]) => pattern.test(path))?.[1];
  return checked(platform, source, find(PROGRAM), find(LICENCE));
}

export async function nodeFromFile(platform: Platform, path: string): Promise<NodeFiles> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new Refused({
      de: `${path} ist nicht lesbar (${messageOf(error)}).`,
      en: `${path} cannot be read (${messageOf(error)}).`,
    });
  }
  if (["504b", "1f8b"].includes(bytes.toString("hex", 0, 2))) return fromArchive(platform, path, bytes);
  const licence = [".", ".."].map((up) => join(dirname(path), up, "LICENSE")).find(existsSync);
  return checked(platform, path, bytes, licence ? readFileSync(licence) : undefined);
}

async function download(url: string): Promise<Buffer> {
  try {
    // A kept connection would time out while the last archive is being packed.
    const response = await fetch(url, { headers: { Connection: "close" } });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    throw new Refused({
      de: `${url} lässt sich nicht holen (${messageOf(error)}). Besorg Node anders, und gib es mit --node an.`,
      en: `${url} cannot be fetched (${messageOf(error)}). Get Node another way, and give it with --node.`,
    });
  }
}

export async function officialNode(platform: Platform, downloads: string): Promise<NodeFiles> {
  const name = `node-${NODE_VERSION}-${platform.name}.${platform.system === "windows" ? "zip" : "tar.gz"}`;
  const sums = (await download(`${downloads}/${NODE_VERSION}/SHASUMS256.txt`)).toString().split(/\r?\n/);
  const archive = await download(`${downloads}/${NODE_VERSION}/${name}`);
  if (!sums.includes(`${createHash("sha256").update(archive).digest("hex")}  ${name}`))
    throw new Refused({
      de: `${name} hat nicht die Prüfsumme, die SHASUMS256.txt nennt.`,
      en: `${name} does not have the checksum that SHASUMS256.txt gives for it.`,
    });
  return fromArchive(platform, name, archive);
}
