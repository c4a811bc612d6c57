/** Started by run.mjs, which has checked the flags. */
import { rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Built, build, DesignError, FILES } from "./build.ts";
import { PARTS } from "./circuit/netlist.ts";
import { route } from "./circuit/route.ts";
import { wiringTable } from "./circuit/wiring.ts";
import { DOCS, manualPages, PICTURES } from "./manual.ts";
import { toCsv } from "./order/table.ts";
import { breadboardPicture } from "./pictures/breadboard.ts";
import { propsOf } from "./pictures/props.ts";
import { toPng, trimmed } from "./pictures/svg.ts";
import { ProgramError, writeFiles } from "./programs.ts";

const DIST = fileURLToPath(new URL("../dist/hardware", import.meta.url));

function renewDocs(built: Built) {
  console.error("Drawing the manual's pictures …");
  rmSync(FILES, { recursive: true, force: true });
  writeFiles(FILES, built.files);
  for (const [page, text] of manualPages(built)) writeFileSync(page, text);
  const props = propsOf(built);
  writeFiles(fileURLToPath(new URL("images", DOCS)), {
    ...Object.fromEntries(Object.entries(PICTURES).map(([name, draw]) => [name, draw(props, built.prints)])),
    "schematic.png": toPng(trimmed(built.schematic), 2400),
    "breadboard.svg": breadboardPicture(),
  });
}

// Nobody can order from a failed build, or from the one before it.
rmSync(DIST, { recursive: true, force: true });
try {
  console.error("Routing and checking the cup …");
  const built = build(PARTS, route);
  const files = {
    ...built.files,
    "schematic.svg": built.schematic,
    "breadboard.svg": breadboardPicture(),
    "breadboard.csv": toCsv(wiringTable()),
  };
  writeFiles(DIST, files);
  if (process.argv.includes("--docs")) renewDocs(built);
  for (const name of Object.keys(files).sort()) console.log(`dist/hardware/${name}`);
} catch (error) {
  if (!(error instanceof DesignError || error instanceof ProgramError)) throw error;
  console.error(error.message);
  if (error instanceof DesignError) console.error("The design has faults, so dist/hardware/ was not written.");
  process.exitCode = 1;
}
