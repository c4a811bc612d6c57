// What an archive holds: a file to double-click, a note, and the program with its Node.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { espruinoFrom } from "../../hub/flash/espruino-source.ts";
import { ESPRUINO_ZIP, packEspruino } from "../../shared/flash/espruino-files.ts";
import { RELEASE } from "../../shared/flash/version.ts";
import { NODE_VERSION, type NodeFiles } from "./node.ts";
import type { Platform } from "./platforms.ts";

export interface Entry {
  readonly path: string;
  readonly bytes: Buffer;
  readonly runs?: boolean;
}

const LAUNCHERS = { windows: "Knobelbecher.cmd", macos: "Knobelbecher.command", linux: "Knobelbecher.sh" };
/** What Node never loads. Windows unpacks slowly, file by file. */
const BALLAST = /\.(map|[cm]?ts|tsx|md|markdown|flow|cpp|h|gyp)$|(^|\/)(\.[^/]+|tests?|examples?|docs?|benchmarks?)\//;

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

function filesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" });
  return names.map((name) => join(path, name).replaceAll(sep, "/")).filter((file) => statSync(file).isFile());
}

/** The same for every system: serialport, the one package with machine code, brings that for all. */
export function programFiles(): Entry[] {
  const own = ["package.json", "LICENSE", "README.md", ...readJson("package.json").files];
  const packages = Object.entries<{ dev?: boolean }>(readJson("package-lock.json").packages)
    .filter(([path, { dev }]) => path !== "" && !dev && !path.includes("/@types/"))
    .flatMap(([path]) => filesIn(path).filter((file) => !file.slice(path.length).includes("/node_modules/")))
    .filter((file) => /licen[cs]e/i.test(file) || !BALLAST.test(file));
  const paths = [...own.filter((path) => path !== "dist/types").flatMap(filesIn), ...packages];
  return paths.map((path) => ({ path: `program/${path}`, bytes: readFileSync(path) }));
}

/** With these the club never needs the internet for a new cup. Espruino's licence asks for the way to its source. */
export async function espruinoFiles(source: string | undefined): Promise<Entry[]> {
  const notice = `Espruino is under the Mozilla Public License 2.0. Its source: https://github.com/espruino/Espruino/tree/RELEASE_${RELEASE.toUpperCase()}\n`;
  return [
    { path: `program/${ESPRUINO_ZIP}`, bytes: Buffer.from(packEspruino(await espruinoFrom(source))) },
    { path: "program/LICENSE-espruino.txt", bytes: Buffer.from(notice) },
  ];
}

function template(name: string, onWindows: boolean): Buffer {
  const text = readFileSync(`deploy/archive/${name}`, "utf8");
  return Buffer.from(text.replace(/\r?\n/g, onWindows ? "\r\n" : "\n"));
}

export function platformFiles({ system }: Platform, node: NodeFiles): Entry[] {
  const onWindows = system === "windows";
  const pointer = `Node.js is under the licences at https://github.com/nodejs/node/blob/${NODE_VERSION}/LICENSE\n`;
  return [
    { path: LAUNCHERS[system], bytes: template(onWindows ? "start.cmd" : "start.sh", onWindows), runs: true },
    { path: "LIESMICH-README.txt", bytes: template("note.txt", onWindows) },
    {
      path: `program/knobel${onWindows ? ".cmd" : ""}`,
      bytes: template(`knobel.${onWindows ? "cmd" : "sh"}`, onWindows),
      runs: true,
    },
    { path: `program/node${onWindows ? ".exe" : ""}`, bytes: node.program, runs: true },
    { path: "program/LICENSE-node.txt", bytes: node.licence ?? Buffer.from(pointer) },
  ];
}
