import { expect, test } from "vitest";
import { turnOf } from "../../../shared/rules/position.ts";
import { openPage } from "../../support/browser.ts";
import { post, testHub } from "../../support/hub.ts";
import { PHONE, playerAt } from "../../support/table.ts";

/** Anna's phone, on a link that can die as it does in a pocket: its sockets stay open and carry nothing. */
async function phoneInPocket() {
  const hub = await testHub({ pace: 10_000 });
  for (const name of ["Anna", "Bert"]) await post(hub, "/api/lobby/add", { name, device: PHONE });
  await post(hub, "/api/evening/open");
  async function prepare(page) {
    await page.addInitScript(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        window.video = this;
        return play.call(this);
      };
    });
    await page.addInitScript(() => {
      window.sockets = [];
      window.WebSocket = class extends WebSocket {
        constructor(url) {
          super(url);
          this.dead = window.asleep;
          sockets.push(this);
          this.addEventListener("message", (event) => this.dead && event.stopImmediatePropagation());
        }
      };
    });
  }
  const page = await openPage(`${hub.url}/phone`, { screen: "phone", prepare });
  await page.getByRole("button", { name: "Anna" }).click();
  await page.getByText("Throw once!").waitFor();
  return { page, ...playerAt(hub.evenings.current.tableAt(1)) };
}

test.each([
  ["says that the page is shown again", () => document.dispatchEvent(new Event("visibilitychange"))],
  [
    "says nothing, and only its clock has jumped",
    () =>
      (Date.now = (
        (now) => () =>
          now() + 60_000
      )(Date.now)),
  ],
])("a phone that wakes and %s takes no tap until it shows the live table", async (_, wake) => {
  const { page, table, cover } = await phoneInPocket();
  const cup = await page.locator(".phone-cup").boundingBox();
  const moves = [];
  page.on("request", (request) => request.url().endsWith("/move") && moves.push(request));
  await page.evaluate("asleep = true; for (const socket of sockets) socket.dead = true");
  cover("Bert", "642");
  await page.evaluate(wake);
  await page.touchscreen.tap(cup.x + cup.width / 2, cup.y + cup.height / 2);
  await page.locator("html.stale").waitFor();

  await page.evaluate("asleep = false; document.dispatchEvent(new Event('visibilitychange'))");
  await page.locator("html:not(.stale)").waitFor();
  expect([moves, turnOf(table.view.position, "Anna").step]).toEqual([[], "waiting"]);
  await page.getByRole("button", { name: /^Throw/ }).click();
  await expect.poll(() => turnOf(table.view.position, "Anna").step).toBe("done");
});

test("where there is no wake lock, a silent video with a sound track plays from the first tap on", async () => {
  const { page } = await phoneInPocket();
  expect(await page.evaluate("'wakeLock' in navigator")).toBe(false);
  const state = "[video.paused, video.muted, video.videoWidth > 0, video.webkitAudioDecodedByteCount > 0]";
  await expect.poll(() => page.evaluate(state)).toEqual([false, false, true, true]);
});
