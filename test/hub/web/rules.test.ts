import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { GROUPS } from "../../../hub/web/rules/sentences.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { SWITCH_NAMES } from "../../../shared/rules/switches.ts";
import { axeFaults, openPage } from "../../support/browser.ts";
import { testHub } from "../../support/hub.ts";

test("the editor and the sheet have a sentence for every switch", () => {
  expect(GROUPS.flatMap(({ keys }) => keys).sort()).toEqual([...SWITCH_NAMES].sort());
});

test("house rules are edited in plain words, saved, loaded and printed on one page", async () => {
  const hub = await testHub({ features: [] });
  const page = await openPage(`${hub.url}/rules#host=${hub.secret}`, { screen: "phone" });
  await page.getByRole("heading", { name: "Our rules" }).waitFor();
  expect(await page.getByRole("combobox").count()).toBe(0);
  await page.getByText("Change single rules").click();
  await page.locator("select[name=chips]").selectOption({ label: "The stock holds 15." });
  await page.locator("select[name=jule421]").selectOption({ label: "421 is Jule, and worth 7." });
  await page.locator("select[name=top221]").selectOption({ label: "221 is next to three ones, and worth 9." });
  await expect
    .poll(() => hub.lobby.view.rules)
    .toEqual({ ...PRESETS.dementia, chips: 15, finalChips: 15, jule421: 7, top221: 9 });
  await page.getByRole("row", { name: /Honecker 9 Deckel/ }).waitFor();
  expect(await axeFaults(page)).toEqual([]);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as a file").click()]);
  const saved = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(saved).toEqual({ version: 1, extends: "dementia", chips: 15, top221: 9, jule421: 7 });
  const fits = new Ajv().compile(await (await fetch(`${hub.url}/rules.schema.json`)).json());
  expect([fits(saved), fits({ chip: 15 }), fits({ chips: 0 })]).toEqual([true, false, false]);

  async function load(text) {
    await page
      .getByLabel("Load a file")
      .setInputFiles({ name: "r.json", mimeType: "application/json", buffer: Buffer.from(text, "utf16le") });
    await page.getByRole("button", { name: "Yes" }).click();
  }
  await load('\uFEFF{"extends": "jule", "mustUseLimit": true, "lustwurf": "chip"}');
  await page.getByText('"lustwurf": "chip" cannot go with "mustUseLimit"').waitFor();
  await load('\uFEFF{"extends": "jule"}');
  await page.getByRole("row", { name: /Mohr 8 Hölzer/ }).waitFor();
});
