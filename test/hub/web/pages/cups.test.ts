import { expect, test } from "vitest";
import { axeFaults, openPage } from "../../../support/browser.ts";
import { post, testHub } from "../../../support/hub.ts";
import { realCups } from "../../../support/real-cups.ts";

test("from a phone the host sees how each cup is, sets one up anew, teaches a Wi-Fi and retires a lost cup", async () => {
  const hub = await testHub();
  const { pair } = await realCups(hub);
  const [fritz, lost] = [pair({ name: "<b>Fritz</b>" }), pair({ name: "Weg", owner: "Anna" })];
  await Promise.all([fritz.switchOn(), lost.switchOn({ batteryMv: 3720 })]);
  await lost.switchOff();
  await post(hub, "/api/lobby/add", { name: "Bert", device: { kind: "virtual" } });
  const page = await openPage(`${hub.url}/cups#host=${hub.secret}`, { screen: "phone" });
  const click = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const cards = page.locator(".cup-card");
  await page.getByText("Virtual cups (1)").click();
  await expect
    .poll(() => cards.allTextContents())
    .toEqual([
      expect.stringMatching(/^<b>Fritz<\/b>belongs to the whole table80\s%about 8 hours left Best signalUp to date/),
      expect.stringMatching(/^Wegbelongs to Anna30\s%about 2 hours left Last seen just nowUp to date/),
      expect.not.stringContaining("%"),
    ]);
  expect(await axeFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await click("Settings", cards.first());
  await page.getByLabel("The cup's name").fill("Franz");
  await page.getByLabel("pink").click();
  await page.getByLabel("Belongs to").selectOption("someone else …");
  await page.getByLabel("The owner's name").fill("Cleo");
  await page.getByLabel("Brightness").fill("40");
  await page.getByLabel("It throws").selectOption("gentle");
  await page.getByText("It knows no Wi-Fi here?").click();
  await page.getByText(`Knobelbecher ${fritz.id}`).waitFor();
  const chosen = { name: "Franz", colour: "pink", owner: { name: "Cleo" }, feel: "gentle", brightness: 40 };
  await expect.poll(() => hub.registry.get(fritz.id)).toMatchObject(chosen);
  expect(await axeFaults(page)).toEqual([]);
  await click("Done");

  await page.getByLabel("Wi-Fi name").fill("Zum Bären");
  await page.getByLabel("Wi-Fi password").fill("Kölsch 🍺 vom Fass");
  await click("Teach it to all cups");
  await expect.poll(() => page.getByLabel("Wi-Fi password").inputValue()).toBe("");
  expect(hub.registry.wifis().taught).toEqual([{ ssid: "Zum Bären", password: "Kölsch 🍺 vom Fass" }]);
  await cards.nth(1).getByText("Learns the new settings when it is next on").waitFor();
  await click("Forget Zum Bären");
  await click("Yes");
  await expect.poll(() => hub.registry.wifis().forgotten).toEqual(["Zum Bären"]);

  await click("Settings", cards.nth(1));
  await click("Retire");
  await click("Yes");
  await expect.poll(() => hub.registry.get(lost.id)).toBeUndefined();
});

test("the lobby names the cup that will not last, and cups ask for their seats there and at the table", async () => {
  const hub = await testHub();
  const { pair } = await realCups(hub);
  await post(hub, "/api/lobby/add", { name: "Bert" });
  await pair({ name: "Rot", owner: "Anna" }).switchOn({ batteryMv: 3720 });
  await pair({ name: "Tisch" }).switchOn();
  const page = await openPage(`${hub.url}/#host=${hub.secret}`, { locale: "de-DE" });
  await expect
    .poll(() => page.locator(".cup-warning p").allTextContents())
    .toEqual([expect.stringMatching(/Rot \(Anna\): +30\s%, noch etwa 2 Stunden/)]);
  await page.getByText("Soll er der Becher für Bert sein?").waitFor();
  expect(await axeFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Becher nehmen" }).click();
  await page.getByRole("button", { name: "Los geht’s!" }).click();
  await expect.poll(() => hub.evenings.current).toBeDefined();
  await pair({ owner: "Cleo" }).switchOn();
  await page.getByRole("button", { name: "Dazusetzen" }).click();
  await expect.poll(() => hub.evenings.current.tableAt(1).view.people.at(-1).name).toBe("Cleo");
});
