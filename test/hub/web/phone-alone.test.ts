// A table of phones, without a display.

import { expect, test } from "vitest";
import { axeFaults } from "../../support/browser.ts";
import { PHONE, steerDice } from "../../support/table.ts";
import { commandsOf, evening, open, phoneOf, sees } from "./thumb/thumb.ts";

const NAMES = "Anna Wolfgang Christiane Karl-Heinz Annegret Friedhelm Uli Hannelore Bernd Siegfried Jo Rosemarie";
const SMALL = { viewport: { width: 360, height: 640 }, locale: "de-DE" };
const textOf = (page, selector) => async () => (await page.locator(selector).innerText()).replace(/\s+/g, " ");

/** Runs in the page: each text that lies outside the screen, spills out of its box, or has letters under 11 px. */
function illegible() {
  const walker = document.createTreeWalker(document.querySelector(".handheld"), NodeFilter.SHOW_TEXT);
  const faults = [];
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!data.trim() || parent.closest(".unseen, .takings i") || !parent.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const box = parent.closest("button, li, .fit, .handheld").getBoundingClientRect();
    const spills = text.left < box.left - 1 || text.right > box.right + 1 || text.bottom > box.bottom + 4;
    if (spills || text.bottom > innerHeight || Number.parseFloat(getComputedStyle(parent).fontSize) < 11)
      faults.push(data);
  }
  const { scrollHeight, clientHeight } = document.querySelector(".handheld");
  return scrollHeight > clientHeight ? [...faults, "it scrolls"] : faults;
}

test.each([2, 8, 12])("a small phone shows the whole game of %i players at once, also to a beginner", async (count) => {
  const names = NAMES.split(" ").slice(0, count);
  const at = await evening(Object.fromEntries(names.map((name) => [name, PHONE])), { widow: "firstRound" });
  at.table.act({ type: "concede", player: "Anna" });
  at.opening(Object.fromEntries(names.map((name, nth) => [name, ["322", "114"][nth] ?? "643"])));
  for (const name of names) at.cover(name, name === "Anna" ? "542" : "653");
  at.move("Anna", "lift");
  at.open("Anna", "421");
  at.move("Anna", "stand");
  at.table.act({ type: "wig", ceremony: "silence" });
  const [anna, next] = [await phoneOf(at.hub, "Anna", SMALL), await phoneOf(at.hub, "Wolfgang", SMALL)];
  await next.button("Ich bin neu").click();
  await sees(next, "Tipp: ")();

  expect(await textOf(anna, ".hand-news")()).toMatch(/^Du nimmst 4 Deckel Anna liegt mit 322 ganz unten. Schock 4 von/);
  expect(await textOf(next, ".hand-news")()).toMatch(/^Anna nimmt 4 Deckel/);
  expect(await textOf(next, ".hand-stakes")()).toBe("Zu schlagen 421 Anna Es geht um 1 Deckel 2. Hälfte Stock 9");
  expect(await textOf(anna, ".hand-call")()).toMatch(/^Wolfgang ist dran Wurf 1 von 2/);
  for (const name of ["4 Deckel", "hat eine Hälfte"])
    await anna.locator(".top-bar").getByRole("img", { name }).waitFor();
  for (const page of [anna, next]) {
    expect(await page.locator(".hand-seats li").count()).toBe(count);
    await expect.poll(() => page.evaluate(illegible)).toEqual([]);
    expect(await axeFaults(page)).toEqual([]);
  }
});

test("one tap throws, sets the ones aside and turns the sixes, and a dark throw stays dark", async () => {
  const { hub, table, opening, cover, step } = await evening();
  opening({ Anna: "532", Bernd: "643" });
  cover("Bernd", "642");
  steerDice(table, () => [541, 66, 3][table.nextThrowNumber("Anna") - 2]);
  const page = await phoneOf(hub, "Anna");
  const commands = commandsOf(page);
  for (const label of ["Throw swipe or tap", "Throw two dice", "Throw one die"]) await page.button(label).click();
  await sees(page, "Your throw stays dark")();
  await page.clock.runFor(2000);
  expect(table.view.position.round.turns[0].throws.map(({ keep }) => keep)).toEqual(["---", "--h", "t-h"]);
  expect([step("Anna"), commands.slice(-5)]).toEqual(["dark", ["throw", "lift", "throw", "lift", "throw"]]);
});

