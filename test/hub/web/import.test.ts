import { expect, test } from "vitest";
import { axeFaults, openPage } from "../../support/browser.ts";
import { get, testHub } from "../../support/hub.ts";
import { xlsx } from "../features/import/sheets.ts";

const BOOK = xlsx(
  { name: "2019", rows: "Datum;Anna;Bernd;Zusammen\n15.01.2019;2;x;3\n15.02.2019;0;3;3\n15.03.2049;1;1;2" },
  { name: "Entwurf", rows: "Datum;Cleo\n15.01.2018;9", hidden: true },
);

test("on a phone the host answers a workbook's questions, changes a role, takes that back, and imports", async () => {
  const hub = await testHub();
  const page = await openPage(`${hub.url}/import#host=${hub.secret}`, { viewport: { width: 360, height: 640 } });
  const tap = (name) => page.getByRole("button", { name }).press("Space");
  const totals = () =>
    page
      .locator(".preview .lines .grow")
      .allInnerTexts()
      .then((all) => all.join(" ").replace(/\s+/g, " "));
  await page.getByLabel("Choose a file").setInputFiles({ name: "alt.xlsx", mimeType: "", buffer: Buffer.from(BOOK) });
  await page.getByText("lies in the future").waitFor();
  expect(await page.getByRole("button", { name: "Import", exact: true }).isDisabled()).toBe(true);
  expect(await page.locator("td.unclear").allInnerTexts()).toEqual(["x", "15.03.2049"]);
  expect([await page.evaluate(() => document.documentElement.scrollWidth), await axeFaults(page)]).toEqual([360, []]);
  await page.getByLabel("It should be").fill("15.03.2019");
  await tap("Apply");
  await tap("Means 1");
  await page.getByText("This sheet is hidden").waitFor();
  await page.locator(".question").getByRole("button", { name: "Leave the sheet out" }).press("Space");
  await expect.poll(totals).toMatch(/^Anna 3 evenings .* lost: 3 Bernd 3 evenings .* lost: 5$/);

  await tap(/^2019$/);
  await tap("column B: Player");
  await tap(/^Leave out$/);
  await expect.poll(totals).toMatch(/^Bernd/);
  await tap("Take back: Leave out column B");
  await expect.poll(totals).toMatch(/^Anna/);
  expect(await page.locator(".preview details").innerText()).toMatch(/Zusammen.*a sum.*Entwurf.*as chosen/s);
  await tap(/^Import$/);
  await page.getByText("The results are in the chronicle.").waitFor();
  const { players } = await get(hub, "/api/chronicle");
  expect(players.map(({ name, gamesLost }) => `${name} ${gamesLost}`)).toEqual(["Bernd 5", "Anna 3"]);
});
