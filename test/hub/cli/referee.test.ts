import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { MAX_RECORD_BYTES } from "../../../shared/record/limits.ts";
import { scratch } from "../../support/folders.ts";
import { knobel } from "../../support/knobel.ts";

const RECORD =
  "rules: dementia\nplayers: Jürgen, Šárka\n\nJürgen: 221\nŠárka: 111\n\nJÜRGEN: 532\nšárka: 532\nJürgen: 431\nŠárka: 642\n";

function saved(content: string | Buffer): string {
  const path = join(scratch(), "evening.txt");
  writeFileSync(path, content);
  return path;
}

async function verdicts(...files: string[]) {
  const { code, stdout } = await knobel("referee", "--json", ...files);
  return {
    code,
    lines: stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

test("every example record gets its verdict", async () => {
  const examples = "test/records";
  const files = readdirSync(examples, { recursive: true }).filter((name) => name.endsWith(".txt"));
  const { lines } = await verdicts(...files.map((name) => join(examples, name)));
  expect(files.length).toBeGreaterThan(40);
  for (const [at, name] of files.entries()) {
    const expected = JSON.parse(readFileSync(join(examples, name.replace(/txt$/, "json")), "utf8"));
    const whole = expected.error
      ? { error: { ...expected.error, message: expect.any(String) } }
      : { ...expected, verified: false };
    expect(lines[at], name).toEqual(whole);
  }
});

test("a record reads the same in every encoding", async () => {
  const windows = RECORD.replaceAll("\n", "\r\n");
  const files = ["utf-8", "utf-16le", "utf-16be", "windows-1252"].flatMap((encoding) =>
    [true, false].map((addBOM) => saved(iconv.encode(windows, encoding, { addBOM }))),
  );
  const { code, lines } = await verdicts(...files);
  expect([code, lines[0].halves, lines[0].rounds[0].chips]).toEqual([0, ["Jürgen"], { Jürgen: 13, Šárka: 0 }]);
  expect(lines).toEqual(files.map(() => lines[0]));
});

test("among several files each gets its line, and one that is refused or unreadable makes the exit code 1", async () => {
  const { code, lines } = await verdicts(
    saved(`${RECORD}Šárka: 532`),
    join(scratch(), "none"),
    scratch(),
    saved(RECORD),
  );
  expect(code).toBe(1);
  expect(lines).toMatchObject([
    { error: { line: 11, message: "It is Jürgen's turn, not Šárka's." } },
    { error: { line: 0, message: expect.stringContaining("no such file") } },
    { error: { line: 0, message: expect.stringContaining("folder") } },
    { kapp: "Jürgen" },
  ]);
});

test("a record may be 10 MB long, and no longer", async () => {
  const full = Buffer.alloc(MAX_RECORD_BYTES, " ");
  full.write(RECORD);
  const { lines } = await verdicts(saved(full), saved(Buffer.concat([full, Buffer.from(" ")])));
  expect(lines).toMatchObject([{ halves: ["Jürgen"] }, { error: { message: expect.stringContaining("10 MB") } }]);
});

test("without --json the verdict is for people, with the reason for each round", async () => {
  const [good, bad] = [saved(RECORD), saved(`${RECORD}Jürgen: 731`)];
  const { code, stdout } = await knobel("referee", good, bad);
  expect(code).toBe(1);
  expect(stdout).toBe(`${good}: accepted

Game 1, half 1
      Honecker by Jürgen.
   1. Jürgen is lowest with Honecker. Schock-Out by Šárka: Jürgen takes all 13 Deckel. [Jürgen 13]
      Jürgen loses the half.

Game 1, half 2
   2. Jürgen loses the tie-break with 431. 532 by Šárka: Jürgen takes 1 Deckel from the stock. [Jürgen 1]

Rounds:       2
Lost halves:  Jürgen 1
Lost games:   none
Honeckers:    Jürgen 1
Kapp:         Jürgen
Dice:         not verified: the record holds no seed

${bad}: refused at line 11. "731" cannot be thrown: a die shows 1 to 6.
`);
});

test("no file is wrong usage", async () => {
  expect((await knobel("referee", "--json")).code).toBe(2);
});