test.each([
  [{ starterChoosesDark: true }, "Leave it dark"],
  [{ standUnseen: true }, /Leave it dark|Stand without looking/],
])("with %j a phone lifts nothing by itself", async (rules, stand) => {
  const { hub, opening, cover, step } = await evening(undefined, rules);
  opening({ Anna: "532", Bernd: "643" });
  for (const player of ["Anna", "Bernd"]) cover(player, "642");
  const page = await phoneOf(hub, "Anna");
  await sees(page, "Open or dark?")();
  const commands = commandsOf(page);
  await page.clock.runFor(2500);
  await page.button(stand).click();
  await expect.poll(() => step("Anna")).toBe("dark");
  expect(commands).toEqual(["stand"]);
});

test("a phone looks the same whatever its covered throw is", async () => {
  const looks = [];
  for (const dice of ["111", "221"]) {
    const { hub, opening, cover } = await evening();
    opening({ Anna: "643", Bernd: "532" });
    cover("Anna", dice);
    const page = await phoneOf(hub, "Anna");
    await page.button("I am new").click();
    await sees(page, "Your throw waits, covered.")();
    looks.push(await page.locator(".handheld").ariaSnapshot());
  }
  expect(looks[0]).toBe(looks[1]);
});

test("a lost half, the final and the lost game are events in the hand", async () => {
  const { hub, opening } = await evening();
  const [anna, bernd] = [await phoneOf(hub, "Anna"), await phoneOf(hub, "Bernd")];
  for (const page of [anna, bernd]) await sees(page, "Throw once!")();
  await anna.evaluate("window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern); 0");
  const shows = (page, text) => page.locator(".ending", { hasText: text }).waitFor();
  opening({ Anna: "532", Bernd: "111" });
  await Promise.all([shows(anna, "You lose the half"), shows(bernd, "Anna loses the half")]);
  await expect.poll(() => anna.evaluate("Math.max(...buzzes.flat())")).toBeGreaterThan(500);
  opening({ Anna: "111", Bernd: "532" });
  await shows(anna, "Anna against Bernd");
  opening({ Anna: "532", Bernd: "111" });
  await shows(anna, "You lose the game");
  await shows(bernd, /Games lost\s*Anna 1/);
  await anna.reload();
  await anna.locator(".hand-news", { hasText: "You lose the game" }).waitFor();
});

test("the Honecker shows on every phone, and sounds there only while the table has no display", async () => {
  const { hub, opening, cover, open: throwOpen, move } = await evening();
  opening({ Anna: "643", Bernd: "532" });
  const prepare = (page) =>
    page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.played = 0;
      AudioBufferSourceNode.prototype.start = function (...when) {
        window.played++;
        start.apply(this, when);
      };
    });
  const page = await phoneOf(hub, "Anna", { prepare });
  await page.waitForResponse("**/sounds/honecker.wav");
  await page.button(/^Throw/).click();
  cover("Bernd", "221");
  await sees(page, "Your throw is ready")();
  move("Bernd", "lift");
  await sees(page, "The Kapp goes to Bernd.")();
  await expect.poll(() => page.evaluate("played")).toBe(1);

  const closed = new Promise((resolve) => page.exposeFunction("closed_", resolve));
  await page.evaluate("AudioContext.prototype.close = () => closed_(); 0");
  await open(hub, "/", { screen: "tv" });
  await closed;
  throwOpen("Bernd", "221");
  await expect.poll(() => page.locator(".hand-call").innerText()).toContain("Throw 2");
  expect(await page.evaluate("played")).toBe(1);
});

test("that a throw is void is said until the next one is made", async () => {
  const { hub, cover, undo } = await evening();
  const page = await phoneOf(hub, "Anna");
  cover("Bernd", "532");
  undo();
  await sees(page, "Bernd's throw is void.")();
  cover("Bernd", "642");
  await page.getByText("is void").waitFor({ state: "detached" });
});

test("the host's own phone has the drawer, and still shows all of a long name", async () => {
  const name = "Karl-Heinz Müller-Lüdenscheidt";
  const { hub, table, cover, step } = await evening({ [name]: PHONE, Bernd: PHONE });
  table.act({ type: "concede", player: name });
  cover("Bernd", "532");
  const page = await phoneOf(hub, name, { ...SMALL, host: true });
  await page.button("Spielleiter").waitFor();
  await expect.poll(() => page.evaluate(illegible)).toEqual([]);
  await page.button("Spielleiter").click();
  await page.button("Wurf von Bernd zurücknehmen").click();
  await expect.poll(() => step("Bernd")).toBe("waiting");
});
