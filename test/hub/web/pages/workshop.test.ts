import { expect, onTestFinished, test } from "vitest";
import * as g from "../../../../hub/sim/gestures.ts";
import { BUTTONS, createVirtualCup } from "../../../../hub/sim/virtual-cup.ts";
import { axeFaults, openPage } from "../../../support/browser.ts";
import { testHub } from "../../../support/hub.ts";
import { knobel } from "../../../support/knobel.ts";
import { plugIn } from "../../../support/web-serial.ts";

/** An unpaired virtual cup on a cable. Its sandbox lacks the few calls that only the set-up makes. */
function cupOnCable() {
  const cup = createVirtualCup({ clock: "manual" });
  onTestFinished(cup.stop);
  cup.evaluate(`process.env = { BOARD: "ESP32", VERSION: "2v29" }; require("Storage").list = () => []`);
  const cable = {
    write: (line) => cup.evaluate(line.split("\x10")[1]),
    listen: (onText) => cup.onConsole((line) => onText(`${line}\r\n>`)),
  };
  return { cup, cable };
}

async function workshop(cable, { lines, ...options } = {}) {
  const hub = await testHub();
  let unplug: () => Promise<void>;
  const prepare = async (page) => {
    unplug = await plugIn(page, cable, lines);
  };
  const page = await openPage(`${hub.url}/workshop#host=${hub.secret}`, { prepare, ...options });
  const click = (name) => page.getByRole("button", { name }).click();
  await click(/Connect a cup|Becher verbinden/);
  await page.getByText("Web Serial", { exact: true }).click();
  return { page, click, unplug };
}

test("a throw shows in the plot, and its recording is a throw to knobel motion, also after the cable is pulled", async () => {
  const { cup, cable } = cupOnCable();
  const lines = [];
  const { page, click, unplug } = await workshop(cable, { lines: { open() {}, setSignals: (now) => lines.push(now) } });
  await click("Start recording");
  expect(lines.at(-1)).toEqual({ dtr: false, rts: false });
  await page.getByRole("button", { name: "Stop" }).waitFor();
  cup.move(g.sequence(g.rest(1500), g.shake(1500), g.slam(), g.rest(), g.tilt(40, 400, 1000)));
  cup.advance(2800);
  await page.locator("[aria-current=true]", { hasText: "being shaken" }).waitFor();
  cup.advance(4700);
  await expect.poll(() => page.locator(".plot .mark").allTextContents()).toEqual(["Shake", "Throw", "Lift"]);
  expect(await axeFaults(page)).toEqual([]);
  await unplug();
  await page.getByText("The cable was pulled.").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), click("Save the recording")]);
  expect(download.suggestedFilename()).toMatch(/^knobel-[\d-]+\.csv$/);
  expect((await knobel("motion", await download.path())).stdout).toMatch(/1 shake .*, 1 throw, 1 lift\n$/);
});

test("the self-test asks for each button, and shows the one that is dead", async () => {
  const { cup, cable } = cupOnCable();
  const { page, click } = await workshop(cable, { screen: "phone", locale: "de-DE" });
  const start = page.getByRole("button", { name: "Test starten" });
  const running = page.locator(".self-test .running");
  await start.click();
  await expect.poll(() => [cup.advance(200), running.count()][1]).toBe(1);
  cup.advance(8000);
  for (const [at, button] of BUTTONS.slice(0, 3).entries()) {
    await expect.poll(() => running.allTextContents()).toEqual([`Knopf ${at + 1} jetzt drücken`]);
    cup.press(button);
    cup.advance(200);
    cup.release(button);
    cup.advance(200);
  }
  cup.advance(16_000);
  await page.getByText("Der Test hat einen Fehler gefunden.").waitFor();
  await page.getByText(/Längster Takt: \d+ von 40 ms. Freie Variablen: 1000/).waitFor();
  expect(await page.locator(".self-test .ok").count()).toBe(6);
  expect(await page.locator(".self-test .failed").allTextContents()).toEqual(["Knopf „Stand“ Fehler"]);
  expect(await axeFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  cup.setSensor(false);
  cup.advance(2000);
  await page.getByText("Der Bewegungssensor antwortet nicht.").waitFor();
  await click("Trennen");
  await page.getByRole("button", { name: "Becher verbinden" }).waitFor();
});

test("closing the chooser leaves the page ready for another try", async () => {
  const { page } = await workshop(undefined);
  await page.getByRole("button", { name: "Connect a cup" }).click();
  expect(await page.getByText("Web Serial", { exact: true }).count()).toBe(1);
});

test("on the hub's network address it says where Web Serial is to be had", async () => {
  const hub = await testHub();
  const page = await openPage(`${hub.url}/workshop`);
  await page.getByText(`Open http://localhost:${hub.port}/workshop in Chrome or Edge`).waitFor();
  expect(await page.getByRole("button", { name: "Connect a cup" }).count()).toBe(0);
});
