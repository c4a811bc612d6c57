// Each second tap comes after the hub has answered the first, when something else lies under the finger.

import { expect, test } from "vitest";
import { post, tabOf, testHub } from "../../../support/hub.ts";
import { KEYPAD } from "../../../support/table.ts";
import { commandsOf, complaintsOf, doubleTap, evening, open, phoneOf, sees, tournament, twice } from "./thumb.ts";

test("the host lifts once and undoes once, and can redo", async () => {
  const { hub, opening, cover, step, table } = await evening();
  opening({ Anna: "643", Bernd: "532" });
  cover("Anna", "642");
  cover("Bernd", "541");
  const page = await open(hub, "/host", { host: true });
  const commands = commandsOf(page);
  await page.button(/^Bernd/).click();
  await doubleTap(page.button("Lift for Bernd"), sees(page, "Throw for Bernd"));
  await page.keyboard.press("Escape");
  await doubleTap(page.button("Undo Bernd's throw"), sees(page, "Undo Anna's throw"));
  expect([step("Anna"), step("Bernd")]).toEqual(["covered", "waiting"]);
  await page.button("Redo Bernd's throw").click();
  await expect.poll(() => step("Bernd")).toBe("open");
  expect([commands, table.view.undone]).toEqual([["lift", "undo", "redo"], []]);
});

test("a keypad takes like dice at any speed, but its last die and a dark throw only once", async () => {
  const { hub, move, table } = await evening({ Anna: KEYPAD, Bernd: KEYPAD });
  move("Anna", "throw", { faces: [5, 3, 2] });
  move("Bernd", "throw", { faces: [6, 4, 3] });
  const page = await open(hub, `/keypad#keypad=${hub.access.secret.keypadToken(1)}`);
  const commands = commandsOf(page);
  await doubleTap(page.button("4"));
  await doubleTap(page.button("2"), sees(page, "Tap what stays out"));
  expect(table.view.position.round.turns[0]).toMatchObject({ step: "open", throws: [{ dice: [4, 4, 2] }] });
  move("Anna", "throw", { faces: [5, 4, 2] });
  await doubleTap(page.button("Thrown, the cup stays down"), () =>
    page.getByRole("heading", { name: "Bernd" }).waitFor(),
  );
  expect([commands, await page.locator(".typed .die-covered").count()]).toEqual([["throw", "throw"], 3]);
});

test("a round's last lift on a phone does not load the next round", async () => {
  const { hub, opening, cover, move, step } = await evening();
  opening({ Anna: "643", Bernd: "532" });
  cover("Anna", "532");
  cover("Bernd", "643");
  for (const kind of ["lift", "stand"]) move("Bernd", kind);
  const page = await phoneOf(hub, "Anna");
  await doubleTap(page.button("Lift"), sees(page, "Your turn!"));
  expect(step("Anna")).toBe("waiting");
});

test("the dock's Stand, by a tap or by Enter, does not lift the next cup, and holding Enter takes it back", async () => {
  const { hub, opening, cover, move, step } = await evening({ Anna: "virtual", Bernd: "virtual" });
  opening({ Anna: "532", Bernd: "643" });
  cover("Anna", "542");
  cover("Bernd", "641");
  move("Anna", "lift");
  const page = await open(hub, "/", { host: true, screen: "tv" });
  const commands = commandsOf(page);
  const docked = (name) => () => page.getByRole("region", { name: `${name}’s cup` }).waitFor();
  await doubleTap(page.locator(".vcup-moves").getByRole("button", { name: "Stand" }), docked("Bernd"));
  expect([commands, step("Bernd")]).toEqual([["press"], "dark"]);

  await page.keyboard.down("Enter");
  await docked("Anna")();
  await page.keyboard.up("Enter");
  expect([step("Anna"), step("Bernd")]).toEqual(["open", "covered"]);
  await expect.poll(() => commands.length).toBe(2);

  await twice(page, () => page.keyboard.press("Enter"), docked("Bernd"));
  expect([commands.length, step("Bernd")]).toEqual([3, "dark"]);
  await page.button("Take back Anna’s Stand").click();
  await docked("Anna")();
});

test("three presses of Space in an opening round make three throws, and three more lift them", async () => {
  const { hub, table } = await evening({ Anna: "virtual", Bernd: "virtual", Cleo: "virtual" });
  const page = await open(hub, "/", { host: true, screen: "tv" });
  await page.locator(".vcup[data-task=throw]").waitFor();
  await page.keyboard.type("   ");
  await expect.poll(() => table.view.position.round.turns.map(({ step }) => step)).toEqual(Array(3).fill("covered"));
  await page.locator(".vcup[data-task=lift]").waitFor();
  await page.keyboard.type("   ");
  await expect.poll(() => table.view.outcome !== null || table.view.position.round.tied.length > 0).toBe(true);
});

test("a table's plus gives one Strich, and Move it moves one", async () => {
  const { hub, lose, view } = await tournament(["Anna", "Bernd", "Cleo"], { strikesEach: 3 });
  lose("Anna");
  const page = await open(hub, "/tournament", { host: true, screen: "tablet" });
  await page.button("Run table 1").click();
  await doubleTap(page.button("Anna lost the half"), sees(page, "2 of 9"));
  await page.getByLabel("From").selectOption("Anna");
  await page.getByLabel(/^To/).selectOption("Cleo");
  await doubleTap(page.button("Move it"), () => page.locator("dialog button:disabled").waitFor());
  expect(view().stages[0].tables[0].losers).toEqual(["Anna", "Cleo"]);
});

test("Paid stays paid", async () => {
  const { hub } = await evening();
  await post(hub, "/api/tables/1/fine", { player: "Anna", offence: "title" });
  const page = await open(hub, "/tab", { host: true });
  const due = async () => (await tabOf(hub)).rows[0].due;
  await doubleTap(page.button("Paid: Anna"), () => expect.poll(due).toBe(0));
  expect(await due()).toBe(0);
});

test("a bot is added once and a tournament drawn once, also when the hub is slower than the thumb", async () => {
  const hub = await testHub();
  await post(hub, "/api/identity", { name: "Zur Linde" });
  await post(hub, "/api/tournament/add", { names: ["Anna", "Bernd"] });
  for (const [path, name, route, result] of [
    ["/", "Add a bot", "**/lobby/add", "Bot 1"],
    ["/tournament", "Draw and begin", "**/tournament/start", "Stage 1 of 3"],
  ]) {
    const page = await open(hub, path, { host: true });
    const held = [];
    await page.route(route, (request) => held.push(request));
    await doubleTap(page.button(name));
    await page.button(name).click();
    await held[0].continue();
    await sees(page, result)();
    expect([held.length, await complaintsOf(page)]).toEqual([1, []]);
  }
});
