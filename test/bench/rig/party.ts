import { cupOf } from "../../../hub/api/person.ts";
import type { TableView } from "../../../hub/api/table.ts";
import { readRegistry } from "../../../hub/cups/registry.ts";
import { sha256 } from "../../../hub/cups/sha256.ts";
import { NOISE_DIGITS, rollDice } from "../../../shared/cup/dice.ts";
import type { CupAction, CupView } from "../../../shared/cup/protocol.ts";
import { thrownCount } from "../../../shared/rules/keep.ts";
import type { Timed } from "./figures.ts";
import { habits, shows, type Wish } from "./habits.ts";
import { screen } from "./screen.ts";
import { type WireCup, wireCup } from "./wire-cup.ts";

interface Address {
  url: string;
  discoveryPort: number;
}

/** The cups of one table and its display, which play by the rule of thumb. */
export async function partyAt({ url, discoveryPort }: Address, data: string, place = 1) {
  const display = await screen<TableView>(`${url}/live/table?place=${place}`);
  const others = await Promise.all(["hub", "sound"].map((channel) => screen(`${url}/live/${channel}`)));
  const registry = readRegistry(data);
  const cups = new Map<string, WireCup>();
  for (const person of display.view().people) {
    const paired = registry.cups.find(({ id }) => id === cupOf(person));
    cups.set(person.name, await wireCup(discoveryPort, registry.hub, paired));
  }

  const answers = new Map<string, CupView>();
  const nextWish = habits();

  /** A cup throws in two steps. */
  function actionFor({ person: { name, permit, moves }, move, keep }: Wish): CupAction {
    if (move === "keep") return { t: move, permit, keep };
    if (move !== "throw") return { t: move, permit };
    if (!moves.slam) return { t: "shake", permit, keep, noise: `${display.view().entry}`.padStart(NOISE_DIGITS, "0") };
    const { noise, ticket } = answers.get(name);
    return { t: "slam", permit, dice: rollDice(sha256, noise, ticket, thrownCount(keep)) };
  }

  /** Gives the next move, which gives the time from the cup to the display. */
  function next(): Timed {
    const wish = nextWish(display.view());
    const [player, action] = [wish.person.name, actionFor(wish)];
    async function make(): Promise<number> {
      const shown = display.next(shows(wish));
      const sentMs = performance.now();
      const [answer, shownMs] = await Promise.all([cups.get(player).act(action), shown]);
      answers.set(player, answer);
      return shownMs - sentMs;
    }
    return { kind: action.t, make };
  }

  /** Plays on until a cup has been shaken, and gives its slam. */
  async function prepare(pause = async () => {}): Promise<Timed["make"]> {
    for (;;) {
      if (display.view().people.some(({ moves }) => moves.slam)) return next().make;
      await pause();
      await next().make();
    }
  }

  return {
    next,
    prepare,
    view: display.view,
    close() {
      for (const socket of [display, ...others, ...cups.values()]) socket.close();
    },
  };
}
