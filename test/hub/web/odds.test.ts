import { expect, test } from "vitest";
import { newPerson } from "../../../hub/table/person.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { axeFaults, openPage } from "../../support/browser.ts";
import { post, testHub } from "../../support/hub.ts";
import { playScript } from "../chronicle/small-evening.ts";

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
