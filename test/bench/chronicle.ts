import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { type Hub, startHub } from "../../hub/hub.ts";
import { createLog } from "../../hub/runtime/log.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { launchChromium } from "../support/chromium.ts";
import { KNOBEL } from "../support/knobel.ts";
import { median } from "./rig/figures.ts";
import { launchHub } from "./rig/processes.ts";
import { EVENINGS, PEOPLE, tenYearsAsSheet, writeTenYears } from "./rig/ten-years.ts";

const start = (data: string) =>
  startHub({ host: "127.0.0.1", port: 0, mqttPort: 0, discoveryPort: 0, log: createLog("error"), data });

async function startMs(data: string): Promise<number> {
  const before = performance.now();
  const hub = await start(data);
  const ms = performance.now() - before;
  await hub.stop();
  return ms;
}

/** From asking a freshly started hub for the page until its charts stand, and until they count every evening. */
async function openChronicle(browser: Browser, data: string, prepare?: (hub: Hub) => void) {
  const hub = await start(data);
  const page = await browser.newPage();
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  try {
    prepare?.(hub);
    const browserSide = await page.context().newCDPSession(page);
    await browserSide.send("Performance.enable", { timeDomain: "threadTicks" });
    stalls.enable();
    const cpuBefore = process.cpuUsage();
    const before = performance.now();
    await page.goto(`${hub.url}/chronicle`, { waitUntil: "commit" });
    await page.waitForFunction(() => document.querySelector(".charts"));
    const chartsMs = performance.now() - before;
    await page.waitForFunction(() => !document.querySelector("main > [role=status]"), null, { timeout: 600_000 });
    const completeMs = performance.now() - before;
    const { user, system } = process.cpuUsage(cpuBefore);
    const { metrics } = await browserSide.send("Performance.getMetrics");
    const pageCpuMs = metrics.find(({ name }) => name === "ThreadTime").value * 1000;
    return { chartsMs, completeMs, hubCpuMs: (user + system) / 1000, pageCpuMs, longestStallMs: stalls.max / 1e6 };
  } finally {
    stalls.disable();
    await page.close();
    await hub.stop();
  }
}

/** From asking for a page, `afterMs` after `knobel hub` has started, until `selector` stands on it. The median of five. */
async function openMs(browser: Browser, data: string, path: string, selector: string, afterMs = 0): Promise<number> {
  const all = [];
  for (let run = 0; run < 5; run++) {
    const [hub, page] = [await launchHub(data), await browser.newPage()];
    await sleep(afterMs);
    const before = performance.now();
    await page.goto(hub.url + path, { waitUntil: "commit" });
    await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
    all.push(performance.now() - before);
    await page.close();
    await hub.kill();
  }
  return median(all);
}

/** A hub with ten years of weekly evenings, beside one with none. It needs the built pages and Chromium. */
export async function benchChronicle() {
  const folder = mkdtempSync(join(tmpdir(), "knobel-bench-"));
  const [none, tenYears, imported] = ["none", "ten-years", "imported"].map((name) => join(folder, name));
  const browser = await launchChromium();
  try {
    const journalMegabytes = writeTenYears(tenYears) / 1e6;
    const withoutCache = await openChronicle(browser, tenYears, (hub) =>
      hub.evenings.open(PRESETS.dementia).openTable({ id: "1", place: 1, people: PEOPLE }),
    );
    rmSync(join(tenYears, "tonight.jsonl"));
    writeFileSync(`${imported}.csv`, tenYearsAsSheet());
    execFileSync(process.execPath, [KNOBEL, "import", "--data", imported, `${imported}.csv`]);
    const [starts, opens] = [[], []];
    for (let run = 0; run < 21; run++) starts.push([await startMs(none), await startMs(tenYears)]);
    for (let run = 0; run < 5; run++) opens.push(await openChronicle(browser, tenYears));
    const pages = async (afterMs: number) => ({
      openMs: await openMs(browser, tenYears, "/chronicle", "main:not(:has(> [role=status])) .charts", afterMs),
      tabMs: await openMs(browser, tenYears, "/tab", ".bill", afterMs),
      cashBookMs: await openMs(browser, tenYears, "/cash", ".entries li", afterMs),
      leagueMs: await openMs(
        browser,
        tenYears,
        "/league?season=all",
        "main:not(:has(> [role=status])) .standing",
        afterMs,
      ),
      importedMs: await openMs(browser, imported, "/chronicle", ".charts", afterMs),
    });
    return {
      evenings: EVENINGS,
      journalMegabytes,
      startWithNoneMs: median(starts.map(([ms]) => ms)),
      startWithTenYearsMs: median(starts.map(([, ms]) => ms)),
      openHubCpuMs: median(opens.map(({ hubCpuMs }) => hubCpuMs)),
      openPageCpuMs: median(opens.map(({ pageCpuMs }) => pageCpuMs)),
      ...(await pages(0)),
      afterTwoSeconds: await pages(2000),
      withoutCache,
    };
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(JSON.stringify(await benchChronicle(), null, 2));
