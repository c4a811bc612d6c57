// A game in each engine that a pub brings. Set SCREENSHOTS to a folder to see what they drew.

import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { turnOf } from "../../../../shared/rules/position.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { SCREENS } from "../../../support/browser.ts";
import { hasQtWebEngine, openChromium87 } from "../../../support/engines/chromium-87.ts";
import { openFirefox } from "../../../support/engines/firefox.ts";
import { openWebKit } from "../../../support/engines/webkit.ts";
import { post, testHub } from "../../../support/hub.ts";
import { installed } from "../../../support/programs.ts";
import { skipping } from "../../../support/skipped.ts";
import { PHONE, playerAt, steerDice } from "../../../support/table.ts";
import { noteSigns, scriptedTable, signsOf } from "../display-table.ts";
import { SCENES } from "./scenes.ts";

/** How many of these are drawn large enough to see, and wholly on the screen. */
const visible = (selector) =>
  [...document.querySelectorAll(selector)]
    .map((one) => one.getBoundingClientRect())
    .filter(({ width, top, left, right, bottom }) => {
      return width > 25 && width < 200 && top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
    }).length;

async function showScenes(page, engine) {
  for (const [name, scene] of Object.entries(SCENES)) {
    const { url, before, text } = await scene();
    await page.open(url);
    if (before) {
      await page.shows(before.text);
      await page.run(before.script);
      before.act();
    }
    await page.shows(text);
    await expect.poll(() => page.run(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    await page.picture(`${engine}-${name}`);
  }
}

describe.runIf(hasQtWebEngine())("a television of 2022", () => {
  test("shows a whole game with its dice and its stock, and every other scene", async () => {
    const page = await openChromium87(SCREENS.tv);
    expect(await page.run(() => navigator.userAgent)).toContain("Chrome/87.");
    const { hub, table, round, cover, move } = await scriptedTable(["Anna", "Bernd"], PRESETS.classic);
    await page.open(hub.url);
    await expect.poll(() => page.run(visible, ".stock .deckel")).toBe(13);
    cover("Anna", 532);
    cover("Bernd", 643);
    move("Anna", "lift");
    await expect.poll(() => page.run(visible, ".seat .die")).toBe(3);
    move("Bernd", "lift");
    await noteSigns({ evaluate: page.run });
    while (table().state.lostGames.length === 0) round({ Anna: 532, Bernd: 111 });
    await expect.poll(signsOf({ evaluate: page.run })).toMatch(/Anna.*game/);
    await page.picture("chromium-87-game");
    await showScenes(page, "chromium-87");
  });

  test("is worked with the arrows and OK of its remote", async () => {
    const page = await openChromium87(SCREENS.tv);
    const focused = () =>
      page.run(() => document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent);
    async function choose(label) {
      const keys = [..."DDDDDDDDRRRRUUUUUUUURRRRLLLL"].map(
        (key) => ({ D: "Down", R: "Right", U: "Up", L: "Left" })[key],
      );
      for (const key of keys) if ((await focused()) !== label) await page.press(key);
      expect(await focused()).toBe(label);
      await page.press("OK");
      // A second OK that comes at once is taken for a bounce.
      await sleep(500);
    }
    for (const scene of [SCENES.table, SCENES.tournament]) {
      const { url, text } = await scene();
      await page.open(url);
      await page.shows(text);
      await choose("Menu");
      await choose("Deutsch");
      await page.shows("Menü");
      await choose("Schließen");
      await expect.poll(() => page.run(() => document.querySelector("dialog"))).toBe(null);
    }
  });
});

for (const [engine, open, there] of [
  ["WebKit", openWebKit, installed("Xvfb") && installed("WebKitWebDriver")],
  ["Firefox", openFirefox, installed("firefox-esr")],
]) {
  test.runIf(there)(`a phone with ${engine} joins and plays a whole game`, async () => {
    const hub = await testHub({ rules: PRESETS.classic, pace: 10_000 });
    for (const name of ["Anna", "Bert"]) await post(hub, "/api/lobby/add", { name, device: PHONE });
    await post(hub, "/api/evening/open");
    const { table, cover, move } = playerAt(hub.evenings.current.tableAt(1));
    steerDice(table, (player) => (player === "Anna" ? 532 : undefined));
    const page = await open(SCREENS.phone);
    await page.open(`${hub.url}/phone`);
    await page.click("button", "Anna");

    const step = () => turnOf(table.view.position, "Anna")?.step;
    async function tap(selector, label) {
      const before = table.view.entry;
      // A page takes no tap that comes too soon after the last.
      await expect
        .poll(async () => table.view.entry > before || (await page.click(selector, label)), { interval: 700 })
        .toBe(true);
    }
    for (let round = 1; table.state.lostGames.length === 0; round++) {
      cover("Bert", round === 1 ? "643" : "111");
      await tap(".phone-cup.throw");
      await expect.poll(step).not.toBe("covered");
      if (step() === "open") {
        await expect.poll(() => page.run(visible, ".own-dice .die")).toBe(3);
        await page.picture(`${engine}-phone`);
        await tap("button", "Stand");
      }
      move("Bert", "lift");
      if (turnOf(table.view.position, "Bert")?.step === "open") move("Bert", "stand");
    }
    expect(table.state.lostGames).toEqual(["Anna"]);
    await page.open(`${hub.url}/tab`);
    await page.shows("1.00");
  });

  test.runIf(there && (process.env.SCREENSHOTS ?? skipping("that only take pictures", "set SCREENSHOTS to a folder")))(
    `${engine} draws the display`,
    async () => {
      await showScenes(await open(SCREENS.tv), engine);
    },
  );
}
