import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { checkEspruino } from "../../../shared/flash/espruino-files.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { espruinoFiles, partitionTable, program } from "./esp-files.ts";

const GOOD = espruinoFiles();
const [BOOTLOADER, PARTITIONS, PROGRAM] = Object.keys(GOOD);

const check = (files, allowOld) =>
  checkEspruino(
    Object.entries(files).flatMap(([path, bytes]) => (bytes ? [{ path, bytes }] : [])),
    allowOld,
  );
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${folder}/${name}`, bytes]));
const written = ({ pieces }) => pieces.map(({ address, data }) => [address, Buffer.from(data)]);

test("each file goes to its place, and the chip's own settings between them are cleared", () => {
  expect(check(GOOD).version).toBe("2v29");
  expect(written(check(GOOD))).toEqual([
    [0x1000, GOOD[BOOTLOADER]],
    [0x8000, GOOD[PARTITIONS]],
    [0x9000, Buffer.alloc(0x7000, 0xff)],
    [0x10000, GOOD[PROGRAM]],
  ]);
});

test.each([
  ["downloaded twice", { ...GOOD, "bootloader (1).bin": GOOD[BOOTLOADER], "README_flash.txt": Buffer.from("Hi") }],
  ["with the version in a name", { ...GOOD, [PROGRAM]: undefined, "espruino_2v29_esp32.bin": GOOD[PROGRAM] }],
  [
    "in the archive for all boards",
    {
      "espruino_2v29.zip": zipSync({
        "espruino_2v29_pico_1r3.bin": Buffer.from("ARM"),
        "espruino_2v29_esp32.bin": GOOD[PROGRAM],
        ...within("espruino_2v29_esp32c3", espruinoFiles({ chip: 5, idf: "v4.4.8" })),
        ...within("espruino_2v29_esp32", GOOD),
      }),
    },
  ],
  ["zipped by hand", { "copy.zip": zipSync({ ...GOOD, "__MACOSX/._bootloader.bin": Buffer.from("x") }) }],
])("the files are found when they are %s", (_, files) => {
  expect(written(check(files))).toEqual(written(check(GOOD)));
});

test.each([
  [espruinoFiles({ chip: 5 }), "espruino_esp32.bin is for an ESP32-C3"],
  [{ [BOOTLOADER]: program({ chip: 9 }) }, "bootloader.bin is for an ESP32-S3"],
  [espruinoFiles({ version: "2v19" }), "Espruino 2v19 is too old"],
  [espruinoFiles({ idf: "v4.4.8" }), "may restart without end"],
  [{ [PROGRAM]: program({ idf: "v3.3.6", text: "MicroPython" }) }, "espruino_esp32.bin is not Espruino"],
  [{ [PROGRAM]: Buffer.from("<!doctype html><title>404 Not Found</title>") }, "is no program for an ESP32"],
  [{ [PROGRAM]: GOOD[PROGRAM].subarray(0, 400) }, "espruino_esp32.bin is damaged or incomplete"],
  [{ [BOOTLOADER]: GOOD[PROGRAM] }, "bootloader.bin is no bootloader"],
  [{ [BOOTLOADER]: undefined }, "bootloader.bin is missing"],
  [{ [PARTITIONS]: GOOD[BOOTLOADER] }, "partitions_espruino.bin is no intact partition table"],
  [{ [PARTITIONS]: partitionTable({ app0: [0x10000, 0x140000] }) }, "does not belong to this Espruino"],
  [{ "espruino_2v30_esp32.bin": espruinoFiles({ version: "2v30" })[PROGRAM] }, "is there in several versions"],
  [{ "espruino.zip": Buffer.from("PK") }, "espruino.zip is damaged"],
])("a wrong file is named (%#)", (changes, message) => {
  expect(() => check({ ...GOOD, ...changes })).toThrow(new RegExp(`${message}.*Nothing was written`));
});

test("an older Espruino is taken when that is asked for", () => {
  expect(check(espruinoFiles({ version: "2v27.45" }), true).version).toBe("2v27.45");
});

test("no program with a changed bit or a missing end gets through", () => {
  const damage = fc.record({ name: fc.constantFrom(BOOTLOADER, PROGRAM), at: fc.nat(), bit: fc.nat(8) });
  fc.assert(
    fc.property(damage, ({ name, at, bit }) => {
      const bytes = Buffer.from(GOOD[name]);
      const place = at % bytes.length;
      // The bit that says whether there is a hash is the one that the hash cannot vouch for.
      fc.pre(place !== 23);
      bytes[place] ^= 1 << bit;
      expect(() => check({ ...GOOD, [name]: bit < 8 ? bytes : bytes.subarray(0, place) })).toThrow(Refused);
    }),
  );
});
