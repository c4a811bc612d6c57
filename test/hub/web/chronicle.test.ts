import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, test, vi } from "vitest";
import { newPerson } from "../../../hub/api/person.ts";
import { createLog } from "../../../hub/runtime/log.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { playGames } from "../../bench/club-evening.ts";
import { axeFaults, openPage } from "../../support/browser.ts";
import { scratch } from "../../support/folders.ts";
import { post, restart, testHub } from "../../support/hub.ts";
import { openAt, playScript, playSmallEvening } from "../features/chronicle/small-evening.ts";

const MARKUP = "Dora <img src=x>";

async function hubWithTwoSeasons() {
  const hub = await testHub({ log: createLog("silent") });
  hub.catalogue.setPrices({ game: 100, half: 20 });
  playSmallEvening(hub);
  hub.evenings.close();
  openAt(
    hub,
    "2026-02-06T19:00Z",
    ["Bert", MARKUP].map((name) => newPerson(name, { kind: "keypad" })),
  );
  playScript(hub, "B:111 D:532 B:111 D:532");
  hub.evenings.close();
  vi.useRealTimers();
  return hub;
}

const textOf = async (page: Page, selector: string) => (await page.locator(selector).innerText()).replace(/\s+/g, " ");
const rowsOf = (page: Page) => page.locator("tbody th").allInnerTexts();
const fitsWidth = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
const pagesOf = async (page: Page) =>
  String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g).length;

test("the chronicle shows all time, a season and an evening, and leads to the evening's newspaper", async () => {
  const hub = await hubWithTwoSeasons();
  const page = await openPage(`${hub.url}/chronicle`);
  await expect.poll(() => rowsOf(page)).toEqual(["Präsidentin", "Carl", MARKUP, "Bert"]);
  expect(await textOf(page, "tbody tr:first-child")).toMatch(/^Präsidentin 1 3 2 4 5 1 0\.1 1 5 min 1 9 \d\d\.\d %$/);
  expect(await textOf(page, ".records")).toContain("4 games in a row without losing Bert 6 Feb 2026");
  expect(await textOf(page, ".cups")).toContain("Too few dice to tell yet.");
  expect(await axeFaults(page)).toEqual([]);

  await page.getByLabel("Period").selectOption("season=2026");
  await expect.poll(() => rowsOf(page)).toEqual([MARKUP, "Bert"]);
  await page.goBack();
  await expect.poll(() => rowsOf(page)).toHaveLength(4);
  await page.getByLabel("Period").selectOption("evening=0001");
  await expect.poll(() => rowsOf(page)).toEqual(["Präsidentin", "Carl", "Bert"]);

  await page.getByRole("link", { name: "Newspaper" }).click();
  const paper = await textOf(page, ".sheet");
  for (const story of [
    "Friday, 7 March 2025",
    "Präsidentin loses the evening",
    "Präsidentin lost 2 games, 4 halves and 5 rounds.",
    "Game 1, Half 2. Carl has 1 Deckel, Präsidentin none.",
    "1 in 216 Game 1, Half 1. Bert throws Schock-Out by hand.",
    "4 Honeckers fell. The Kapp went to Präsidentin first and changed heads 3 times. Bert wore it at the end.",
    "WITWE SCHOLZ Präsidentin",
    "Präsidentin €2.80 €2.80 Carl €1.40 €1.40 Bert €0.20 €0.20 Total €4.40 €4.40",
  ]) {
    expect(paper).toContain(story);
  }
  expect(paper).not.toContain("Anna");
  expect(await axeFaults(page)).toEqual([]);
  expect(await pagesOf(page)).toBe(1);
  await page.emulateMedia({ media: "print" });
  expect(await textOf(page, "main")).toBe(await textOf(page, ".sheet"));
});

test("on a German phone both pages fit, and a damaged evening is named", async () => {
  const hub = await hubWithTwoSeasons();
  writeFileSync(join(hub.data, "evenings", "0000.jsonl"), "Bier\n");
  const page = await openPage(`${(await restart(hub)).url}/chronicle`, { screen: "phone", locale: "de-DE" });
  await expect
    .poll(() => textOf(page, "main"))
    .toMatch(/Abend 0 zählt nicht mit\..*0000\.jsonl ist in Zeile 1 beschädigt/);
  expect([await fitsWidth(page), await axeFaults(page)]).toEqual([true, []]);
  await page.goto(new URL("/newspaper", page.url()).href);
  expect(await textOf(page, ".lead h2")).toBe(`${MARKUP} verliert den Abend`);
  expect([await fitsWidth(page), await axeFaults(page)]).toEqual([true, []]);
});

