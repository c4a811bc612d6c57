import { createHash } from "node:crypto";
import { unlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { refuse } from "../api/problems.ts";
import { Unwritable } from "./disk-refusals.ts";
import { ifPossible, makeFolder, writeSafely } from "./safe-write.ts";

export const MEDIA_FOLDER = "media";

/** A file there is named for its content, so no user's text gets into a path, and a browser may keep it for ever. */
export const MediaName = v.pipe(v.string(), v.regex(/^[0-9a-f]{20}\.(png|jpg|wav)$/));

export const stemOf = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex").slice(0, 20);

/** The club's own pictures and sounds. */
export class Media {
  readonly #folder: string;

  constructor(data: string) {
    this.#folder = join(data, MEDIA_FOLDER);
  }

  put(bytes: Uint8Array, ending: "png" | "jpg" | "wav"): string {
    const name = `${stemOf(bytes)}.${ending}`;
    try {
      makeFolder(this.#folder);
      writeSafely(join(this.#folder, name), bytes);
    } catch (error) {
      throw new Unwritable(this.#folder, error);
    }
    return name;
  }

  async read(name: string): Promise<Buffer<ArrayBuffer>> {
    const bytes = v.is(MediaName, name) && (await readFile(join(this.#folder, name)).catch(() => undefined));
    if (!bytes) throw refuse("notFound");
    return bytes;
  }

  /** Deletes what was in use `before` a change and is not `after` it. */
  release(before: readonly string[], after: readonly string[]): void {
    for (const name of before.filter((one) => !after.includes(one)))
      ifPossible(() => unlinkSync(join(this.#folder, name)));
  }
}
