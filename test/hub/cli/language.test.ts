import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { languageOf } from "../../../hub/cli/language.ts";
import { fixture, scratch } from "../../support/folders.ts";
import { LOOPBACK_FLAGS } from "../../support/hub-process.ts";
import { KNOBEL, knobel } from "../../support/knobel.ts";

function inGerman(...args) {
  const { stdout, stderr } = spawnSync(process.execPath, [KNOBEL, ...args], { env: { LANG: "de_DE.UTF-8" } });
  return `${stdout}${stderr}`;
}

test.each([
  [{ LANG: "de_AT.UTF-8" }, "en-US", "de"],
  [{ LANG: "de_DE.UTF-8", LC_ALL: "C" }, "de-DE", "en"],
  [{ LANG: "fr_FR.UTF-8" }, "fr-FR", "en"],
  [{ LANG: "de_DE.UTF-8", KNOBEL_LANG: "en" }, "de-DE", "en"],
  [{}, "de-CH", "de"],
])("with %j on a system set to %s, the terminal speaks %s", (env, system, spoken) => {
  expect(languageOf(env, () => system)).toBe(spoken);
});

test("the referee speaks German on a German system, and its JSON stays as it is", async () => {
  const wrong = join(scratch(), "falsch.txt");
  writeFileSync(wrong, "rules: dementia\nplayers: Anna, Bernd\nAnna: 127\n");
  expect(inGerman("referee", wrong)).toContain('abgelehnt in Zeile 3. "127" lässt sich nicht werfen');
  expect(inGerman("referee", fixture("record-1.txt"))).toMatch(
    /angenommen.*Bert verliert das Spiel.*Würfel: +geprüft/s,
  );
  const files = [wrong, fixture("record-1.txt"), "missing.txt"];
  expect(inGerman("referee", "--json", ...files)).toBe((await knobel("referee", "--json", ...files)).stdout);
});

test("so do the doctor, the help and a refusal", () => {
  const flags = [...LOOPBACK_FLAGS, "--data", scratch()];
  expect(inGerman("doctor", ...flags)).toContain("Auf diesem Datenordner läuft kein Hub.");
  expect(inGerman("doctor", "--json", ...flags)).toContain("No hub is running on this data folder.");
  expect(inGerman("hub", "--port", "x")).toMatch(/^Fehler: die Option .* ganze Zahl/);
  expect(inGerman("hub", ...flags, "--rules", "skat")).toContain("ist weder ein Regelwerk");
  expect(inGerman("hub", "--help")).toMatch(/^Aufruf:.*Datenordner/s);
});

test("so do knobel flash and knobel motion", () => {
  const empty = join(scratch(), "leer.csv");
  writeFileSync(empty, "Zeit;x;y;z\n");
  expect(inGerman("motion", empty)).toContain("leer.csv: Keine Zeile besteht aus Zahlen.");
  expect(inGerman("flash", "--port", join(scratch(), "ttyUSB0"))).toContain("Diesen Anschluss gibt es nicht.");
  for (const command of ["flash", "motion"]) expect(inGerman(command, "--help")).not.toMatch(/\b(the|of|choices)\b/);
});
