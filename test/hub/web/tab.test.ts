import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { axeFaults, openPage } from "../../support/browser.ts";
import { post, testHub } from "../../support/hub.ts";
import { PHONE, playerAt } from "../../support/table.ts";

const hostPage = (hub, path) => openPage(`${hub.url}${path}#host=${hub.secret}`, { screen: "phone" });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const fits = async (page) =>
  expect([
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    await axeFaults(page),
  ]).toEqual([true, []]);

async function annaLoses(hub) {
  for (const name of ["Anna", "Bert 🎲"]) await post(hub, "/api/lobby/add", { name, device: PHONE });
  await post(hub, "/api/evening/open");
  for (let half = 0; half < 2; half++)
    playerAt(hub.evenings.current.tableAt(1)).opening({ Anna: "322", "Bert 🎲": "111" });
  await post(hub, "/api/evening/close");
}

test("the host keeps roster and prices on a phone, and takes payments for everyone to see", async () => {
  const hub = await testHub({ features: ["records"] });
  const host = await hostPage(hub, "/members");
  await host.getByLabel("Name", { exact: true }).fill("Anna");
  await host.getByLabel("Title on the board").fill("<i>Präsidentin</i>");
  await button(host, "Add").click();
  await button(host, "Change Anna").waitFor();
  await fits(host);

  await host.goto(new URL("/fines", host.url()).href);
  const price = host.getByLabel(/^Who loses a game pays/);
  await price.fill("2,5");
  await host.keyboard.press("Tab");
  await expect.poll(() => hub.catalogue.prices.game).toBe(250);
  await expect.poll(() => price.inputValue()).toBe("2.50");
  await host.route("**/club/prices", (request) => request.abort());
  await price.fill("9");
  await host.keyboard.press("Tab");
  await expect.poll(() => price.inputValue()).toBe("2.50");
  await fits(host);

  await annaLoses(hub);
  await button(host, "Menu").click();
  await host.getByRole("link", { name: /^Money/ }).click();
  const guest = await openPage(`${hub.url}/tab`, { locale: "de-DE" });
  const debt = guest.getByRole("listitem").filter({ hasText: "<i>Präsidentin</i>" });
  await expect.poll(() => debt.locator(".sum").innerText()).toMatch(/^2,50\s€$/);
  await button(host, "Paid: <i>Präsidentin</i>").click();
  await debt.locator(".stamp").waitFor();
  expect(await debt.getByRole("button").count()).toBe(0);
  await host.getByText("This club has no backup yet.").waitFor();
  for (const page of [host, guest]) await fits(page);

  await host.getByRole("link", { name: "<i>Präsidentin</i>" }).click();
  await button(host, "Strike out no. k1").click();
  await button(host, "Strike out").click();
  await host.locator("li.struck").waitFor();
  await button(host, "Payment").click();
  await host.getByLabel("Amount in euros").fill("1,5");
  await button(host, "Enter").click();
  await expect.poll(() => debt.locator(".sum").innerText()).toMatch(/^1,00\s€$/);
  await fits(host);
});

test("correcting a name to one that is there already offers to merge the two", async () => {
  const hub = await testHub({ features: ["chronicle"] });
  for (const name of ["Jürgn", "Jürgen"]) await post(hub, "/api/club/member", { name });
  const page = await hostPage(hub, "/members");
  await button(page, "Change Jürgn").click();
  await page.getByRole("dialog").getByLabel(/^Name/).fill("Jürgen");
  await button(page, "Save").click();
  await button(page, "Yes").click();
  await expect.poll(() => hub.roster.people).toMatchObject([{ name: "Jürgen", merged: ["Jürgn"] }]);
});

test("at an http:// address the debts go into a chat as a picture and as text", async () => {
  const hub = await testHub({ features: [] });
  await annaLoses(hub);
  const page = await openPage(`${hub.url}/cash`, { screen: "phone" });
  expect(await page.evaluate(() => [isSecureContext, "share" in navigator])).toEqual([false, false]);
  await button(page, "Share as text").click();
  await page.getByText("The text is copied.").waitFor();
  expect(await page.locator("textarea").inputValue()).toContain("Anna: €1.00");
  await page.keyboard.press("Escape");
  await button(page, "Share as a picture").press("Space");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Save the picture" }).press("Enter"),
  ]);
  const png = readFileSync(await saved.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);
});

test("the host imports a sheet after its preview, backs the club up, and restores it", async () => {
  const hub = await testHub({ features: ["chronicle"] });
  await post(hub, "/api/club/member", { name: "Jürgen" });
  const page = await hostPage(hub, "/import");
  const buffer = Buffer.from("Datum;Jürgn;Anna\n01/02/2009;2;0", "latin1");
  await page.getByLabel("Choose a file").setInputFiles({ name: "alt.csv", mimeType: "text/csv", buffer });
  await button(page, "The day comes first").click();
  await button(page, "Is this Jürgen?").press("Space");
  await fits(page);
  await button(page, "Import").press("Space");
  await button(page, "Take back").waitFor();

  await page.goto(new URL("/backup", page.url()).href);
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Back up now").click()]);
  await post(hub, "/api/club/rename", { name: "Jürgen", to: "Uli" });
  await page.getByLabel("Choose a backup").setInputFiles(await saved.path());
  await page.getByText("Jürgen, Name: Uli").waitFor();
  await button(page, "Restore all the same").press("Space");
  await page.getByText("The backup is restored.").waitFor();
  await expect.poll(() => hub.roster.members).toMatchObject([{ name: "Jürgen" }]);

  await post(hub, "/api/club/league", { measure: "gamesLost" });
  await page.goto(new URL("/league", page.url()).href);
  await page.getByRole("button", { name: /Jürgen.*1 evening · lost 2(?! of)/ }).click();
  await page.getByRole("row", { name: "Anna 0 0 1" }).waitFor();
  await page.getByRole("link", { name: "Certificate for Jürgen" }).press("Enter");
  await page.getByText("2nd place").waitFor();
  await fits(page);
  expect(String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g)).toHaveLength(1);
});
