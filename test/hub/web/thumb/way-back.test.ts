// What destroys asks first or can be taken back, a mistake is mended alone, and no button only fails.

import { expect, test } from "vitest";
import { axeFaults } from "../../../support/browser.ts";
import { post, testHub } from "../../../support/hub.ts";
import { KEYPAD, PHONE } from "../../../support/table.ts";
import { commandsOf, evening, open, phoneOf, sees, tournament } from "./thumb.ts";

test("a member, the house rules and a place in the lobby do not go by one tap", async () => {
  const hub = await testHub();
  for (const name of ["Anna", "Bernd"])
    await post(hub, "/api/lobby/add", { name, device: KEYPAD, title: name === "Anna" ? "Vize" : null });
  await post(hub, "/api/lobby/rules", { chips: 11, finalChips: 7 });
  await post(hub, "/api/club/member", { name: "Uli" });
  const before = hub.lobby.view;
  const page = await open(hub, "/", { host: true });
  await page.button("Remove Anna").click();
  await page.button("Undo").click();
  await expect.poll(() => hub.lobby.view).toEqual(before);
  await page.button(/^Jule/).click();
  await sees(page, "Your 2 house rules are lost by it.")();
  await page.button("Yes").click();
  await expect.poll(() => hub.lobby.view.rules.extends).toBe("jule");
  await page.button("Undo").click();
  await expect.poll(() => hub.lobby.view).toEqual(before);

  await page.goto(new URL("/members", page.url()).href);
  await page.button("Change Uli").click();
  await page.button("Retire").click();
  await page.button("No").click();
  expect(hub.roster.members).toMatchObject([{ name: "Uli" }]);
});

test("who leaves with a lost half is told of the final that he forfeits, and that is what he is billed", async () => {
  const { hub, table } = await evening({ Anna: PHONE, Bernd: PHONE, Cleo: PHONE });
  await post(hub, "/api/club/prices", { half: 80, game: 130 });
  table.act({ type: "concede", player: "Bernd" });
  const page = await phoneOf(hub, "Bernd");
  await page.button("More").click();
  await sees(page, "has a half")();
  await page.button("Leave the table").click();
  await sees(page, "Bernd loses a half and the game by it.")();
  expect(await page.locator(".cost dd").allInnerTexts()).toEqual(["€0.80", "€2.10", "€2.90"]);
  expect(await axeFaults(page)).toEqual([]);
  await page.button("Yes").click();
  await sees(page, "Up to €2.10 more is charged when the game ends.")();
  table.act({ type: "concede", player: "Anna" });
  await sees(page, "You owe €2.90")();

  await page.button("Join again").click();
  await sees(page, "Throw once!")();
  expect(await page.getByRole("dialog").count()).toBe(0);
  await post(hub, "/api/evening/close");
  await page.reload();
  await sees(page, /The evening of .* is over/)();
  await sees(page, "You owe €2.90")();
  expect(await page.getByText("Play begins in a moment").count()).toBe(0);
});

test("the host corrects a mistyped lift where it lies, the phone's throw stands, and the display says so", async () => {
  const { hub, table, cover, move, chips } = await evening({ Anna: KEYPAD, Bernd: PHONE });
  cover("Bernd", "543");
  move("Anna", "throw", { faces: [6, 4, 2] });
  move("Bernd", "lift");
  const [page, display] = [await open(hub, "/host", { host: true }), await open(hub, "/", { screen: "tv" })];
  expect(chips()).toEqual({ Anna: 2, Bernd: 0 });
  await page.button(/^Anna/).click();
  await page.button("Mistyped? Correct 6-4-2").click();
  for (const face of "444") await page.button(face).click();
  await expect.poll(chips).toEqual({ Anna: 0, Bernd: 3 });
  await display.locator(".slip", { hasText: "Mistyped" }).waitFor();
  expect(table.nextThrowNumber("Bernd")).toBe(2);
});

test.each(["phone", "keypad"])("dice that were left under a leather cup are typed on the %s", async (where) => {
  const { hub, move, table, chips } = await evening({ Anna: KEYPAD, Bernd: KEYPAD });
  move("Anna", "throw", { faces: [5, 3, 2] });
  move("Bernd", "throw", { faces: [6, 4, 3] });
  for (const faces of [[5, 3, 2], [5, 3, 2], null]) move("Anna", "throw", { faces });
  move("Bernd", "throw", { faces: [6, 4, 2] });
  move("Bernd", "stand");
  table.act({ type: "seat", player: "Anna", change: { device: PHONE } });
  const phone = await phoneOf(hub, "Anna");
  await sees(phone, "What is under the leather cup?")();
  const page = where === "phone" ? phone : await open(hub, `/keypad#keypad=${hub.access.secret.keypadToken(1)}`);
  for (const face of "555") await page.button(face).click();
  await expect.poll(chips).toEqual({ Anna: 1, Bernd: 3 });
});

