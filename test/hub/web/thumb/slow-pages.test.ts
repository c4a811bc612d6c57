// Input counts by the time at which it happened. `SLOW_PAGES=stalled` or `slowed` runs every other page test like this.

import { describe, expect, test } from "vitest";
import { openPage } from "../../../support/browser.ts";
import { KEYPAD, PHONE, steerDice } from "../../../support/table.ts";
import { commandsOf, evening, sees } from "./thumb.ts";

/** A page with the real clock, and a finger whose touches carry their own times, as a touch screen's do. */
async function slowPage(address: string, slow) {
  const page = await openPage(address, { screen: "phone", slow, reducedMotion: "reduce" });
  const session = await page.context().newCDPSession(page);
  const button = (name) => page.getByRole("button", { name });
  const send = (type, touchPoints, atMs) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: atMs / 1000 });
  async function middleOf(control) {
    await control.hover();
    await page.locator(".tap-shield").waitFor({ state: "detached" });
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  async function touch(point, atMs, forMs = 40) {
    await send("touchStart", [point], atMs);
    await send("touchEnd", [], atMs + forMs);
  }
  /** The page hears of the second tap only when it has shown what came of the first, and its timers have run. */
  async function doubleTap(control, between) {
    const [point, atMs] = [await middleOf(control), Date.now()];
    await touch(point, atMs);
    await between();
    await page.locator(".tap-shield").waitFor({ state: "detached" });
    await touch(point, atMs + 180);
    // A tap elsewhere, which is handled after the second.
    await button("Menu").click();
    await button("Close").click();
  }
  return Object.assign(page, { button, send, middleOf, touch, doubleTap });
}

describe.each(["stalled", "slowed"])("on a %s page", (slow) => {
  test("a double tap on Undo takes back one step", async () => {
    const { hub, move } = await evening({ Anna: KEYPAD, Bernd: KEYPAD, Cleo: KEYPAD });
    move("Anna", "throw", { faces: [5, 3, 2] });
    move("Bernd", "throw", { faces: [6, 4, 3] });
    const page = await slowPage(`${hub.url}/keypad#keypad=${hub.access.secret.keypadToken(1)}`, slow);
    const commands = commandsOf(page);
    const undo = page.button("Undo Bernd's throw");
    await page.doubleTap(undo, sees(page, "Undo Anna's throw"));
    expect(commands).toEqual(["undo"]);
  });

  test("a double tap on Yes presses nothing that comes to lie under it", async () => {
    const { hub } = await evening({ Anna: PHONE, Bernd: PHONE, Cleo: PHONE });
    const page = await slowPage(`${hub.url}/phone`, slow);
    for (const name of ["Anna", "More", "Leave the table"]) await page.button(name).click();
    await page.evaluate(`window.clicked = [];
      document.addEventListener("click", ({ target }) => clicked.push(target.closest("button")?.ariaLabel ?? target.textContent), true)`);
    await page.doubleTap(page.button("Yes"), sees(page, "You have left the table"));
    expect(await page.evaluate("clicked")).toEqual(["Yes", "Menu", "Close"]);
  });

  test("a tap that was made before the dice showed does not throw them away", async () => {
    const { hub, table, opening, cover, step } = await evening();
    opening({ Anna: "532", Bernd: "643" });
    cover("Bernd", "642");
    steerDice(table, () => 116);
    const page = await slowPage(`${hub.url}/phone`, slow);
    await page.button("Anna").click();
    const [{ x, y }, atMs] = [await page.middleOf(page.button(/^Throw/)), Date.now()];
    await page.touch({ x, y }, atMs);
    await page.locator(".stand:enabled").waitFor();
    await page.touch({ x: x + 60, y }, atMs + 450);
    await page.button("Stand").click();
    await expect.poll(() => step("Anna")).toBe("done");
    expect(table.view.position.round.limit).toBe(1);
  });

  test("on a virtual cup, a long press just after a lift turns the sixes", async () => {
    const { hub, opening, cover, person, step } = await evening({ Anna: "virtual", Bernd: PHONE });
    opening({ Anna: "532", Bernd: "643" });
    cover("Anna", "664");
    cover("Bernd", "642");
    const page = await slowPage(`${hub.url}/cup#host=${hub.secret}`, slow);
    const six = await page.middleOf(page.locator(".hold1"));
    await page.button("Lift").click();
    await expect.poll(() => step("Anna")).toBe("open");
    await page.touch(six, Date.now() - 750, 750);
    await expect.poll(() => person("Anna").keep).not.toBe("---");
    expect(person("Anna").keep).toBe("t--");
  });
});

test("on a virtual cup, a short press on a six holds it, though the page stalls while the finger is down", async () => {
  const { hub, opening, cover, open, person } = await evening({ Anna: "virtual", Bernd: PHONE });
  opening({ Anna: "532", Bernd: "643" });
  cover("Bernd", "642");
  open("Anna", "664");
  const page = await slowPage(`${hub.url}/cup#host=${hub.secret}`, "stalled");
  await page.getByText("Press and hold a six").waitFor();
  const six = await page.middleOf(page.locator(".hold1"));
  await page.evaluate(`addEventListener("pointerdown", () => setTimeout(() => {
    for (const until = performance.now() + 2000; performance.now() < until; );
  }), { capture: true, once: true })`);
  const atMs = Date.now();
  await Promise.all([page.send("touchStart", [six], atMs), page.send("touchEnd", [], atMs + 40)]);
  await expect.poll(() => person("Anna").keep).not.toBe("---");
  expect(person("Anna").keep).toBe("h--");
});
