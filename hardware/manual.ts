/** The parts of the manual that are made from the design. */
import { readFileSync } from "node:fs";
import type { Part } from "./circuit/part.ts";
import { wiringTable } from "./circuit/wiring.ts";
import { powerBudget, shoppingList, toMarkdown } from "./lists.ts";

export const DOCS = new URL("../docs/", import.meta.url);

/** The pictures that the manual shows, by their names in dist/hardware/ and in docs/images/. */
export const MANUAL_PICTURES = [
  "cup.png",
  "exploded.png",
  "section.png",
  "board-top.png",
  "board-bottom.png",
  "schematic.svg",
  "breadboard.svg",
];

const GENERATED = /(<!-- made by npm run hardware -- --docs -->\n).*?(<!-- end -->)/s;

/** Each page with its one generated table filled in. */
export function manualPages(parts: Part[]): [page: URL, text: string][] {
  const tables = { "build.md": shoppingList(parts), "breadboard.md": wiringTable(), "battery.md": powerBudget() };
  return Object.entries(tables).map(([name, table]) => {
    const page = new URL(name, DOCS);
    const text = readFileSync(page, "utf8");
    if (!GENERATED.test(text)) throw new Error(`docs/${name} has lost the marks round its table.`);
    return [page, text.replace(GENERATED, (_, start, end) => `${start}${toMarkdown(table)}\n${end}`)];
  });
}
