// The one way in which a stored format changes. docs/architecture.md says how to add a step.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Damaged, Unwritable } from "./disk-refusals.ts";
import { makeFolder, syncFolder, writeSafely } from "./safe-write.ts";

/**
 * The steps from each version to the next, beginning with 1 to 2. A step is pure, and once released it never changes,
 * so it must not call code that may.
 */
export type Migrations<Content> = readonly ((old: Content) => Content)[];

export const versionAfter = <Content>(migrations: Migrations<Content>) => migrations.length + 1;

/** The steps that bring a file of this version up to date. */
export function stepsFrom<Content>(
  path: string,
  version: unknown,
  migrations: Migrations<Content>,
): Migrations<Content> {
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw new Damaged(path, { de: "ist beschädigt: Die Version fehlt", en: "is damaged: it has no version" });
  }
  if (version > versionAfter(migrations)) {
    throw new Damaged(path, { de: "stammt von einem neueren Knobelbecher", en: "was written by a newer Knobelbecher" });
  }
  return migrations.slice(version - 1);
}

export const ORIGINALS_FOLDER = "before-migration";

/**
 * Replaces a file of an older version. Reading migrates only in memory, so this happens at the first change. The old
 * file is copied first and each write is whole, so a power cut leaves the old version or the new, and never neither.
 * `label` tells the copy from others of that file, such as `v1`.
 */
export function writeMigrated(path: string, label: string, content: string | Uint8Array): void {
  if (existsSync(path)) keepOriginal(path, label);
  writeSafely(path, content);
}

/** Copies those that exist, before their content goes into another file and they are removed. */
export function keepJoined(paths: readonly string[]): void {
  for (const path of paths.filter((one) => existsSync(one))) {
    try {
      keepOriginal(path, "merged");
    } catch (error) {
      throw new Unwritable(path, error);
    }
  }
}

function keepOriginal(path: string, label: string): void {
  const folder = join(dirname(path), ORIGINALS_FOLDER);
  makeFolder(folder);
  writeSafely(join(folder, `${label}-${basename(path)}`), readFileSync(path));
  syncFolder(dirname(path));
}
