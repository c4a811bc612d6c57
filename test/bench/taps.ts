// `npm run bench -- taps`: how often one player touches the phone in a game, counted on the real page.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newPerson } from "../../hub/api/person.ts";
import { startHub } from "../../hub/hub.ts";
import { createLog } from "../../hub/runtime/log.ts";
import { chooseMove } from "../../shared/bots/choose.ts";
import { thrownCount } from "../../shared/rules/keep.ts";
import { turnOf } from "../../shared/rules/position.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { launchChromium } from "../support/chromium.ts";
import { steerDice } from "../support/table.ts";
import { seededDie } from "./seeded-die.ts";

const GAMES = 10;
const PLAYERS = ["Anna", "Bernd", "Cleo", "Dora"];
const LOOPBACK = { host: "127.0.0.1", port: 0, mqttPort: 0, discoveryPort: 0 };

/** Makes the strong bot's move for Anna on her page, with as few taps as the page allows, and gives their number. */
async function playOnPage(page, table, wish): Promise<number> {
  const anna = () => table.view.people[0];
  const { permit } = anna();
  let taps = 0;
  const tap = (control) => control.tap().then(() => taps++);
  const button = (name) => page.getByRole("button", { name });
  const isOpen = turnOf(table.view.position, "Anna").step === "open";
  if (isOpen) await page.locator(".big-dice button").first().waitFor();
  if (isOpen && wish.move === "throw") {
    await page.locator(".phone-cup:enabled").waitFor();
    const isTurned = (await button("Turn them back").count()) > 0;
    if (isTurned !== wish.keep.includes("t")) await tap(button(/^Turn the/));
    const dice = page.locator(".big-dice button");
    const faces = turnOf(table.view.position, "Anna").throws.at(-1).dice;
    const wanted = [0, 1, 2].filter((at) => wish.keep[at] !== "-");
    const held = await dice.evaluateAll((all) => all.flatMap((die, at) => (die.ariaPressed === "true" ? at : [])));
    // Of two like dice it does not matter which stays out.
    const surplus = held.filter((at) => {
      const like = wanted.findIndex((other) => faces[other] === faces[at]);
      return like < 0 || !wanted.splice(like, 1);
    });
    for (const at of surplus) await tap(dice.nth(at));
    for (const at of wanted) await tap(dice.nth(held.includes(at) ? faces.findIndex(isFreeLike(at)) : at));
    function isFreeLike(at) {
      return (face, other) => face === faces[at] && !held.includes(other);
    }
  }
  const control = { throw: button(/^Throw/), stand: button(/^Stand/), lift: page.locator(".phone-cup.lift:enabled") };
  while (anna().permit === permit && (await control[wish.move].count()) === 0) await sleep(50);
  if (anna().permit === permit) await tap(control[wish.move]);
  while (anna().permit === permit) await sleep(20);
  // The page shows the move before the next is read from it.
  await sleep(100);
  return taps;
}

async function count(browser, preset: string) {
  const data = mkdtempSync(join(tmpdir(), "knobel-taps-"));
  const hub = await startHub({ ...LOOPBACK, data, pace: 0, log: createLog("error") });
  const people = PLAYERS.map((name) => newPerson(name, { kind: "phone" }));
  const table = hub.evenings.open(PRESETS[preset]).openTable({ id: "1", place: 1, people });
  const dice = Object.fromEntries(PLAYERS.map((name) => [name, seededDie(`${preset} ${name}`)]));
  let [taps, throws, stands, next] = [0, 0, 0, ""];
  steerDice(table, () => next);
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, locale: "en-GB" });
  await page.goto(`${hub.url}/phone`);
  await page.getByRole("button", { name: "Anna" }).tap();
  while (table.view.lostGames.length < GAMES) {
    const { position, people: now } = table.view;
    // The hub lifts dark cups.
    const wishOf = ({ name }) => turnOf(position, name)?.step !== "dark" && chooseMove(position, name, "strong");
    const person = now.find(wishOf);
    if (!person) {
      await sleep(10);
      continue;
    }
    const { name, permit } = person;
    const wish = wishOf(person);
    if (wish.move === "throw") next = Array.from({ length: thrownCount(wish.keep) }, dice[name]).join("");
    if (name === "Anna") {
      throws += Number(wish.move === "throw");
      stands += Number(wish.move === "stand");
      taps += await playOnPage(page, table, wish);
    } else table.move({ player: name, permit, noise: "0".repeat(16), ...wish });
  }
  await Promise.all([page.close(), hub.stop()]);
  rmSync(data, { recursive: true });
  return { games: GAMES, throws, stands, taps, tapsAGame: taps / GAMES };
}

export async function benchTaps() {
  const browser = await launchChromium();
  try {
    const [dementia, jule] = await Promise.all(["dementia", "jule"].map((preset) => count(browser, preset)));
    return { dementia, jule };
  } finally {
    await browser.close();
  }
}
