import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { CLUB_FILE } from "../../../hub/books/club-file.ts";
import { readStored, StoredFile, storedFormat } from "../../../hub/files/stored.ts";
import { parseJson } from "../../../hub/files/text/json.ts";
import { TROUBLES, withFailingDisk } from "../../support/failing-disk.ts";
import { contentOf, copyOf, fixture } from "../../support/folders.ts";

/** The release's club.json as two later versions might want it. */
const LATER = storedFormat("club.json", v.object({ names: v.array(v.string()), euros: v.number() }), [
  ({ members, prices }) => ({ names: members.map(({ name }) => name), cents: prices.game }),
  ({ names, cents }) => ({ names, euros: cents / 100 }),
]);
const MIGRATED = { names: ["Jörg", "Anna", "Bert", "Cleo"], euros: 1.5 };
const released = readFileSync(fixture("data-1/club.json"), "utf8");

test("an older file is read through every step, and replaced only at its first change, with a copy kept", () => {
  const data = copyOf("data-1");
  const file = new StoredFile(data, LATER, {});
  expect(file.content).toEqual(MIGRATED);
  expect(contentOf(data)["club.json"]).toBe(released);
  for (const euros of [2, 3]) file.change({ euros });
  expect(JSON.parse(contentOf(data)["club.json"])).toEqual({ version: 3, ...MIGRATED, euros: 3 });
  expect(contentOf(data)["before-migration/v1-club.json"]).toBe(released);
  expect(() => readStored(data, CLUB_FILE)).toThrow("was written by a newer Knobelbecher");
});

test.each(TROUBLES)(
  "with a disk that is in trouble (%s) at any step, a change happens whole or is refused",
  async (trouble) => {
    for (let at = 0, met = true; met; at++) {
      const data = copyOf("data-1");
      const file = new StoredFile(data, LATER, {}).load();
      met = await withFailingDisk(data, { trouble, at }, () => {
        try {
          file.change({ euros: 2 });
        } catch (error) {
          expect(error).toMatchObject({
            code: expect.toBeOneOf(["unwritable", "damaged"]),
            message: expect.stringContaining("club.json"),
          });
          expect([file.content, trouble]).toEqual([MIGRATED, expect.not.stringMatching("short")]);
        }
      });
      expect(readStored(data, LATER)).toEqual(file.content);
      expect(Object.values(contentOf(data))).toContain(released);
    }
  },
);

test("a file that an editor saved as UTF-16 reads like a clean one", () => {
  const data = copyOf("data-1");
  writeFileSync(join(data, "club.json"), `\uFEFF${released}`, "utf16le");
  expect(readStored(data, LATER)).toEqual(MIGRATED);
});

test.each([
  ['{\n  "chips": 15,\n}', "line 2: a comma is one too many"],
  ['{\r\n  "chips": 15\r\n  "dark": false\r\n}', "line 3: a comma is missing"],
  ['{\n  "extends": jule\n}', "line 2: names and text go in straight quotes"],
  ["{\n\n  „chips“: 15\n}", "line 3: names and text go in straight quotes"],
  ['{\n  // ours\n  "chips": 15\n}', "line 2: JSON has no comments"],
  ['{\n  "chips": 15\n\n', "line 2: a } is missing"],
  ["[".repeat(60_000), "line 1"],
  [" \n", "is empty"],
])("a slip in JSON gets its line (%#)", (text, said) => {
  expect(parseJson(text).trouble.en).toContain(said);
});
