import { createHash, pbkdf2Sync } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf } from "../../../shared/words/errors.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { writeSafely } from "../../files/safe-write.ts";
import type { Account } from "./accounts.ts";

/** As `mosquitto_passwd` has them. The passwords are 128 random bits, which need no stretching. */
const ITERATIONS = 101;
const SALT_BYTES = 12;
const HASH_BYTES = 64;
const READABLE = 0o644;

/** The salt follows from the user name, so the same accounts give the same file. */
function passwordLine({ user, password }: Account): string {
  const salt = createHash("sha256").update(user).digest().subarray(0, SALT_BYTES);
  const hash = pbkdf2Sync(password, salt, ITERATIONS, HASH_BYTES, "sha512");
  return `${user}:$7$${ITERATIONS}$${salt.toString("base64")}$${hash.toString("base64")}\n`;
}

function aclEntry({ user, reads, writes }: Account): string {
  const topics = [...reads.map((topic) => `read ${topic}`), ...writes.map((topic) => `write ${topic}`)];
  return `user ${user}\n${topics.map((topic) => `topic ${topic}\n`).join("")}`;
}

/** Where a hub keeps its own accounts' files. */
export const mosquittoFolder = (dataDir: string) => join(dataDir, "mosquitto");

/** Writes Mosquitto's `password_file` and `acl_file`. Neither holds a secret, so the broker's user may read them. */
export function writeMosquittoFiles(folder: string, accounts: Account[]): { passwordFile: string; aclFile: string } {
  const files = { passwordFile: resolve(folder, "knobel.passwords"), aclFile: resolve(folder, "knobel.acl") };
  try {
    mkdirSync(folder, { recursive: true });
    writeSafely(files.passwordFile, accounts.map(passwordLine).join(""), READABLE);
    writeSafely(files.aclFile, accounts.map(aclEntry).join("\n"), READABLE);
  } catch (error) {
    throw new Refused({
      de: `Mosquittos Dateien lassen sich nicht nach ${folder} schreiben (${messageOf(error)}).`,
      en: `Mosquitto's files cannot be written to ${folder} (${messageOf(error)}).`,
    });
  }
  return files;
}
