import { expect, test } from "vitest";
import { newPerson } from "../../../hub/api/person.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { axeFaults, openPage } from "../../support/browser.ts";
import { post, testHub } from "../../support/hub.ts";
import { steerDice } from "../../support/table.ts";
import { playScript } from "../features/chronicle/small-evening.ts";
import { evening, phoneOf } from "./thumb/thumb.ts";

/** Anna has set two throws and stands on Schock 4, and Bert is at the cup. */
async function hubWithBertToPlay() {
  const hub = await testHub();
  const people = [newPerson("Anna", { kind: "phone" }, "Präsidentin"), newPerson("Bert", { kind: "phone" })];
  hub.evenings.open(PRESETS.dementia).openTable({ id: "1", place: 1, people });
  playScript(hub, "A:532 B:643 A^ B^ A:125 B:616 A^ A:h--14 A^ A.");
  return hub;
}

test("the display shows the chance of the player at the cup while the table wants it", async () => {
  const hub = await hubWithBertToPlay();
  const page = await openPage(hub.url);
  const odds = async () => (await page.locator(".escape-odds").allInnerTexts()).join().replace(/\s+/g, " ");
  await page.getByText("Präsidentin").first().waitFor();
  expect(await odds()).toBe("");
  await post(hub, "/api/tables/1/odds", { on: true });
  // Bert's covered 616 is not known yet: the figure is that of any first throw.
  await expect.poll(odds).toBe("Bert escapes 15 % From visible dice only, with best play.");
  playScript(hub, "B^");
  await expect.poll(odds).toContain("Bert escapes 50 %");
  expect(await axeFaults(page)).toEqual([]);
  await post(hub, "/api/tables/1/odds", { on: false });
  await expect.poll(odds).toBe("");
});

test("a beginner's phone alone says what to hold and why, and its big button does that", async () => {
  const hub = await hubWithBertToPlay();
  const table = hub.evenings.current.tableAt(1);
  const [page, other] = [await phoneOf(hub, "Bert"), await phoneOf(hub, "Präsidentin")];
  const tip = async () => (await page.locator(".lesson").innerText()).replace(/\s+/g, " ");
  const big = () =>
    page
      .locator(".choices button")
      .evaluateAll((all) => all.sort((a, b) => b.offsetWidth - a.offsetWidth)[0].textContent);
  await page.button("I am new").click();
  await expect
    .poll(tip)
    .toBe(
      "Tip: Turn a six into a one, hold the 1, throw one die. That way you escape 50 % of the time, against 0 % if you stand.",
    );
  expect([await big(), await axeFaults(page)]).toEqual(["Throw one die", []]);
  expect([table.view.showOdds, await other.locator(".lesson").count()]).toEqual([false, 0]);
  const steered = [2];
  steerDice(table, () => steered.shift());
  await page.button(/^Throw/).click();
  await page.getByText("You take 4 Deckel").waitFor();
  expect(table.view.outcome.events[0].passes[0][1].throws[1].keep).toMatch(/^(th-|-ht)$/);

  await page.reload();
  playScript(hub, "A:532 B:654");
  await expect.poll(tip).toContain("Tip: Stand. The others then get only one throw too. That way you escape 90 %");
  expect(await big()).toBe("Stand");
});

test("where the rules allow no odds, a beginner gets the rule of thumb", async () => {
  const { hub, opening, cover } = await evening(undefined, { ties: "rethrow" });
  opening({ Anna: "532", Bernd: "643" });
  cover("Anna", "541");
  cover("Bernd", "643");
  const page = await phoneOf(hub, "Anna");
  await page.button("I am new").click();
  await page.getByText("Tip: Hold the 1, throw two dice. The rule of thumb").waitFor();
});
