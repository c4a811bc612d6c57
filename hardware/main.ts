/** Started by run.mjs, which has checked the flags. */
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "./build.ts";
import { PARTS } from "./circuit/netlist.ts";
import { route } from "./circuit/route.ts";
import { DOCS, MANUAL_PICTURES, manualPages } from "./manual.ts";

const folder = fileURLToPath(new URL("../dist/hardware", import.meta.url));

console.error("Routing, checking and drawing the cup …");
const faults = build(PARTS, route, folder);
if (faults.length) {
  console.error([...faults, "The design has faults, so dist/hardware/ was not written."].join("\n"));
  process.exit(1);
}

if (process.argv.includes("--docs")) {
  const images = new URL("images/", DOCS);
  mkdirSync(images, { recursive: true });
  for (const name of MANUAL_PICTURES) copyFileSync(join(folder, name), new URL(name, images));
  for (const [page, text] of manualPages(PARTS)) writeFileSync(page, text);
}
for (const name of readdirSync(folder)) console.log(`dist/hardware/${name}`);
