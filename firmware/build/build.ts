import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FACE_BITS, HOLD_LAMP_BIT, OUTPUTS, PINS } from "../board/pins.ts";
import { compile } from "./compile.ts";

/** Beyond this an ESP32 runs out of variables. */
export const MAX_BUNDLE_BYTES = 18_000;
const UNKNOWN_ID = "id-of-this-build";
const PARTS = ["update", "service", "learned", "hotspot"];

const source = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The release, then a hash of the code: the same source gives the same id on every machine. */
async function buildId(code: string[]): Promise<string> {
  const { version } = JSON.parse(await readFile(source("../package.json"), "utf8"));
  return `${version}-${createHash("sha256").update(code.join("\n")).digest("hex").slice(0, 8)}`;
}

export function checkSize(bundle: string): void {
  if (bundle.length > MAX_BUNDLE_BYTES)
    throw new Error(`cup.js has ${bundle.length} bytes, and an ESP32 has room for ${MAX_BUNDLE_BYTES}.`);
}

export async function buildFirmware(outdir: string): Promise<void> {
  const [unnamed, boot, motion, ...parts] = await Promise.all([
    compile(source("main.ts"), "global", UNKNOWN_ID),
    compile(source("boot.ts")),
    compile(source("motion/standalone.ts"), "esm"),
    // `require` gives each a scope of its own. A second one would cost three variables a function.
    ...PARTS.map((name) => compile(source(`parts/${name}.ts`), "esm")),
  ]);
  const id = await buildId([unnamed, ...parts]);
  const cup = unnamed.replaceAll(UNKNOWN_ID, id);
  checkSize(cup);
  const code = { "cup.js": cup, ...Object.fromEntries(parts.map((text, at) => [`${PARTS[at]}.js`, text])) };
  const overTheAir = Object.keys(code);
  const manifest = {
    version: 1,
    id,
    files: [
      ...overTheAir.map((name) => ({ name, path: name })),
      // It puts the flashed build in charge again, whatever came over the air before.
      { name: "knobel.slots", path: "slots.json" },
      // And this the cable's Wi-Fi, feel and brightness.
      { name: "knobel.cabled", path: "cabled.json" },
      { name: ".bootcde", path: "boot.js" },
    ],
    overTheAir,
  };
  const files = {
    ...code,
    "boot.js": boot,
    "motion.js": motion,
    "slots.json": JSON.stringify({ version: 1, good: "" }),
    "cabled.json": JSON.stringify({ version: 1 }),
    "pins.json": JSON.stringify({
      pins: PINS,
      outputs: OUTPUTS,
      faceBits: FACE_BITS,
      holdLampBit: HOLD_LAMP_BIT,
    }),
    "manifest.json": JSON.stringify(manifest, null, 2),
  };
  await mkdir(outdir, { recursive: true });
  await Promise.all(Object.entries(files).map(([name, text]) => writeFile(join(outdir, name), text)));
}
