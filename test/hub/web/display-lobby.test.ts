import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { axeFaults, openPage } from "../../support/browser.ts";
import { post, restart, testHub } from "../../support/hub.ts";
import { scriptedTable, textOf } from "./display-table.ts";

/** A hub whose first screen has been answered. */
async function clubHub() {
  const hub = await testHub();
  await post(hub, "/api/identity", { name: "" });
  return hub;
}

const seated = (hub) => () => hub.lobby.view.people.map(({ name }) => name);

test("the host names the players, seats them, hands out cups and picks the rules", async () => {
  const hub = await clubHub();
  const page = await openPage(`${hub.url}/#host=${hub.secret}`);
  await page.getByRole("textbox", { name: "Name" }).waitFor();
  expect(page.url()).not.toContain(hub.secret);
  await page.getByRole("textbox", { name: "Name" }).pressSequentially("Anna\nBen\nCem\nDora\n");
  await expect.poll(seated(hub)).toEqual(["Anna", "Ben", "Cem", "Dora"]);

  await page.getByRole("button", { name: "Remove Dora" }).click();
  await page.getByRole("button", { name: "Seat Cem earlier" }).click();
  await page.getByLabel("Ben throws with").selectOption({ label: "Becher 1 (with Anna)" });
  await page.getByLabel("Cem throws with").selectOption({ label: "Phone" });
  await page.getByRole("button", { name: "Add a bot" }).click();
  await page.getByRole("button", { name: "Edit Anna" }).click();
  await page.getByLabel("Title on the board").fill("Präsidentin");
  expect(await axeFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("button", { name: /^Jule/ }).click();
  await page.getByRole("button", { name: /^Jule/, pressed: true }).waitFor();
  expect(await axeFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Start the game" }).click();

  await expect.poll(textOf(page, ".now")).toContain("Who starts?");
  const [anna, ...others] = hub.evenings.current.tableAt(1).view.people;
  expect(anna).toMatchObject({ title: "Präsidentin", device: { kind: "cup" } });
  expect(others).toMatchObject([
    { name: "Cem", device: { kind: "phone" } },
    { name: "Ben", device: anna.device },
    { name: "Bot 1", device: { kind: "bot", level: "strong" } },
  ]);
});

test("a refused name comes back with its reason, and one that was only typed still gets a seat", async () => {
  const hub = await clubHub();
  const page = await openPage(`${hub.url}/#host=${hub.secret}`, { screen: "phone", locale: "de-AT" });
  const field = page.getByRole("textbox", { name: "Name" });
  await field.fill("x".repeat(200));
  await field.press("Enter");
  await expect.poll(textOf(page, ".notice")).toMatch(/32 Zeichen/);
  expect(await field.inputValue()).toHaveLength(200);

  await field.fill("Anna");
  await field.press("Enter");
  await field.fill("Ben");
  await page.getByRole("button", { name: "Los geht’s!" }).click();
  await expect.poll(textOf(page, ".seat h2")).toBe("Anna\nBen");
});

test("a visitor can only look until the host's secret is given, which a reload remembers with the language", async () => {
  const hub = await clubHub();
  const page = await openPage(hub.url, { screen: "tablet", locale: "fr-FR" });
  const secret = page.getByLabel("The host's secret");
  await secret.fill("gerätselt €");
  await secret.press("Enter");
  await page.getByText("That is not the host's secret.").waitFor();
  expect(await page.getByRole("button", { name: "Start the game" }).count()).toBe(0);
  expect(await axeFaults(page)).toEqual([]);

  await secret.fill(`${hub.url}/#host=${hub.secret}`);
  await secret.press("Enter");
  await page.getByRole("button", { name: "Start the game" }).waitFor();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Deutsch" }).click();
  expect(await axeFaults(page)).toEqual([]);
  await page.reload();
  await page.getByRole("button", { name: "Los geht’s!" }).waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe("de");
});

test("a damaged journal stops play visibly, and the host can set it aside", async () => {
  const evening = await scriptedTable(["Anna", "Ben"]);
  evening.round({ Anna: 411, Ben: 542 });
  const { data, secret } = evening.hub;
  await evening.hub.stop();
  const journal = readdirSync(data, { recursive: true }).find((name) => name.endsWith(".jsonl"));
  appendFileSync(join(data, journal), "scribble\nscribble\n");
  const hub = await restart(evening.hub);

  const page = await openPage(`${hub.url}/#host=${secret}`);
  await expect.poll(textOf(page, ".fault")).toContain("Play has stopped");
  await page.getByRole("button", { name: "Set the evening aside" }).click();
  await page.getByRole("button", { name: "Yes" }).click();
  await page.locator(".fault").waitFor({ state: "detached" });
  expect(await post(hub, "/api/evening/open")).toMatchObject({ status: 200 });
  await page.locator(".stage").waitFor();
});

test("when the evening closes, the display chalks up who owes what and offers the same table again", async () => {
  const { hub, round, display } = await scriptedTable(["Anna", { name: "Ben", title: "Kassenwart" }]);
  await post(hub, "/api/club/prices", { ...hub.catalogue.prices, game: 200, half: 50 });
  const page = await display({ locale: "de-DE" });
  for (const _half of [1, 2]) round({ Anna: 111, Ben: 421 });
  await post(hub, "/api/evening/close");

  await expect.poll(textOf(page, ".reckoning li")).toMatch(/^Kassenwart 3,00\s€$/);
  expect(await textOf(page, ".guest b")()).toBe("Anna\nKassenwart");
  expect(await axeFaults(page)).toEqual([]);
});

test("a refusal goes away as soon as the next try has worked", async () => {
  const hub = await clubHub();
  const page = await openPage(`${hub.url}/#host=${hub.secret}`);
  const field = page.getByRole("textbox").first();
  // It would go by itself after some seconds.
  await page.evaluate(() => {
    const { setTimeout: later } = window;
    window.setTimeout = (work, ms) => (ms < 5000 ? later(work, ms) : 0);
  });
  await field.fill("A:B");
  await field.press("Enter");
  await page.locator(".notice.bad").waitFor();
  await field.fill("Anna");
  await field.press("Enter");
  await page.locator(".notice.bad").waitFor({ state: "detached" });
});