test("the newspaper of a full table with the longest names is still one page", async () => {
  const hub = await testHub({ seed: "1".repeat(64) });
  hub.catalogue.setPrices({ half: 20 });
  await post(hub, "/api/identity", { name: "Schockclub ".padEnd(48, "Wm") });
  const people = Array.from({ length: 24 }, (_, at) => newPerson(`${at} `.padEnd(32, "Wm"), { kind: "phone" }));
  const table = hub.evenings.open(PRESETS.dementia).openTable({ id: "1", place: 1, people });
  table.act({ type: "seat", player: people[0].name, change: { title: "Vorsitzende des Festausschusses" } });
  playGames(table, 3, "0".repeat(16));
  for (const { name } of people) table.act({ type: "concede", player: table.view.position.finalists?.[0] ?? name });
  hub.evenings.close();
  const page = await openPage(`${hub.url}/newspaper`, { screen: "phone", locale: "de-DE" });
  expect(await textOf(page, ".sheet")).toContain("und 12 weitere");
  await page.locator(".club-sign").waitFor();
  await page.evaluate(() => document.fonts.ready);
  expect([await fitsWidth(page), await pagesOf(page)]).toEqual([true, 1]);
});

test("an evening at which only the losers were noted has no word of rounds or luck", async () => {
  const hub = await testHub();
  for (const name of ["Anna", "Bert"]) await post(hub, "/api/lobby/add", { name, device: { kind: "keypad" } });
  await post(hub, "/api/evening/open", { leather: true });
  for (let half = 0; half < 2; half++) await post(hub, "/api/tables/1/concede", { player: "Anna" });
  await post(hub, "/api/evening/close");
  const page = await openPage(`${hub.url}/newspaper`);
  expect(await textOf(page, ".lead p")).toBe("2 at the table, 1 game. Anna lost 1 game and 2 halves.");
  expect(await textOf(page, ".sheet")).not.toMatch(/luck|fingerprint/i);
  await page.getByRole("link", { name: "Figures" }).click();
  expect(await textOf(page, ".charts")).not.toMatch(/luck|rounds/i);
});

test("before the first evening both pages say so", async () => {
  const page = await openPage(`${(await testHub()).url}/chronicle`);
  await page.getByText("Nothing here yet.").waitFor();
  await page.goto(new URL("/newspaper", page.url()).href);
  expect(await page.getByRole("alert").filter({ hasText: "newspaper" }).innerText()).toContain(
    "when the evening is closed",
  );
});

test("the season or evening that is chosen goes along from tab to tab", async () => {
  const hub = await hubWithTwoSeasons();
  const page = await openPage(`${hub.url}/league`, { screen: "phone" });
  const period = page.getByLabel("Period");
  await expect.poll(() => period.inputValue()).toMatch(/^season=20/);
  await period.selectOption("season=2025");
  await page.getByRole("heading", { name: "Season 2025" }).waitFor();
  await page.getByRole("link", { name: "Newspaper" }).click();
  expect(await textOf(page, ".dateline")).toContain("7 March 2025");
  await period.selectOption("evening=0002");
  await expect.poll(() => textOf(page, ".dateline")).toContain("6 February 2026");
  await page.getByRole("link", { name: "Figures" }).click();
  await expect.poll(() => rowsOf(page)).toEqual([MARKUP, "Bert"]);
  expect(await period.inputValue()).toBe("evening=0002");
});

test("the picture of a newspaper is that newspaper: upright, on its paper, with its red headline", async () => {
  const hub = await hubWithTwoSeasons();
  const page = await openPage(`${hub.url}/newspaper?evening=0001`, { screen: "phone" });
  await page.getByRole("button", { name: "Share as a picture" }).click();
  const seen = await page.locator(".shared img").evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const pixels = [...new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer)];
    const count = (bgr: number) => pixels.filter((pixel) => (pixel & 0xffffff) === bgr).length;
    return { width, height, paper: count(0xe4f5fb) / pixels.length, headline: count(0x1b24a5), dice: count(0xf0faff) };
  });
  expect(seen.width).toBe(1080);
  expect(seen.height).toBeGreaterThan(1200);
  expect(seen.paper).toBeGreaterThan(0.7);
  expect(Math.min(seen.headline, seen.dice)).toBeGreaterThan(5000);
});

test("the yearbook is saved with a tap, opens without scripts or a hub, and prints a newspaper to a page", async () => {
  const hub = await hubWithTwoSeasons();
  const page = await openPage(`${hub.url}/league?season=2025#host=${hub.secret}`, { screen: "phone" });
  await page.getByRole("button", { name: "Yearbook" }).click();
  await page.getByLabel("With the accounts").check();
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByText("Save the yearbook").click()]);
  expect(saved.suggestedFilename()).toBe("knobelbecher-Yearbook-2025.html");
  const file = join(scratch(), "yearbook.html");
  writeFileSync(file, readFileSync(await saved.path()));
  const context = await page
    .context()
    .browser()
    .newContext({ javaScriptEnabled: false, offline: true, viewport: { width: 360, height: 640 } });
  const book = await context.newPage();
  const asked = [];
  book.on("request", (request) => asked.push(request.url().split(":")[0]));
  await book.goto(pathToFileURL(file).href);
  expect(await textOf(book, "#issue-1")).toContain("Präsidentin loses the evening");
  expect(await textOf(book, "#accounts")).toContain("€2.80");
  expect(asked.filter((scheme) => scheme !== "data")).toEqual(["file"]);
  // The cover, the table, two of figures, the evenings, one newspaper, the accounts.
  expect([await fitsWidth(book), await pagesOf(book)]).toEqual([true, 7]);
  await context.close();
});
