import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { post } from "../../../support/hub.ts";
import { KEYPAD, PHONE } from "../../../support/table.ts";
import { tapAll } from "./tap-all.js";
import { evening, open, phoneOf, tournament } from "./thumb.ts";

const PAGES = readdirSync(new URL("../../../../hub/web/pages", import.meta.url));

/** A mixed table in its second round, with a fine, a Witwe and something to redo. */
async function inPlay() {
  const at = await evening({ Anna: PHONE, Bernd: KEYPAD, Cleo: "virtual" }, { widow: "firstRound" });
  at.cover("Anna", "532");
  at.cover("Cleo", "654");
  at.move("Bernd", "throw", { faces: [6, 4, 3] });
  for (const player of ["Anna", "Cleo"]) at.move(player, "lift");
  at.cover("Cleo", "542");
  at.open("Anna", "661");
  await post(at.hub, "/api/tables/1/fine", { player: "Bernd", offence: "title" });
  return at;
}

async function closed() {
  const { hub } = await inPlay();
  await post(hub, "/api/evening/close");
  await post(hub, "/api/lobby/rules", { chips: 11 });
  await post(hub, "/api/tournament/add", { names: ["Anna", "Bernd", "Cleo", "Dora"] });
  return hub;
}

const SCENES = {
  display: async () => open((await inPlay()).hub, "/", { host: true, screen: "tablet" }),
  "display, as the lobby": async () => open(await closed(), "/", { host: true }),
  host: async () => open((await inPlay()).hub, "/host", { host: true }),
  phone: async () => phoneOf((await inPlay()).hub, "Anna"),
  cup: async () => open((await inPlay()).hub, "/cup", { host: true }),
  async cups() {
    const hub = await closed();
    await post(hub, "/api/cups");
    await post(hub, "/api/cups/wifi", { ssid: "Zur Linde", password: "" });
    return open(hub, "/cups", { host: true });
  },
  async keypad() {
    const { hub, move } = await inPlay();
    move("Anna", "stand");
    return open(hub, "/keypad", { host: true });
  },
  "tournament, as the entry list": async () => open(await closed(), "/tournament", { host: true }),
  async tournament() {
    const { hub, lose } = await tournament(["Anna", "Bernd", "Cleo", "Dora"], { stages: 2, strikesEach: 3 });
    lose("Anna");
    return open(hub, "/tournament", { host: true });
  },
};
for (const page of PAGES) SCENES[page] ??= async () => open(await closed(), `/${page}`, { host: true });

test.each(Object.keys(SCENES))(
  "on the page %s, a double tap on any control is one tap, and none is refused",
  async (scene) => {
    const page = await SCENES[scene]();
    const taps = [];
    await page.exposeFunction("report", (tapped) => taps.push(tapped));
    await page.getByRole("button", { name: "Menu" }).waitFor();
    await page.settled();
    // The menu's links are the same on every page.
    const withMenuLinks = scene === "host";
    // Closing an evening leads to another page.
    await page.evaluate(tapAll, { withMenuLinks }).catch((error) => expect(error.message).toContain("navigation"));
    await page.waitForLoadState();
    expect(taps.filter(({ first }) => first).length).toBeGreaterThan(withMenuLinks ? 20 : 2);
    expect(taps.filter(({ first, second, complaint }) => complaint || (first && first !== "a key" && second))).toEqual(
      [],
    );
  },
);
