import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** A folder that lasts as long as the running test. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "knobel-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Test data that is kept beside the checkout, if it is there. */
export function outsideData(name: "records" | "motion"): string | undefined {
  const folder = fileURLToPath(new URL(`../../../shared/${name}`, import.meta.url));
  if (existsSync(folder)) return folder;
  console.warn(`Skipping the tests on ${name}: there is no ${folder}`);
  return undefined;
}
