import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { buildFirmware, checkSize, MAX_BUNDLE_BYTES } from "../../../firmware/build/build.ts";
import { compile } from "../../../firmware/build/compile.ts";
import { objections } from "../../../firmware/build/subset.ts";
import { readFirmware } from "../../../hub/runtime/built-firmware.ts";
import { distPath } from "../../../hub/runtime/dist.ts";
import { scratch } from "../../support/folders.ts";
import { compileSample, SAMPLE_PRINTS } from "./compiled.ts";

test("the bundle is within 18,000 bytes of printable ASCII, and one byte more would be refused", () => {
  const bundle = readFileSync(distPath("firmware", "cup.js"), "latin1");
  expect(bundle.length).toBeLessThanOrEqual(18_000);
  expect(bundle).toMatch(/^[\n -~]+$/);
  expect(() => checkSize("x".repeat(MAX_BUNDLE_BYTES + 1))).toThrow("18001 bytes");
});

test("a second build is the same to the byte, and lists the boot file last", async () => {
  const folder = scratch();
  await buildFirmware(folder);
  expect(readFirmware(folder)).toEqual(readFirmware());
  expect(readFirmware().files.at(-1).name).toBe(".bootcde");
});

test("what is lowered, inlined and hoisted means what it did", async () => {
  const printed = [];
  runInNewContext(await compileSample(), { print: (line) => printed.push(line) });
  expect(printed).toEqual([SAMPLE_PRINTS]);
});

test.each([
  "new Map()",
  "Symbol.iterator",
  "Math.random()",
  "E.hwRand()",
  "Math.trunc(x)",
  "Number.isInteger(x)",
  "Array.from(x)",
  "x.flat()",
  "x.at(-1)",
  "x.sort()",
  "x.length = 0",
  "outer: for (;;) break outer;",
  "class A { a = [] }",
  "f(...x)",
  "function f(...x) {}",
  "x = { ...y }",
  "var x;",
  "x = [1, , 2]",
  "x instanceof Error",
  "switch (x) { default: break; case 1: }",
  "async function f() {}",
  "function* f() {}",
  "/ab?/",
  "/a{2}/",
  ["x = `$", "{y}`"].join(""),
  "x = 1n",
  "x = '€'",
  "x = `€`",
])("the build refuses %s", (code) => {
  expect(objections(code)).not.toEqual([]);
});

test("a refusal names the file, the reason and the code", async () => {
  const entry = join(scratch(), "dice.ts");
  writeFileSync(entry, "export const die: number = Math.random();");
  await expect(compile(entry)).rejects.toThrow(/dice\.ts.*same numbers after every boot: Math\.random/);
});
