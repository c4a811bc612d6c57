import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { HOST, launchChromium } from "./chromium.ts";
import { invitedCookie } from "./door.ts";

export const SCREENS = {
  tv: { width: 1920, height: 1080 },
  tablet: { width: 1024, height: 768 },
  phone: { width: 390, height: 844 },
};

/** Ways in which a cheap phone is slow. */
const SLOWNESS = {
  /** The page does nothing for 400 ms after each tap or key. It goes by the real clock, which a test may replace. */
  stalled: (page: Page) =>
    page.context().addInitScript(() => {
      const now = performance.now.bind(performance);
      const stall = ({ isTrusted }) => {
        for (const until = now() + 400; isTrusted && now() < until; );
      };
      for (const type of ["click", "keyup"]) addEventListener(type, stall);
    }),
  slowed: async (page: Page) =>
    (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 }),
};

let browser: Promise<Browser> | undefined;

// One browser serves a test file; each page has a context, and so a storage, of its own.
afterAll(async () => {
  await (await browser)?.close();
  browser = undefined;
});

export interface PageOptions extends BrowserContextOptions {
  screen?: keyof typeof SCREENS;
  /** It has not scanned the table's code. */
  stranger?: boolean;
  /** By default, what `SLOW_PAGES` says. */
  slow?: keyof typeof SLOWNESS;
  /** Runs before the address is opened. */
  prepare?(page: Page): unknown;
}

/**
 * Opens an address of a hub under the name hub.test, in English on a TV unless told otherwise. The test fails if the
 * page throws, breaks its content security policy or asks another host for anything.
 */
export async function openPage(
  address: string,
  { screen = "tv", prepare, stranger, slow = process.env.SLOW_PAGES, ...options }: PageOptions = {},
) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({
    viewport: SCREENS[screen],
    hasTouch: screen !== "tv",
    locale: "en-GB",
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const faults: string[] = [];
  const mustBeHub = (url: string) => {
    if (/^(http|ws)/.test(url) && new URL(url).hostname !== HOST) faults.push(`Asked for ${url}`);
  };
  context.on("request", (request) => mustBeHub(request.url()));
  context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  onTestFinished(async () => {
    // Chromium can miss the request to close a page that is between two addresses. Then it goes with the browser.
    await Promise.race([context.close(), sleep(2000, undefined, { ref: false })]);
    expect(faults).toEqual([]);
  });
  if (!stranger) await context.addCookies([{ ...(await invitedCookie(address)), domain: HOST, path: "/" }]);
  const page = await context.newPage();
  page.on("websocket", (socket) => mustBeHub(socket.url()));
  if (slow && !(slow in SLOWNESS)) throw new Error(`SLOW_PAGES is "stalled" or "slowed", and not "${slow}".`);
  await SLOWNESS[slow]?.(page);
  await prepare?.(page);
  const url = new URL(address);
  url.hostname = HOST;
  await page.goto(url.href);
  return page;
}

/** The serious and critical faults that axe finds, once everything that fades in has done so. */
export async function axeFaults(page: Page): Promise<string[]> {
  await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  return page.evaluate(async () => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  });
}