test("no wig is offered once the Witwe has gone home, and no keypad behind a wrong link", async () => {
  const { hub, opening, table } = await evening({ Anna: PHONE, Bernd: PHONE, Cleo: PHONE }, { widow: "firstRound" });
  opening({ Anna: "532", Bernd: "643", Cleo: "642" });
  const page = await open(hub, "/host", { host: true });
  await page.button("Wig on: Schweigerunde").waitFor();
  table.act({ type: "leave", player: "Anna" });
  await sees(page, "Witwe Scholz has gone home")();
  expect(await page.button(/Wig on/).count()).toBe(0);
  for (const path of ["/keypad", "/tournament"]) {
    await page.goto(new URL(`${path}#keypad=1.0123`, page.url()).href);
    await sees(page, "This link opens no table.")();
  }
});

test("a tournament's screens offer only the undo and the correction that the hub will take", async () => {
  const { hub, lose, view } = await tournament(["Anna", "Bernd", "Cleo"], { stages: 2, strikesEach: 2 });
  const scorer = await open(hub, `/tournament#keypad=${hub.access.secret.keypadToken(1)}`);
  const organiser = await open(hub, "/tournament", { host: true, screen: "tablet" });
  const undo = (page) => page.button(/^(Undo .* Strich|Bring .* back to the table)$/);
  await organiser.button("Run table 1").click();
  lose("Anna");
  await undo(scorer).click();
  await scorer.button("Redo Anna's Strich").click();
  await undo(scorer).waitFor();

  await post(hub, "/api/tournament/withdraw", { player: "Cleo" });
  await undo(scorer).waitFor({ state: "detached" });
  await undo(organiser).waitFor();
  const table = hub.evenings.current.tableAt(1);
  const thrower = table.view.people.find(({ moves }) => moves.keeps.length > 0);
  table.move({ player: thrower.name, permit: thrower.permit, move: "throw", faces: null });
  await undo(organiser).waitFor({ state: "detached" });

  await post(hub, "/api/tournament/withdraw", { player: "Anna" });
  await organiser.button("Correct earlier tables").click();
  await organiser.getByText("Stage 1, Table 1").click();
  await organiser.getByLabel("From").selectOption("Bernd");
  await organiser.getByLabel(/^To/).selectOption("Cleo");
  await organiser.button("Move it").click();
  await expect.poll(() => view().stages[0].tables[0].losers).toContain("Cleo");
});

test("the video referee shows where it was asked for if there is no display, and ends on Esc", async () => {
  const { hub, table, opening } = await evening({ Anna: "virtual", Bernd: PHONE });
  opening({ Anna: "643", Bernd: "532" });
  const host = await open(hub, "/host", { host: true });
  const replay = (page) => page.getByRole("region", { name: "Video referee" });
  await host.button("Replay the last round").click();
  await replay(host).waitFor();
  await host.keyboard.press("Escape");
  await host.button("Replay the last round").waitFor();

  const display = await open(hub, "/", { host: true, screen: "tv" });
  await display.locator(".vcup[data-task=throw]").waitFor();
  await host.button("Replay the last round").click();
  await replay(display).waitFor();
  await host.button("Replay the last round").waitFor({ state: "detached" });
  const commands = commandsOf(display);
  for (const key of ["Space", "Enter", "1"]) await display.keyboard.press(key);
  expect(await replay(host).count()).toBe(0);
  await display.keyboard.press("Escape");
  await host.button("Replay the last round").waitFor();
  await expect.poll(() => commands).toEqual(["end"]);
  expect(table.nextThrowNumber("Anna")).toBe(2);
});

test("a leaver's dialog does not open by itself when they come back", async () => {
  const { hub, table } = await evening({ Anna: PHONE, Bernd: PHONE, Cleo: PHONE });
  const page = await open(hub, "/host", { host: true });
  const dialog = page.getByRole("dialog", { name: "Cleo" });
  await page.button(/^Cleo/).click();
  await dialog.waitFor();
  table.act({ type: "leave", player: "Cleo" });
  await dialog.waitFor({ state: "detached" });
  await post(hub, "/api/tables/1/join", { name: "Cleo" });
  await page.button(/^Cleo/).waitFor();
  expect(await dialog.count()).toBe(0);
});
