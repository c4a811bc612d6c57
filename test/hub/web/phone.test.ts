import { expect, test } from "vitest";
import { shake } from "../../../hub/sim/gestures.ts";
import { turnOf } from "../../../shared/rules/position.ts";
import { axeFaults, openPage } from "../../support/browser.ts";
import { post, testHub } from "../../support/hub.ts";
import { PHONE, playerAt, steerDice } from "../../support/table.ts";

/** Anna on a phone, and Bert played by the test. */
async function seated(prepare = undefined) {
  const hub = await testHub({ pace: 10_000 });
  for (const name of ["Anna", "Bert"]) await post(hub, "/api/lobby/add", { name, device: PHONE });
  await post(hub, "/api/evening/open");
  const table = hub.evenings.current.tableAt(1);
  const page = await openPage(`${hub.url}/phone`, { screen: "phone", prepare });
  await page.getByRole("button", { name: "Anna" }).click();
  await page.getByText("Throw once!").waitFor();
  const button = (name) => page.getByRole("button", { name });
  return { hub, page, button, ...playerAt(table), step: () => turnOf(table.view.position, "Anna").step };
}

test("on a phone one swipes to throw, picks dice up, turns sixes, stands, and takes the Stand back", async () => {
  const { page, button, table, opening, cover, step } = await seated();
  opening({ Anna: "431", Bert: "532" });
  cover("Bert", "642");
  steerDice(table, () => 661);
  await page.getByText("Your turn!").waitFor();
  const box = await page.locator(".phone-cup").boundingBox();
  await page.mouse.move(box.x + 40, box.y + 40);
  await page.mouse.down();
  await page.mouse.move(box.x + 200, box.y + 90);
  await page.mouse.up();

  await button("Die 3, 1: hold").click();
  await expect.poll(() => table.view.people[0].keep).toBe("t--");
  expect(await button("Die 2, 6: hold").isDisabled()).toBe(true);
  expect(await axeFaults(page)).toEqual([]);
  await button("Turn them back").click();
  await expect.poll(() => table.view.people[0].keep).toBe("---");
  await button("Turn the sixes").click();
  await button(/^Stand/).click();
  await page.getByText("You have 661").waitFor();
  await button("Take back the Stand").click();
  await expect.poll(step).toBe("open");
});

test("a throw whose request is lost is sent again, and counts once", async () => {
  const requests = [];
  const { button, step, table } = await seated((page) =>
    page.route("**/move", (route) =>
      requests.push(route.request().postData()) < 3 ? route.abort() : route.continue(),
    ),
  );
  await button(/^Throw/).click();
  await expect.poll(step).toBe("covered");
  expect([new Set(requests).size, table.nextThrowNumber("Anna")]).toEqual([1, 2]);
});

test("where the browser gives motion, a shake throws", async () => {
  // Chromium has the event on secure pages only, so the test stands in for it.
  const { page, step } = await seated((own) => own.addInitScript(() => (window.DeviceMotionEvent = class {})));
  const gesture = shake();
  const samples = Array.from({ length: gesture.ms / 16 }, (_, at) => gesture.at(at * 16));
  const feel = (felt) => {
    for (const [at, [x, y, z]] of felt.entries()) {
      const event = Object.assign(new Event("devicemotion"), {
        accelerationIncludingGravity: { x: x * 0.00981, y: y * 0.00981, z: z * 0.00981 },
      });
      dispatchEvent(Object.defineProperty(event, "timeStamp", { value: at * 16 }));
    }
    return document.body.textContent.includes("shake, swipe or tap");
  };
  await expect.poll(() => page.evaluate(feel, [[0, 0, 1000]])).toBe(true);
  expect(step()).toBe("waiting");
  await page.evaluate(feel, samples);
  await expect.poll(step).toBe("covered");
});

test("markup in a name is shown as text, and a name of 200 letters is refused with the reason", async () => {
  const hub = await testHub();
  const page = await openPage(`${hub.url}/phone`, { screen: "phone", locale: "de-DE" });
  const join = async (name) => {
    await page.getByLabel("Dein Name").fill(name);
    await page.getByRole("button", { name: "Mitspielen" }).click();
  };
  await join("ä".repeat(200));
  await page.getByText("Ein Name hat höchstens 32 Zeichen.").waitFor();
  expect(await axeFaults(page)).toEqual([]);
  await join("=<img src=x> Jörg 🎲");
  await page.getByRole("heading", { name: "=<img src=x> Jörg 🎲" }).waitFor();
});

test("on a Schock-Out the big button is the Stand, and on a Schock the throw", async () => {
  const { page, opening, cover, open } = await seated();
  opening({ Anna: "431", Bert: "532" });
  cover("Bert", "642");
  open("Anna", "211");
  await page.getByText("one die").waitFor();
  expect(await page.locator(".stand-big").count()).toBe(0);
  open("Anna", "1", "-hh");
  await page.locator(".stand-big").waitFor();
});
