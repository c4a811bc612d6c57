import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const SCRIPTS = readdirSync("dist/web").filter((name) => name.endsWith(".js") && !name.startsWith("old."));

test.each([
  ["the maker's words", /\bHubs?\b|Fingerabdruck|aplay|Node\.js/],
  ["a second word for a thing", /[Gg]eredet|Schock aus/],
])("neither a page nor a refusal shows the club %s", (_, word) => {
  const files = [...SCRIPTS.map((name) => `dist/web/${name}`), "hub/api/problems.ts"];
  const found = files.flatMap((file) => {
    const text = readFileSync(file, "utf8");
    const at = text.search(word);
    return at < 0 ? [] : `${file}: ${text.slice(at - 40, at + 40)}`;
  });
  expect(files.length).toBeGreaterThan(20);
  expect(found).toEqual([]);
});
