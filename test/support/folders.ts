import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { skipping } from "./skipped.ts";

/** A folder that lasts as long as the running test. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "knobel-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Other people's accelerometer recordings, which cannot be part of the project. */
export function motionRecordings(): string | undefined {
  const folder = process.env.MOTION_RECORDINGS ?? fileURLToPath(new URL("../../../shared/motion", import.meta.url));
  return existsSync(folder)
    ? folder
    : skipping("on recorded motion", "set MOTION_RECORDINGS to the folder that docs/motion.md describes");
}

export const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

/** A copy of one of the data folders that a release has left. */
export function copyOf(name: string): string {
  const folder = scratch();
  cpSync(fixture(name), folder, { recursive: true });
  return folder;
}

/** Every file of the club in a data folder, by its path there. Each start or browser may add to the list of devices. */
export function contentOf(data: string): Record<string, string> {
  const names = readdirSync(data, { recursive: true, encoding: "utf8" }).filter(
    (name) => !/^(running\.json|devices\.json|chronicle)/.test(name) && statSync(join(data, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(data, name), "utf8")]));
}
