import { expect, test } from "vitest";
import { axeFaults, openPage } from "../../../support/browser.ts";
import { twoRounds } from "../../features/records/evening.ts";
import { openPanels } from "./panels.ts";

const press = (page, name) => page.getByRole("button", { name }).click();

test("the host steps through a round on the display, up to the rule that decided it, until play goes on", async () => {
  const { hub, game } = await twoRounds();
  const [display, host] = [await openPage(hub.url), await openPanels(hub)];
  const replay = display.getByRole("region", { name: "Video referee" });
  const caption = () => replay.getByRole("status").innerText();
  const coveredDice = () => replay.locator(".die-covered").count();

  await press(host, "Earlier rounds");
  await press(host, /Round 1.*Präsidentin: 431/);
  await replay.getByText("Game 1 · Half 1 · Round 1").waitFor();
  await press(host, "End the replay");
  await press(host, "Replay the last round");
  await replay.getByText("Round 2").waitFor();
  expect([await caption(), await replay.locator(".die-void").count()]).toEqual(["Präsidentin throws.", 3]);

  const steps = [
    ["Präsidentin turns sixes and throws again.", 0],
    ["Ben throws.", 0],
    ["Ben holds 4-2 and throws again. The throw stays dark.", 1],
    ["Ben lifts the cup.", 0],
    ["Mit is Schitt: Ben threw the same as Präsidentin, but later.", 0],
  ];
  for (const [at, [sentence, covered]] of steps.entries()) {
    await host.getByText(`Step ${at + 1} of 6`).waitFor();
    await press(host, "Next");
    await expect.poll(caption).toContain(sentence);
    expect(await coveredDice()).toBe(covered);
  }
  expect([await axeFaults(display), await axeFaults(host)]).toEqual([[], []]);

  game.cover("Ben", "532");
  await replay.waitFor({ state: "detached" });
});

test("one button has the browser recompute every die, and it notices a changed die and another seed", async () => {
  const { hub } = await twoRounds();
  const page = await openPanels(hub);
  await page.waitForFunction(() => localStorage.getItem("knobel.fingerprints"));
  const { uid } = hub.evenings.current.header;
  hub.evenings.close();
  const finding = () => page.getByRole("main").getByRole("status").innerText();

  await press(page, "Check every die");
  await expect.poll(finding).toMatch(/Every die is right.*recomputed: 6\. Void: 1.*saw the very same/s);
  expect(await axeFaults(page)).toEqual([]);

  const record = await (await fetch(`${hub.url}/api/evenings/0001/record`)).text();
  await page.route("**/record?*", (route) => route.fulfill({ body: record.replace("Ben: 532", "Ben: 533") }), {
    times: 1,
  });
  await press(page, "Check every die");
  await expect.poll(finding).toMatch(/not right.*line 13: 533 contradicts the proof/s);

  async function checkHavingSeen(evening: string): Promise<void> {
    await page.evaluate((note) => localStorage.setItem("knobel.fingerprints", note), `${evening}:${"0".repeat(64)}`);
    await page.reload();
    await press(page, "Check every die");
  }
  // A demonstration, or another club, has had an evening of the same number.
  await checkHavingSeen("0001");
  await expect.poll(finding).toMatch(/Every die is right/);
  await checkHavingSeen(uid);
  await expect.poll(finding).toMatch(/not right.*does not belong to the check code/s);
});
