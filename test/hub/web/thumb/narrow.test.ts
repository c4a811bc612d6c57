import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { post } from "../../../support/hub.ts";
import { KEYPAD, PHONE } from "../../../support/table.ts";
import { cutTexts } from "./cut-texts.js";
import { evening, open } from "./thumb.ts";

const PATHS = readdirSync("hub/web/pages").map((name) => `/${name}`.replace("display", ""));

test("no text of any page is cut on a phone of 360 pixels, during an evening and after it", async () => {
  const { hub, table, opening } = await evening({ Christiane: PHONE, "Karl-Heinz": KEYPAD, Hannelore: "virtual" });
  await post(hub, "/api/identity", { name: "Schockfreunde zur Linde" });
  await post(hub, "/api/club/member", { name: "Karl-Heinz", title: "Pressesprecher" });
  await post(hub, "/api/tables/1/seat", { player: "Karl-Heinz", device: PHONE });
  opening({ Christiane: "221", "Karl-Heinz": "111", Hannelore: "654" });
  table.act({ type: "concede", player: "Christiane" });
  await post(hub, "/api/tables/1/fine", { player: "Hannelore", offence: "title" });
  const page = await open(hub, "/club", { host: true, locale: "de-DE", viewport: { width: 360, height: 640 } });
  await page.getByLabel("Name des Clubs").waitFor();

  const cut = {};
  async function look(where: string): Promise<void> {
    await page.evaluate(() => document.fonts.ready);
    const texts = await page.evaluate(cutTexts);
    if (texts.length > 0) cut[where] = texts;
  }
  async function visit(path: string): Promise<void> {
    await page.visit(`${path}?name=Christiane`);
    await page.button("Menü").waitFor();
    await look(path);
  }
  for (const path of ["/cup", "/keypad", "/host", "/"]) await visit(path);
  for (const drawer of ["Spielleiter", "Menü"]) {
    await page.button(drawer).click();
    await look(drawer);
    await page.keyboard.press("Escape");
  }
  await post(hub, "/api/evening/close");
  for (const path of PATHS) await visit(path);
  expect(cut).toEqual({});
});
