import { expect, test } from "vitest";
import { axeFaults, openPage } from "../../support/browser.ts";
import { riggedTable } from "./rigged.ts";

const litPips = (cup) => cup.locator(".vcup-pip.lit").count();

test("by keyboard alone one loads, lifts, turns sixes, holds, throws again and stands", async () => {
  const { hub, person, turn, cover, open } = await riggedTable();
  open();
  cover("Anna", "664");
  const page = await openPage(`${hub.url}/cup#host=${hub.secret}`);
  const inHand = (player, task) => page.locator(`.in-hand .vcup[data-task=${task}]`, { hasText: player }).waitFor();
  const anna = page.getByRole("region", { name: "Anna’s cup" });

  await inHand("Bernd", "throw");
  await page.keyboard.press("Space");
  await inHand("Anna", "lift");
  expect(await litPips(anna)).toBe(0);
  await page.keyboard.press("Space");
  await expect.poll(() => litPips(anna)).toBe(6 + 6 + 4);
  await anna.getByText("Press and hold a six").waitFor();

  await page.keyboard.down("1");
  await expect.poll(() => person("Anna").keep).toBe("t--");
  await page.keyboard.up("1");
  await page.keyboard.press("3");
  await expect.poll(() => litPips(anna)).toBe(1 + 6 + 4);
  await anna.getByRole("button", { name: "Hold die 3: shows 4", pressed: true }).waitFor();
  expect(await axeFaults(page)).toEqual([]);

  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await expect.poll(() => turn("Anna")).toMatchObject({ step: "open", throws: [{}, { keep: "t-h" }] });
  await page.keyboard.press("Enter");
  await inHand("Bernd", "lift");
  expect(turn("Anna").step).toBe("done");
});

test("a friend's phone gets one cup by its link, shakes it by dragging and lifts it by a tap", async () => {
  const { hub, person, turn, cover, open } = await riggedTable();
  open();
  cover("Bernd", "543");
  const host = await openPage(`${hub.url}/cup#host=${hub.secret}`);
  await host.getByRole("button", { name: "Hand to a phone" }).first().click();
  const link = await host.getByRole("link", { name: "Link to this cup" }).getAttribute("href");
  expect(link).not.toContain(hub.secret);

  const phone = await openPage(link, { screen: "phone", locale: "de-DE" });
  await phone.getByText("hin und her ziehen").waitFor();
  await host.locator(".in-hand", { hasText: "Bernd" }).waitFor();
  const { x, y, width, height } = await phone.locator(".vcup-body").boundingBox();
  const [middle, low] = [x + width / 2, y + 0.8 * height];
  await phone.mouse.move(middle, low);
  await phone.mouse.down();
  for (const dx of [60, -60, 60]) await phone.mouse.move(middle + dx, low, { steps: 3 });
  await expect.poll(() => turn("Anna").step).toBe("shaking");
  await phone.mouse.up();
  await phone.getByRole("button", { name: "Aufdecken" }).waitFor();
  await phone.touchscreen.tap(middle, low);
  await expect.poll(() => turn("Anna").step).toBe("open");
  await phone.getByRole("button", { name: /Würfel 2 rauslegen: zeigt/ }).tap();
  await expect.poll(() => person("Anna").keep).toBe("-h-");
  expect(await axeFaults(phone)).toEqual([]);

  await phone.goto(`${phone.url()}0`);
  await phone.getByText("Dieser Link öffnet keinen Becher.").waitFor();
});
