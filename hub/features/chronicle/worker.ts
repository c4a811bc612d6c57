import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Language } from "../../../shared/words/language.ts";
import { LIMITS } from "../../api/limits.ts";
import type { RenderYearbook, Yearbook } from "../../api/yearbook.ts";
import { Media } from "../../files/media.ts";
import { distPath } from "../../runtime/dist.ts";
import { serveJobs } from "../../runtime/workers.ts";

interface Order {
  readonly data: string;
  readonly language: Language;
  readonly crestFile: string | null;
  readonly book: Omit<Yearbook, "crest" | "photos" | "withoutRoom">;
}

/** For the markup around a photo. */
const SPARE_BYTES = 200;

/** So many of them, spread evenly. */
const someOf = <One>(all: readonly One[], count: number) =>
  all.filter((_, at) => Math.floor(((at + 1) * count) / all.length) > Math.floor((at * count) / all.length));

export const JOBS = {
  /** A picture whose file is lost is left out, as it is on the pages. */
  async yearbook({ data, language, crestFile, book }: Order): Promise<Uint8Array<ArrayBuffer>> {
    const { render }: { render: RenderYearbook } = await import(pathToFileURL(distPath("hub", "yearbook.js")).href);
    const css = readFileSync(distPath("hub", "yearbook.css"), "utf8");
    const media = new Media(data);
    const embedded = (file: string, type: string) =>
      media.read(file).then(
        (bytes) => `data:image/${type};base64,${bytes.toString("base64")}`,
        () => undefined,
      );
    const crest = crestFile ? await embedded(crestFile, "png") : undefined;
    const all: [file: string, address: string][] = [];
    for (const { photo } of book.papers) {
      const address = photo && (await embedded(photo, "jpeg"));
      if (photo && address) all.push([photo, address]);
    }
    const set = (kept: typeof all) => {
      const photos = Object.fromEntries(kept);
      const withoutRoom = all.filter(([file]) => !photos[file]).length;
      return new TextEncoder().encode(render({ ...book, crest, photos, withoutRoom }, language, css));
    };
    const room = LIMITS.yearbookBytes - set([]).length;
    // Two evenings may have one photo.
    const sizeOf = (kept: typeof all, files = new Map(kept)) =>
      all.reduce((sum, [file, { length }]) => sum + (files.has(file) ? length + SPARE_BYTES : 0), 0);
    let count = all.length;
    while (count > 0 && sizeOf(someOf(all, count)) > room) count--;
    return set(someOf(all, count));
  },
};

export default serveJobs(JOBS);
