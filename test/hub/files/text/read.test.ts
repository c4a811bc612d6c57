import { writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText } from "../../../../hub/files/text/decode.ts";
import { readTextFile } from "../../../../hub/files/text/read.ts";
import { scratch } from "../../../support/folders.ts";

const TEXT = "players: Jörg, Süß – €\n";

test.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", false],
  ["utf-16le", true],
  ["utf-16be", false],
  ["utf-16be", true],
  ["windows-1252", false],
])("text saved as %s (mark: %s) reads the same", (encoding, addBOM) => {
  expect(decodeText(iconv.encode(TEXT, encoding, { addBOM }))).toBe(TEXT);
});

test("a file is read up to its limit and refused one byte past it", () => {
  const path = join(scratch(), "file");
  writeFileSync(path, "x".repeat(1024));
  expect(readTextFile(path, 1024)).toHaveLength(1024);
  writeFileSync(path, "x".repeat(1025));
  expect(() => readTextFile(path, 1024)).toThrow("limit of 1 kB");
});

test("a missing file and a folder are named as such", () => {
  const folder = scratch();
  expect(() => readTextFile(join(folder, "none"), 1024)).toThrow("no such file");
  expect(() => readTextFile(folder, 1024)).toThrow("a folder");
});

test("a stray zero byte does not turn a whole text into another", () => {
  expect(decodeText(Buffer.from("Anna\nJö\0rg\n"))).toBe("Anna\nJö\0rg\n");
});
