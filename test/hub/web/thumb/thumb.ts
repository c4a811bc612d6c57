// A clumsy thumb, and the tables that it plays at.

import { expect } from "vitest";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { openPage, type PageOptions } from "../../../support/browser.ts";
import { post, testHub } from "../../../support/hub.ts";
import { PHONE, playerAt } from "../../../support/table.ts";
import { followLoading } from "./loading.ts";

/** So slow that no dark cup is lifted and no bot moves, unless the test says so. */
const STILL = 10_000;

/** An open evening. `devices` maps names to devices; "virtual" is a virtual cup. */
export async function evening(devices = { Anna: PHONE, Bernd: PHONE }, rules = {}, options = {}) {
  const hub = await testHub({ pace: STILL, rules: { ...PRESETS.dementia, ...rules }, ...options });
  for (const [name, device] of Object.entries(devices)) {
    await post(hub, "/api/lobby/add", { name, device: device === "virtual" ? { kind: "virtual" } : device });
  }
  await post(hub, "/api/evening/open");
  await expect.poll(() => hub.link.statuses().every(({ online }) => online)).toBe(true);
  const player = playerAt(hub.evenings.current.tableAt(1));
  const step = (name) => player.table.view.position.round.turns.find((turn) => turn.player === name).step;
  return { hub, step, ...player };
}

export async function tournament(names: string[], settings = {}) {
  const hub = await testHub({ pace: STILL });
  await post(hub, "/api/tournament/add", { names });
  await post(hub, "/api/tournament/settings", { stages: 1, strikesEach: 1, ...settings });
  await post(hub, "/api/tournament/start");
  const lose = (player) => hub.tournaments.current.tableOf(player).act({ type: "concede", player });
  return { hub, lose, view: () => hub.tournaments.current.view };
}

/** A page on a phone whose clock the test can stop, so that two taps are as far apart on any machine. */
export async function open(hub, path: string, { host = false, ...options }: PageOptions & { host?: boolean } = {}) {
  const address = hub.url + path + (host ? `#host=${hub.secret}` : "");
  let loading: ReturnType<typeof followLoading>;
  let login: Promise<unknown>;
  const prepare = async (page) => {
    loading = followLoading(page);
    if (host) login = page.waitForResponse("**/api/door/host");
    await page.clock.install();
    await options.prepare?.(page);
  };
  const page = await openPage(address, { screen: "phone", reducedMotion: "reduce", ...options, prepare });
  await login;
  return Object.assign(page, loading, {
    button: (name) => page.getByRole("button", { name, exact: typeof name === "string" }),
  });
}

export async function phoneOf(hub, name: string, options = {}) {
  const page = await open(hub, "/phone", options);
  await page.button(name).click();
  return page;
}

/** Does `act` twice, 200 ms apart by the page's clock. `between` waits for what the first time has led to. */
export async function twice(page, act: () => Promise<unknown>, between?: () => Promise<unknown>): Promise<void> {
  // On a busy machine the moment may have passed before the page hears of it.
  await expect
    .poll(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600).then(() => true, String))
    .toBe(true);
  await act();
  await page.clock.runFor(100);
  await between?.();
  await page.clock.runFor(100);
  await act();
  await page.clock.runFor(500);
  await page.clock.resume();
}

export async function doubleTap(control, between?: () => Promise<unknown>): Promise<void> {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const touches = await page.evaluate(() => navigator.maxTouchPoints > 0);
  let slip = 0;
  const tap = () => {
    const at = [x + width / 2 + slip, y + height / 2 + slip];
    slip = 6;
    return touches ? page.touchscreen.tap(...at) : page.mouse.click(...at);
  };
  await twice(page, tap, between);
}

/** Everything that a page has posted since this was called, as its path's last word or the move's. */
export function commandsOf(page): string[] {
  const commands = [];
  page.on("request", (request) => {
    if (request.method() !== "POST" || request.url().endsWith("/api/clock")) return;
    const body = request.postData().startsWith("{") ? request.postDataJSON() : {};
    commands.push(body.move ?? body.do ?? request.url().split("/").pop());
  });
  return commands;
}

export const complaintsOf = (page) => page.locator(".notice.bad").allInnerTexts();
export const sees = (page, text) => () => page.getByText(text).first().waitFor();
