import { PRESETS } from "../../../shared/rules/presets.ts";
import { openPage, type PageOptions } from "../../support/browser.ts";
import { post, testHub } from "../../support/hub.ts";

/** So slow that a dark cup stays down until the test lifts it. */
const NO_LIFTER = 10_000;

/** An open evening at which the test says what the dice show. A player is a name, or what the lobby takes. */
export async function scriptedTable(players, rules = PRESETS.dementia) {
  const evening = { hub: await testHub({ rules, pace: NO_LIFTER }) };
  for (const player of players) {
    const person = typeof player === "string" ? { name: player } : player;
    await post(evening.hub, "/api/lobby/add", { device: { kind: "phone" }, ...person });
  }
  await post(evening.hub, "/api/evening/open");
  const table = () => evening.hub.evenings.current.tableAt(1);

  function move(player, move, more = {}) {
    const { permit } = table().view.people.find(({ name }) => name === player);
    table().move({ player, permit, move, ...more });
  }

  /** `faces` are those that lie under the cup. */
  function cover(player, faces, keep = "---") {
    table().act({ type: "typed", player, keep, faces: [...String(faces)].map(Number) });
  }

  /** Everyone throws once, in this order, and the round is decided. */
  function round(throws) {
    const players = Object.keys(throws);
    for (const player of players) cover(player, throws[player]);
    const regular = table().view.position.round.kind === "regular";
    if (regular) move(players[0], "lift");
    for (const player of players) move(player, regular && player === players[0] ? "stand" : "lift");
  }

  async function display(options: PageOptions = {}) {
    const page = await openPage(evening.hub.url, options);
    await page.locator(".seat").first().waitFor();
    await noteSigns(page);
    return page;
  }

  return Object.assign(evening, { table, move, cover, round, display });
}

export const seatOf = (page, player) => page.locator(`.seat[data-player="${player}"]`);

/** What a player's tray shows, as a screen reader would say it. */
export function trayOf(page, player) {
  return () =>
    seatOf(page, player)
      .locator(".tray :is([aria-label]:is(.die, .leather-cup), .caption)")
      .evaluateAll((parts) => parts.map((part) => part.getAttribute("aria-label") ?? part.textContent));
}

/** The Deckel drawn in each pile, by owner; the stock's owner is "". */
export function pilesOf(page) {
  return () =>
    page
      .locator(".pile")
      .evaluateAll((piles) =>
        Object.fromEntries(piles.map((pile) => [pile.dataset.owner, pile.querySelectorAll(".deckel").length])),
      );
}

export const textOf = (page, selector) => async () => (await page.locator(selector).allTextContents()).join("\n");

/** A sign goes away by itself, perhaps before a busy machine has looked. So the page notes each one. */
export function noteSigns(page) {
  return page.evaluate(() => {
    window.signs = new Map();
    new MutationObserver(() => {
      for (const sign of document.querySelectorAll(".sign, .slip, .act")) signs.set(sign, sign.textContent);
    }).observe(document.body, { subtree: true, childList: true });
  });
}

/** Every sign and slip that was shown since `noteSigns`, a line each. */
export const signsOf = (page) => () => page.evaluate(() => [...signs.values()].join("\n"));
