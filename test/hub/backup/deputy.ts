import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { backUp } from "../../../hub/backup/back-up.ts";
import { stage } from "../../../hub/backup/restore.ts";
import { scratch } from "../../support/folders.ts";
import { knobel } from "../../support/knobel.ts";
import { clubHub } from "../books/books.ts";

/** The path of a backup. */
export function fileOf({ data }): string {
  const file = join(scratch(), "club.zip");
  writeFileSync(file, backUp(data, { withTonight: true, now: Date.now() }).zip);
  return file;
}

/** Another laptop with the same club. */
export function deputyOf(hub, options = {}) {
  const data = scratch();
  stage(data, readFileSync(fileOf(hub)));
  return clubHub({ data, ...options });
}

export const takeIn = ({ data }, file: string, ...flags: string[]) => knobel("merge", "--data", data, ...flags, file);
