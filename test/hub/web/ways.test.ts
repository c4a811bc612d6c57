// The ways between the screens.

import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { axeFaults } from "../../support/browser.ts";
import { post, tabOf, testHub } from "../../support/hub.ts";
import { DOT } from "../../support/picture.ts";
import { KEYPAD, PHONE } from "../../support/table.ts";
import { evening, open, sees } from "./thumb/thumb.ts";

const pathsOf = (links) => links.evaluateAll((all) => all.map(({ pathname }) => pathname));

/** The pages that the menu and then a tab lead to. Each is opened, and must not ask for the host's secret. */
async function withinThreeTaps(page): Promise<string[]> {
  await page.button("Menu").click();
  expect(await axeFaults(page)).toEqual([]);
  const found = new Set(await pathsOf(page.locator(".door a")));
  const places = [...found];
  for (const path of found) {
    await page.visit(path);
    await page.button("Menu").waitFor();
    expect(await page.getByText("For the host only").count(), path).toBe(0);
    if (places.includes(path)) for (const tab of await pathsOf(page.locator(".tabs a"))) found.add(tab);
  }
  return [...found].sort();
}

test("the host reaches every place in three taps, and a guest is offered nothing that asks for the secret", async () => {
  const { hub } = await evening();
  const host = await open(hub, "/", { host: true });
  await host.button("Host").waitFor();
  const ofHost = await withinThreeTaps(host);
  const pages = readdirSync("hub/web/pages").map((name) => `/${name}`.replace("display", ""));
  // These are steps of a task, or belong to one person or device, and the page of that task leads to them.
  expect(pages.filter((path) => !ofHost.includes(path))).toEqual(
    "/add-cup /by-hand /cup /finder /host /keypad /statement /welcome /workshop".split(" "),
  );
  expect(await withinThreeTaps(await open(hub, "/"))).toEqual(
    "/ /cash /chronicle /fines /guide /league /newspaper /phone /rules /tab".split(" "),
  );
});

test("the host does the evening's chores in a drawer at the table, where closing it comes first", async () => {
  const { hub, table, cover, person } = await evening({ Anna: PHONE, Bernd: KEYPAD });
  cover("Anna", "532");
  const page = await open(hub, "/", { host: true });
  await page.button("Host").click();
  const drawer = page.getByRole("dialog", { name: "Host" });
  expect(await drawer.locator(".chores button").first().textContent()).toBe("Close the evening");
  expect(await axeFaults(page)).toEqual([]);
  await drawer.locator(".undo button").click();
  await expect.poll(() => table.view.undone).toMatchObject([{ player: "Anna" }]);
  await page.getByLabel("Latecomer").fill("Cleo");
  await page.keyboard.press("Enter");
  await page.button(/^Bernd/).click();
  await page.button("Is away").click();
  await expect.poll(() => [person("Cleo")?.name, person("Bernd").away]).toEqual(["Cleo", true]);
  await page.keyboard.press("Escape");
  await page.button("Close the evening").click();
  await page.button("Yes").click();
  await page.waitForURL("**/tab?evening=0001");
});

test("the display shows no digits of the proof until its menu is opened", async () => {
  const { hub } = await evening();
  const page = await open(hub, "/", { screen: "tv" });
  const digits = page.getByText(hub.evenings.current.view.fingerprint.slice(0, 8).replace(/..../, "$& "));
  await page.locator(".seat").first().waitFor();
  expect(await digits.count()).toBe(0);
  await page.button("Menu").click();
  await digits.waitFor();
});

test.each([
  ["A round", "Anna buys the next round", { due: 0, roundsDue: 1 }],
  ["Money", "Anna pays €1.00", { due: 100, roundsDue: 0 }],
  ["Honour", undefined, { due: 0, roundsDue: 0 }],
])("a first start asks what the club plays for, and display and tab both follow '%s'", async (stake, said, owed) => {
  const hub = await testHub();
  const page = await open(hub, "/", { host: true });
  await page.getByLabel("What is your club called?").fill("Zur Linde");
  for (const tried of ["Honour", "A round", stake]) {
    await page.button(tried).click();
    await page.getByRole("button", { name: tried, pressed: true }).waitFor();
  }
  await page.button("On to the table").click();
  await page.getByRole("heading", { name: "Zur Linde" }).waitFor();
  for (const name of ["Anna", "Bernd"]) await post(hub, "/api/lobby/add", { name, device: PHONE });
  await post(hub, "/api/evening/open");
  for (const player of ["Anna", "Anna"]) hub.evenings.current.tableAt(1).act({ type: "concede", player });
  await page.visit("/");
  await sees(page, "Anna is Witwe Scholz")();
  await expect.poll(() => page.locator(".buyer").allTextContents()).toEqual(said ? [said] : []);
  expect((await tabOf(hub)).rows[0]).toMatchObject({ name: "Anna", ...owed });
});

test("those seated at the first evening are members, and later newcomers guests", async () => {
  const { hub } = await evening();
  await post(hub, "/api/evening/close");
  await post(hub, "/api/lobby/add", { name: "Cleo", device: PHONE });
  await post(hub, "/api/evening/open");
  await post(hub, "/api/evening/close");
  expect(hub.roster.members.map(({ name, guest }) => `${name} ${guest}`)).toEqual([
    "Anna false",
    "Bernd false",
    "Cleo true",
  ]);
});

test("the lobby's pencil renames a person, with debts and portrait, also before their first evening", async () => {
  const { hub, table } = await evening({ Ulli: PHONE, Anna: PHONE });
  for (const player of ["Ulli", "Ulli"]) table.act({ type: "concede", player });
  await post(hub, "/api/evening/close");
  await post(hub, "/api/lobby/add", { name: "Klio", device: PHONE });
  for (const name of ["Ulli", "Klio"]) await post(hub, "/api/identity/picture", { name, png: DOT });
  const page = await open(hub, "/", { host: true });
  for (const [name, to] of [
    ["Ulli", "Uli"],
    ["Klio", "Cleo"],
  ]) {
    await page.button(`Edit ${name}`).click();
    await page.getByRole("dialog").getByLabel("Name").fill(to);
    await page.button("Save").click();
    await page.locator(".guest", { hasText: to }).locator("image").waitFor();
  }
  expect(hub.roster.members.map(({ name }) => name).sort()).toEqual(["Anna", "Cleo", "Uli"]);
  expect((await tabOf(hub)).rows[0]).toMatchObject({ shown: "Uli", due: 100 });
});

test("the tab of a leather evening offers neither to check nor to replay dice", async () => {
  const { hub, table } = await evening();
  for (const player of ["Anna", "Anna"]) table.act({ type: "concede", player });
  await post(hub, "/api/evening/close");
  const page = await open(hub, "/backup", { host: true });
  await page.button(/^Back up/).waitFor();
  const answers = ["tables", "rounds"].map((what) => page.waitForResponse(new RegExp(`/0001/${what}`)));
  await page.visit("/tab");
  await Promise.all(answers);
  await sees(page, "Anna")();
  expect(await page.getByText(/Check every die|Video referee/).count()).toBe(0);
});
