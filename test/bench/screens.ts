import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../support/chromium.ts";
import { type Line, type Measured, quantile, rounded } from "./rig/figures.ts";
import { partyAt } from "./rig/party.ts";
import { phonesAt } from "./rig/phones.ts";
import { launchHub } from "./rig/processes.ts";
import { phoneToken, roomOf } from "./rig/room.ts";

const AIM_MS = 100;
const [WARM_UP, MOVES, TOUCHES] = [10, 100, 40];
/** Long enough for a slowed page to have drawn a move. */
const SETTLE_MS = 300;

async function slowedPage(browser: Browser, rate: number, options: object, prepare?: (page: Page) => unknown) {
  const page = await (await browser.newContext(options)).newPage();
  await prepare?.(page);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  return page;
}

/** The longest task of the display after each move. A browser reports none under 50 ms, which then counts as 50. */
async function displayTasksMs(browser: Browser): Promise<number[]> {
  const data = roomOf({ players: 8 });
  const hub = await launchHub(data);
  const party = await partyAt(hub, data);
  const page = await slowedPage(browser, 6, { viewport: { width: 1920, height: 1080 } });
  await page.goto(hub.url);
  await page.locator(".seat").first().waitFor();
  await page.evaluate(`window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: "longtask" })`);
  const longest = [];
  for (let move = 0; move < WARM_UP + MOVES; move++) {
    await party.next().make();
    await sleep(SETTLE_MS);
    longest.push(await page.evaluate("Math.max(50, ...tasks.splice(0))"));
  }
  party.close();
  await Promise.all([page.close(), hub.kill()]);
  return longest.slice(WARM_UP);
}

/** From a finger leaving the phone's big button until the first frame that shows a change has been drawn. */
async function touchesMs(browser: Browser): Promise<number[]> {
  const name = "Spieler 1";
  const hub = await launchHub(roomOf({ tables: 0, phoneTables: 1, players: 2 }));
  const others = await phonesAt(hub.url, 1);
  const page = await slowedPage(browser, 4, { viewport: { width: 390, height: 844 }, hasTouch: true }, (fresh) =>
    fresh.addInitScript(`localStorage.setItem("knobel.phone", "${phoneToken(name)}")`),
  );
  await page.goto(`${hub.url}/phone`);
  const times = [];
  while (times.length < WARM_UP + TOUCHES) {
    const { moves } = others.view().people.find((person) => person.name === name);
    // The phone lifts by itself.
    if (moves.keeps.length === 0) {
      await others.next().make();
      continue;
    }
    await sleep(SETTLE_MS);
    await page.evaluate(`window.answered = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
      const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      const changes = new MutationObserver(() => (changes.disconnect(), drawn()));
      changes.observe(document.body, { subtree: true, childList: true, attributes: true });
    }, { once: true, capture: true })); 0`);
    const shown = others.shown();
    await page.locator(".phone-cup:enabled").tap();
    times.push(await page.evaluate("answered"));
    await shown;
  }
  others.close();
  await Promise.all([page.close(), hub.kill()]);
  return times.slice(WARM_UP);
}

/** How long people wait for a slow television and a slow phone. */
export async function benchScreens(): Promise<Measured> {
  const browser = await launchChromium();
  try {
    const [displayTaskMs, touchMs] = [await displayTasksMs(browser), await touchesMs(browser)].map((all) => ({
      median: quantile(all, 0.5),
      p95: quantile(all, 0.95),
      worst: rounded(Math.max(...all)),
    }));
    const line = (what: string, { median, p95, worst }): Line => [
      `${what}, median / p95 / worst`,
      `${median} / ${p95} / ${worst} ms`,
      `${AIM_MS} ms at p95`,
      p95 <= AIM_MS,
    ];
    return {
      figures: { displayTaskMs, touchMs },
      lines: [
        line("The display's longest task after a move", displayTaskMs),
        line("A touch to its first answer", touchMs),
      ],
    };
  } finally {
    await browser.close();
  }
}
