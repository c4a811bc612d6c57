// The three files of Espruino for the ESP32: finding them among what a person has, and checking them.

import { unzipSync, zipSync } from "fflate";
import type { Texts } from "../words/language.ts";
import { Refused } from "../words/refused.ts";
import { readPartitions, readProgram } from "./esp-formats.ts";
import { asText } from "./platform.ts";
import { mayLoopWithoutBluetooth, RELEASE, tooOld } from "./version.ts";

export const PUBLISHED_AT = `https://www.espruino.com/binaries/espruino_${RELEASE}_esp32/`;
/** What the hub calls its own copy of the three files. */
export const ESPRUINO_ZIP = `espruino-${RELEASE}.zip`;
/** Espruino's archive for all its boards is well under this. */
export const MAX_ARCHIVE_BYTES = 200 * 2 ** 20;
/** All the flash of a WROOM-32. */
export const FLASH_BYTES = 4 * 2 ** 20;

/** The patterns also take the names that a browser gives a second download. */
const PARTS = [
  { name: "bootloader.bin", pattern: /^bootloader.*\.bin$/i, at: 0x1000 },
  { name: "partitions_espruino.bin", pattern: /^partition.*\.bin$/i, at: 0x8000 },
  { name: "espruino_esp32.bin", pattern: /^espruino.*\.bin$/i, at: 0x10000 },
] as const;
const [BOOTLOADER, PARTITIONS, PROGRAM] = PARTS;
export const PUBLISHED_FILES = PARTS.map(({ name }) => name);
/** Between the table and the program the chip keeps its own settings, and notes which program to start. */
const CHIP_SETTINGS_AT = 0x9000;

export interface GivenFile {
  /** With `/` between its folders. */
  path: string;
  bytes: Uint8Array;
}

export interface Espruino {
  version: string;
  /** What goes where in the flash. */
  pieces: { address: number; data: Uint8Array }[];
}

const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** Whether a file in a folder or an archive is worth reading. */
export const mayBePart = (path: string) => PARTS.some(({ pattern }) => pattern.test(nameOf(path)));

export function refusal(path: string, { de, en }: Texts): Refused {
  return new Refused({ de: `${path} ${de}. Es wurde nichts geschrieben.`, en: `${path} ${en}. Nothing was written.` });
}

export const TOO_LARGE = { de: "ist zu groß, um Espruino zu sein", en: "is too large to be Espruino" };
const DAMAGED = { de: "ist beschädigt oder unvollständig", en: "is damaged or incomplete" };

function unpacked(file: GivenFile): GivenFile[] {
  if (!/\.zip$/i.test(file.path)) return [file];
  let room = MAX_ARCHIVE_BYTES;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (!mayBePart(name) || originalSize > FLASH_BYTES) return false;
    room -= originalSize;
    return room >= 0;
  };
  try {
    return Object.entries(unzipSync(file.bytes, { filter })).map(([path, bytes]) => ({ path, bytes }));
  } catch {
    throw refusal(file.path, DAMAGED);
  }
}

/** The release's archive has a folder for each kind of ESP32, and the programs once more beside them. */
function find(files: GivenFile[], { name, pattern }: (typeof PARTS)[number]): GivenFile {
  const named = files.filter(({ path }) => pattern.test(nameOf(path)));
  const classic = named.filter(({ path }) => /_esp32\/[^/]*$/i.test(path));
  const [file, ...others] = classic.length > 0 ? classic : named;
  if (!file) {
    const all = PUBLISHED_FILES.join(", ");
    throw refusal(name, { de: `fehlt. Espruino besteht aus ${all}`, en: `is missing. Espruino consists of ${all}` });
  }
  if (others.every(({ bytes }) => asText(bytes) === asText(file.bytes))) return file;
  const paths = [file, ...others].map(({ path }) => path).join(", ");
  throw refusal(name, { de: `gibt es in mehreren Fassungen: ${paths}`, en: `is there in several versions: ${paths}` });
}

function checkedProgram({ path, bytes }: GivenFile) {
  const program = readProgram(bytes);
  if (!program) throw refusal(path, { de: "ist kein Programm für einen ESP32", en: "is no program for an ESP32" });
  if (program.chip !== "ESP32") {
    throw refusal(path, {
      de: `ist für einen ${program.chip ?? "anderen Chip"}, und der Becher hat einen klassischen ESP32`,
      en: `is for ${program.chip ? `an ${program.chip}` : "another chip"}, and the cup has a classic ESP32`,
    });
  }
  if (!program.whole) throw refusal(path, DAMAGED);
  return program;
}

function versionOf(file: GivenFile, allowOld: boolean): string {
  const { idfVersion = "" } = checkedProgram(file);
  const [, version] = /Espruino (\d+v\d+(?:\.\d+)?)/.exec(asText(file.bytes)) ?? [];
  if (!version) throw refusal(file.path, { de: "ist nicht Espruino", en: "is not Espruino" });
  const unfit = (!allowOld && tooOld(version)) || mayLoopWithoutBluetooth(idfVersion);
  if (!unfit) return version;
  throw refusal(file.path, {
    de: `passt nicht: ${unfit.de.slice(0, -1)}`,
    en: `will not do: ${unfit.en.slice(0, -1)}`,
  });
}

function checkBootloader(file: GivenFile): void {
  if (checkedProgram(file).idfVersion !== undefined || BOOTLOADER.at + file.bytes.length > PARTITIONS.at)
    throw refusal(file.path, { de: "ist kein Bootloader", en: "is no bootloader" });
}

function checkPartitions({ path, bytes }: GivenFile, programBytes: number): void {
  const partitions = PARTITIONS.at + bytes.length <= CHIP_SETTINGS_AT && readPartitions(bytes);
  if (!partitions) throw refusal(path, { de: "ist keine heile Partitionstabelle", en: "is no intact partition table" });
  const hasRoom = partitions.some(({ at, size }) => at === PROGRAM.at && size >= programBytes);
  const fits = partitions.every(({ at, size }) => at + size <= FLASH_BYTES);
  if (!hasRoom || !fits || !partitions.some(({ name }) => name === "storage"))
    throw refusal(path, { de: "gehört nicht zu diesem Espruino", en: "does not belong to this Espruino" });
}

/** Takes loose files and zip archives. It refuses anything but a whole Espruino that can be a cup. */
export function checkEspruino(given: GivenFile[], allowOld = false): Espruino {
  const files = given.flatMap(unpacked);
  const program = find(files, PROGRAM);
  const version = versionOf(program, allowOld);
  const [bootloader, partitions] = [find(files, BOOTLOADER), find(files, PARTITIONS)];
  checkBootloader(bootloader);
  checkPartitions(partitions, program.bytes.length);
  return {
    version,
    pieces: [
      { address: BOOTLOADER.at, data: bootloader.bytes },
      { address: PARTITIONS.at, data: partitions.bytes },
      { address: CHIP_SETTINGS_AT, data: new Uint8Array(PROGRAM.at - CHIP_SETTINGS_AT).fill(0xff) },
      { address: PROGRAM.at, data: program.bytes },
    ],
  };
}

/** Only the three files, checked, as a zip. They are stored as they are, since packing them would hold up a table. */
export function packEspruino(given: GivenFile[]): Uint8Array {
  const { pieces } = checkEspruino(given);
  const files = PARTS.map(({ name, at }) => [name, pieces.find(({ address }) => address === at)?.data]);
  return zipSync(Object.fromEntries(files), { level: 0 });
}
