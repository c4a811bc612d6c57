import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LIMITS } from "../../../hub/api/limits.ts";
import { axeFaults, openPage } from "../../support/browser.ts";
import { scratch } from "../../support/folders.ts";
import { post, viewOf } from "../../support/hub.ts";
import { hubProcess } from "../../support/hub-process.ts";
import { deputyOf, fileOf, takeIn } from "../backup/deputy.ts";
import { clubHub, debts, enter, lostBy } from "../books/books.ts";

const hostPage = (hub, path) => openPage(`${hub.url}${path}#host=${hub.secret}`, { screen: "phone" });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const press = (page, name) => button(page, name).press("Space");

async function fits(page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  expect(await axeFaults(page)).toEqual([]);
}

/** Noise, which packs worst, at the size of a phone's camera. */
function noisyPhoto(): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 });
  const context = canvas.getContext("2d");
  for (let at = 0; at < 20_000; at++) {
    context.fillStyle = `hsl(${at * 97} 90% ${at % 90}%)`;
    context.fillRect((at * 7919) % 3000, (at * 104_729) % 1999, 25, 25);
  }
  return canvas.toDataURL("image/jpeg", 0.95).split(",")[1];
}

test("the host enters an evening by hand on a phone, corrects it, and gives it a note and a photo", async () => {
  const hub = await clubHub();
  for (const name of ["Anna", "Bert", "Cleo"]) await post(hub, "/api/club/member/add", { name });
  const page = await hostPage(hub, "/tab");
  await page.getByRole("link", { name: "Enter an evening by hand" }).press("Enter");
  for (const name of ["Anna", "Bert"]) await press(page, name);
  await page.getByLabel("Somebody else").fill("Gustav");
  await page.keyboard.press("Enter");
  for (const name of ["Anna", "Anna", "Gustav"]) await button(page, `More: ${name}, Games lost`).tap();
  await page.locator("summary").nth(1).press("Enter");
  await press(page, "More: Bert, Talking");
  await fits(page);
  await press(page, "Enter the evening");
  await page.getByText("entered by hand").waitFor();
  expect(await debts(hub)).toEqual({ Anna: 200, Bert: 50, Gustav: 100 });

  await page.getByRole("link", { name: "Correct the evening" }).press("Enter");
  await press(page, "Fewer: Anna, Games lost");
  await press(page, "Save the correction");
  await press(page, "Note and photo");
  expect(await debts(hub)).toEqual({ Anna: 100, Bert: 50, Gustav: 100 });
  const buffer = Buffer.from(await page.evaluate(noisyPhoto), "base64");
  await page.getByLabel("Choose a photo").setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer });
  await page.getByLabel("A note for the newspaper").fill("On a beer mat.");
  await button(page, "Remove the photo").waitFor();
  await press(page, "Save");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const [photo] = readdirSync(join(hub.data, "media"));
  expect(buffer.length).toBeGreaterThan(10 * LIMITS.photoBytes);
  expect(statSync(join(hub.data, "media", photo)).size).toBeLessThanOrEqual(LIMITS.photoBytes);
  await page.goto(new URL("/newspaper", page.url()).href);
  await page.getByText("On a beer mat.").waitFor();
  await expect
    .poll(() => page.locator(`img[src$="${photo}"]`).evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(400);
});

test("the host sets standing dues, and frees one member of them", async () => {
  const hub = await clubHub();
  for (const name of ["Anna", "Bert"]) await post(hub, "/api/club/member/add", { name });
  const page = await hostPage(hub, "/cash");
  for (const [name, amount, owed] of [
    ["Standing dues", "5", { Anna: 500, Bert: 500 }],
    ["Own dues", "0", { Anna: 500 }],
  ]) {
    await press(page, name);
    await page.getByLabel("Amount in euros").fill(amount);
    await fits(page);
    await press(page, "Save");
    await expect.poll(() => debts(hub)).toEqual(owed);
    await page.goto(new URL("/statement?name=Bert", page.url()).href);
  }
});

test("a restore over newer books offers the merge, in which the host picks, and which is taken back", async () => {
  const home = await clubHub();
  await lostBy(home, "Anna", "Bert");
  const away = await deputyOf(home);
  await lostBy(away, "Bert", "Dora");
  await enter(home, { kind: "payment", name: "Anna", cents: 60 });
  for (const [hub, game] of [
    [home, 150],
    [away, 200],
  ])
    await post(hub, "/api/club/prices", { game });
  const page = await hostPage(home, "/backup");
  await page.getByLabel("Choose a backup").setInputFiles(fileOf(away));
  await page.getByText("Payment, Anna, €0.60").waitFor();
  await fits(page);
  await press(page, "Keep both: take it in");
  await page.getByText("+ Dora").waitFor();
  await press(page, "Take it in");
  await page.getByLabel("As in the file: €2.00").press("Space");
  expect(await debts(home)).toEqual({ Anna: 40 });
  await fits(page);
  await press(page, "Take it in");
  await page.getByText("Taken in.").waitFor();
  await expect.poll(() => home.catalogue.prices.game).toBe(200);
  expect(await debts(home)).toEqual({ Anna: 40, Bert: 100 });

  await page.getByLabel("Choose a file").setInputFiles(fileOf(away));
  await page.getByText("The file holds nothing new.").waitFor();
  await page.keyboard.press("Escape");
  await press(page, "Take the merge back");
  await press(page, "Yes");
  await page.getByText("The merge is taken back.").waitFor();
  expect([await debts(home), (await viewOf(home, "club")).prices.game]).toEqual([{ Anna: 40 }, 150]);
});

test("whoever brings a club to a new laptop stays its host, and the secret that it has printed works", async () => {
  const home = await clubHub();
  await post(home, "/api/identity", { name: "Schockclub Eiche" });
  await lostBy(home, "Anna", "Bert");
  const fresh = await hubProcess(["--data", scratch()]);
  const page = await hostPage(fresh, "/welcome");
  await page.getByLabel("We have a club already").setInputFiles(fileOf(home));
  await page.getByText(/Schockclub Eiche, backed up on .*, with 1\sevening/).waitFor();
  await press(page, "Restore");
  await page.waitForURL((url) => url.pathname === "/");
  await page.goto(new URL("/tab", page.url()).href);
  await press(page, "Paid: Anna");
  await expect.poll(() => debts(fresh)).toEqual({});
  expect((await enter(fresh, { kind: "income", cents: 1 })).status).toBe(200);
});

test("a correction at today's prices keeps a fine that had another id on the other laptop", async () => {
  const home = await clubHub();
  await lostBy(home, "Anna", "Bert");
  const away = await deputyOf(home);
  await post(home, "/api/club/fine", { name: "Late", cents: 2000, trigger: "reported" });
  await post(away, "/api/club/fine", { name: "Phone", cents: 50, trigger: "reported" });
  const players = [{ name: "Anna" }, { name: "Bert", own: { 1: 1 } }];
  const { evening } = await post(away, "/api/by-hand", { day: "2025-03-07", players });
  await home.stop();
  await takeIn(home, fileOf(away));
  const hub = await clubHub({ data: home.data });
  const page = await openPage(`${hub.url}/by-hand?evening=${evening}#host=${hub.secret}`, { screen: "phone" });
  await page.getByLabel(/today/i).check();
  await page.locator("button[type=submit]").click();
  await page.waitForURL("**/tab*");
  expect(await debts(hub)).toEqual({ Anna: 100, Bert: 50 });
});
