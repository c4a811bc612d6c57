import { expect, test } from "vitest";
import { axeFaults } from "../../../support/browser.ts";
import { get, post, testHub, viewOf } from "../../../support/hub.ts";
import { open, phoneOf, sees, tournament } from "./thumb.ts";

test("a latecomer is entered, a no-show brought back, a name corrected and a stage added and dropped", async () => {
  const { hub, lose, view } = await tournament(["Anna", "Bernd", "Jürgn", "Dora"], { strikesEach: 3 });
  await post(hub, "/api/tournament/withdraw", { player: "Dora" });
  for (const player of ["Anna", "Anna", "Bernd"]) lose(player);
  const page = await open(hub, "/tournament", { host: true, screen: "tablet" });
  await page.button("Entrants and stages").click();
  await sees(page, "Entering now costs 1 Strich, and play begins at table 1.")();
  await page.getByLabel("The latecomer's name").fill("Emil");
  await page.button("Enter late").click();
  await sees(page, "Emil is entered with 1 Strich, and plays at table 1.")();
  expect(await page.getByText("Entering now costs").count()).toBe(0);
  await page.button("Bring Dora back").click();
  await page.button("Yes").click();
  await page.getByLabel("Misspelt").selectOption("Jürgn");
  await page.getByLabel("It should read").fill("Jürgen");
  await page.button("Correct it").click();
  for (const [name, shown] of [
    ["Add", 2],
    ["Add", 3],
    ["Drop", 2],
  ]) {
    await page.button(`${name} a stage`).click();
    await page.getByRole("heading", { name: `Stage 1 of ${shown}` }).waitFor();
  }
  expect(await axeFaults(page)).toEqual([]);
  await page.button("Close").click();
  const rows = (await page.locator(".standings tbody tr").allInnerTexts()).map((row) =>
    row.trim().replace(/\s+/g, " "),
  );
  expect(rows).toEqual(["1. Jürgen 0 0", "2. Bernd 1 1", "2. Dora* 1 1", "2. Emil* 1 1", "5. Anna 2 2"]);
  expect(view().stages[0].tables[0].halves).toBe(13);
});

test("the prints carry the date and the code, and the podium stays on the TV with every draw to check", async () => {
  const { hub, lose, view } = await tournament(["Anna", "Bernd", "Cleo", "Dora"]);
  await post(hub, "/api/tournament/equip", { place: 2, kind: "phones" });
  const tv = await open(hub, "/", { screen: "tv" });
  await tv.getByRole("heading", { name: "Stage 1 of 1" }).waitFor();
  await tv.emulateMedia({ media: "print" });
  const date = new Date().toLocaleDateString("en", { dateStyle: "long" });
  await sees(tv, `Tournament, ${date}`)();
  await sees(tv, `Standings of ${date}: not played to the end`)();
  await tv.locator(".top-bar .phone-link img").waitFor();
  await tv.emulateMedia({ media: "screen" });
  expect(await get(hub, "/api/tournament/results.csv?language=en")).toContain("1;Anna;0;0;not final");

  for (const player of ["Cleo", "Dora", "Dora", "Dora"]) lose(player);
  await post(hub, "/api/tournament/draw");
  await post(hub, "/api/tournament/correct", {
    table: view().stages[0].tables[0].id,
    half: 1,
    from: "Dora",
    to: "Bernd",
  });
  await post(hub, "/api/tournament/draw");
  lose("Cleo");
  await post(hub, "/api/evening/close");
  await tv.button("Check the draws").waitFor();
  await tv.reload();
  await expect.poll(() => tv.locator(".podium strong").allInnerTexts()).toEqual(["Anna", "Bernd", "Cleo"]);
  expect((await viewOf(hub, "tournament")).setup.equipment).toEqual({});

  await tv.goto(new URL("/chronicle?evening=0001", tv.url()).href);
  await tv.getByRole("link", { name: "Result and draws" }).click();
  await tv.button("Check the draws").click();
  await sees(tv, "All 3 draws follow from the seed")();
  expect(await tv.locator(".draws h3").allInnerTexts()).toEqual([
    "✓ Draw 1: Stage 1",
    "✓ Draw 2: Final table, replaced after a correction",
    "✓ Draw 3: Final table",
  ]);
  expect((await tv.locator(".draws code").first().innerText()).replaceAll(" ", "")).toBe(
    hub.evenings.history("0001").header.seed,
  );
});

test("the entry list drops nobody, asks about a lone 'Meier, Anna', and gives back who was removed", async () => {
  const hub = await testHub();
  const page = await open(hub, "/tournament", { host: true, screen: "tablet" });
  const entered = () => hub.tournaments.next.setup.entrants.map(({ name }) => name);
  for (const list of ["Anna, Ben, Carl\nName\nDora", "Turnier-Toni\nUli", "Meier, Vera"]) {
    await page.getByLabel("Type names").fill(list);
    await page.button("Add").click();
  }
  await page.button(/Vera Meier/).click();
  const all = ["Anna", "Ben", "Carl", "Dora", "Turnier-Toni", "Uli", "Vera Meier"];
  await expect.poll(entered).toEqual(all);
  await page.button("Remove Vera Meier").click();
  await page.button("Undo").click();
  await expect.poll(entered).toEqual(all);
});

test("the undo names what it takes back, and that is a moved Strich before the last one entered", async () => {
  const { hub, lose, view } = await tournament(["Anna", "Bernd", "Cleo"], { strikesEach: 3 });
  for (const player of ["Anna", "Bernd"]) lose(player);
  const losers = () => view().stages[0].tables[0].losers;
  const scorer = await open(hub, `/tournament#keypad=${hub.access.secret.keypadToken(1)}`);
  const page = await open(hub, "/tournament", { host: true });
  await page.button("Run table 1").click();
  await scorer.button("Undo Bernd's Strich").waitFor();
  await post(hub, "/api/tournament/correct", { table: "stage1-1", half: 0, from: "Anna", to: "Cleo" });
  await scorer.button(/^Undo|Move/).waitFor({ state: "detached" });
  await page.button("Move the Strich back from Cleo to Anna").click();
  await page.button("Undo Bernd's Strich").waitFor();
  expect(losers()).toEqual(["Anna", "Bernd"]);
  await page.button("Move the Strich to Cleo after all").click();
  await expect.poll(losers).toEqual(["Cleo", "Bernd"]);
});

test("a latecomer finds her name before the draw, and her phone has her seat after it", async () => {
  const { hub, lose } = await tournament(["Anna", "Bernd"], { stages: 2 });
  for (const player of ["Anna", "Bernd"]) lose(player);
  await post(hub, "/api/tournament/equip", { place: 1, kind: "phones" });
  await post(hub, "/api/tournament/enter", { name: "Cleo" });
  await sees(await open(hub, "/tournament", { screen: "tv" }), "Cleo waits for the next draw.")();
  const page = await phoneOf(hub, "Cleo", { viewport: { width: 360, height: 640 } });
  await sees(page, "You play from the next stage")();
  await page.reload();
  await post(hub, "/api/tournament/draw");
  await sees(page, "One die: who starts?")();
  expect(await page.locator(".handheld").evaluate((all) => all.scrollHeight - all.clientHeight)).toBe(0);
});
