import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { newPerson } from "../../../../hub/api/person.ts";
import { Damaged } from "../../../../hub/files/disk-refusals.ts";
import { makeLine } from "../../../../hub/files/sealed-line.ts";
import { Evenings } from "../../../../hub/play/evening/evenings.ts";
import { PlayEvents } from "../../../../hub/play/events.ts";
import { JOURNAL_VERSION } from "../../../../hub/play/journal/migrations.ts";
import { parseJournal } from "../../../../hub/play/journal/read.ts";
import { createLog } from "../../../../hub/runtime/log.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { scratch } from "../../../support/folders.ts";
import { PHONE, playerAt } from "../../../support/table.ts";

function start(data: string) {
  const evenings = new Evenings({ data, events: new PlayEvents(createLog()) });
  onTestFinished(() => evenings.stop());
  return evenings;
}

/** An evening whose last entry decides a round, with umlauts that a cut can split. */
function storedEvening() {
  const data = scratch();
  const evenings = start(data);
  const people = ["Jörg", "Süße 🎲"].map((name) => newPerson(name, PHONE));
  const { cover, move, table } = playerAt(evenings.open(PRESETS.dementia).openTable({ id: "1", place: 1, people }));
  cover("Jörg", "431");
  cover("Süße 🎲", "532");
  move("Jörg", "lift");
  const beforeLast = table.view;
  move("Süße 🎲", "lift");
  evenings.stop();
  const path = join(data, "tonight.jsonl");
  const bytes = readFileSync(path);
  return { data, path, bytes, beforeLast, whole: table.view, lastLine: bytes.lastIndexOf("\n", bytes.length - 2) + 1 };
}

test("cut at any byte of its last entry, the journal resumes before that entry and plays it again", () => {
  const { data, path, bytes, beforeLast, whole, lastLine } = storedEvening();
  for (let length = lastLine; length < bytes.length; length++) {
    writeFileSync(path, bytes.subarray(0, length));
    const evenings = start(data);
    const table = evenings.current.tableAt(1);
    expect(table.view).toEqual(beforeLast);
    playerAt(table).move("Süße 🎲", "lift");
    evenings.stop();
    expect(parseJournal(path, readFileSync(path)).entries).toHaveLength(whole.entry);
  }
  expect(start(data).current.tableAt(1).view).toEqual(whole);
});

test("a last line with a hole of zeros, as a power cut leaves it, is torn and not damage", () => {
  const { data, path, bytes, beforeLast, lastLine } = storedEvening();
  writeFileSync(path, Buffer.from(bytes).fill(0, lastLine, lastLine + 100));
  expect(start(data).current.tableAt(1).view).toEqual(beforeLast);
});

test("a journal whose line ends were changed on the way still opens", () => {
  const { data, path, bytes, whole } = storedEvening();
  writeFileSync(path, bytes.toString().replaceAll("\n", "\r\n"));
  expect(start(data).current.tableAt(1).view).toEqual(whole);
});

test("any one changed byte before the last line is found, at its line", () => {
  const { path, bytes, lastLine } = storedEvening();
  fc.assert(
    fc.property(fc.nat(lastLine - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
      const damaged = Buffer.from(bytes);
      damaged[at] ^= flip;
      const line = bytes.subarray(0, at).filter((byte) => byte === 0x0a).length + 1;
      // Zero in place of the last line's beginning is what a torn write looks like.
      fc.pre(!(at === lastLine - 1 && damaged[at] === 0));
      expect(() => parseJournal(path, damaged)).toThrow(`damaged at line ${line}.`);
    }),
    { numRuns: 1000 },
  );
});

test("arbitrary bytes, and lines that are missing, doubled or swapped, are damage and never a crash", () => {
  const { path, bytes } = storedEvening();
  const lines = bytes.toString().split(/(?<=\n)/);
  const Mixed = fc.array(
    fc.oneof(
      fc.constantFrom(...lines),
      fc.string({ unit: "binary" }).map((text) => `${text}x\n`),
    ),
  );
  fc.assert(
    fc.property(fc.nat(lines.length), Mixed, (kept, more) => {
      const text = [...lines.slice(0, kept), ...more].join("");
      fc.pre(!text.includes("\0") && !(text && bytes.toString().startsWith(text)));
      expect(() => parseJournal(path, Buffer.from(text))).toThrow(Damaged);
    }),
    { numRuns: 500 },
  );
});

test("a damaged journal stops play and is left as it is; set aside, it is kept whole", () => {
  const { data, path, bytes } = storedEvening();
  const damaged = bytes.toString().replace('"type":"throw"', '"type":"thrOw"');
  writeFileSync(path, damaged);
  const evenings = start(data);
  expect(evenings.fault.message).toContain("damaged at line 3");
  expect(() => evenings.open(PRESETS.jule)).toThrow("damaged at line 3");
  expect(readFileSync(path, "utf8")).toBe(damaged);
  expect(readFileSync(evenings.setAside(), "utf8")).toBe(damaged);
  expect(evenings.open(PRESETS.jule).view.rules.extends).toBe("jule");
});

test("a journal of a later format is refused as such", () => {
  const line = makeLine({ format: "knobelbecher-journal", version: JOURNAL_VERSION + 1 });
  expect(() => parseJournal("x", Buffer.from(line))).toThrow("newer Knobelbecher");
});

test("a hub that died while closing finishes that at its next start, and evenings count on", () => {
  const { data, path, bytes, whole } = storedEvening();
  writeFileSync(path, bytes + makeLine({ n: whole.entry + 1, at: 0, closed: true }));
  const evenings = start(data);
  expect([evenings.current, evenings.closedIds()]).toEqual([undefined, ["0001"]]);
  expect(evenings.history("0001").tables[0].events).toMatchObject([{ type: "round", loser: "Jörg" }]);
  evenings.open(PRESETS.jule);
  evenings.close();
  expect(readdirSync(join(data, "evenings"))).toEqual(["0001.jsonl", "0002.jsonl"]);
  expect(() => evenings.history("../tonight")).toThrow("no such evening");
});
