import { expect, test } from "vitest";
import { axeFaults, openPage } from "../../support/browser.ts";
import { testHub } from "../../support/hub.ts";

test.each([
  ["en-GB", "Menu", "Guide", "Your first evening", "The card for the table"],
  ["de-DE", "Menü", "Anleitung", "Euer erster Abend", "Die Karte für den Tisch"],
])("in %s the menu leads to the guide with its pictures, and the card prints alone", async (locale, ...said) => {
  const [menu, guide, title, card] = said;
  const page = await openPage(`${(await testHub()).url}/rules`, { locale, screen: "phone" });
  await page.getByRole("button", { name: menu }).click();
  await page.getByRole("link", { name: guide }).click();
  await page.getByRole("heading", { name: title }).waitFor();
  await expect
    .poll(() => page.locator("section img").evaluateAll((all) => all.map((image) => image.naturalWidth > 0)))
    .toEqual([true, true, true, true, true]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  expect(await axeFaults(page)).toEqual([]);

  await page.evaluate(() => Object.assign(window, { print() {} }));
  await page.locator("button.primary").click();
  await page.emulateMedia({ media: "print" });
  expect(await page.getByRole("heading").allTextContents()).toEqual([card]);
});
