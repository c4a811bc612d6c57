import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { distPath } from "./dist.ts";

const Manifest = v.object({
  version: v.literal(1),
  id: v.string(),
  files: v.array(v.object({ name: v.string(), path: v.string() })),
  overTheAir: v.array(v.string()),
});

export interface FirmwareFile {
  /** In the cup's Storage. */
  name: string;
  /** One character a byte, as on Espruino. */
  bytes: string;
}

export interface Firmware {
  /** The release, a hyphen, and a hash of the code. */
  id: string;
  /** What is flashed by cable, in order: the boot file is last. */
  files: FirmwareFile[];
  /** The names of those files that an update replaces. */
  overTheAir: string[];
}

export function readFirmware(folder = distPath("firmware")): Firmware {
  const read = (path: string) => readFileSync(join(folder, path), "latin1");
  const { id, files, overTheAir } = v.parse(Manifest, JSON.parse(read("manifest.json")));
  return { id, overTheAir, files: files.map(({ name, path }) => ({ name, bytes: read(path) })) };
}
