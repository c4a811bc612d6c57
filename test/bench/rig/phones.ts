import { once } from "node:events";
import { Agent, request } from "node:http";
import { CREDENTIAL_HEADERS } from "../../../hub/api/route.ts";
import type { TableView } from "../../../hub/api/table.ts";
import { NOISE_DIGITS } from "../../../shared/cup/dice.ts";
import type { Timed } from "./figures.ts";
import { habits, shows } from "./habits.ts";
import { phoneToken } from "./room.ts";
import { screen } from "./screen.ts";

/** Posts moves as a page does, over a connection that stays open, and times each until the display has heard of it. */
export async function phoneAt(url: string, displayUrl: string) {
  const display = await screen<TableView>(displayUrl);
  const agent = new Agent({ keepAlive: true });

  async function post(body: { player: string }, isShown?: (view: TableView) => boolean): Promise<number> {
    const headers = { [CREDENTIAL_HEADERS.phone]: phoneToken(body.player), "Content-Type": "application/json" };
    const shown = display.next(isShown);
    const sentMs = performance.now();
    const [response] = await once(
      request(url, { method: "POST", agent, headers }).end(JSON.stringify(body)),
      "response",
    );
    const answer = String(Buffer.concat(await response.toArray()));
    if (answer !== "{}") throw new Error(`${JSON.stringify(body)} was answered with ${answer}`);
    return (await shown) - sentMs;
  }

  return {
    post,
    view: display.view,
    shown: () => display.next(),
    close() {
      display.close();
      agent.destroy();
    },
  };
}

/** A table at which everyone plays by phone. */
export async function phonesAt(url: string, place: number) {
  const { post, ...display } = await phoneAt(`${url}/api/tables/${place}/move`, `${url}/live/table?place=${place}`);
  const { view } = display;
  const nextWish = habits();
  function next(): Timed {
    const wish = nextWish(view());
    const { person, move, keep } = wish;
    const noise = move === "throw" ? `${view().entry}`.padStart(NOISE_DIGITS, "0") : undefined;
    const body = { player: person.name, permit: person.permit, move, keep, noise };
    return { kind: move, make: () => post(body, shows(wish)) };
  }
  return { next, ...display };
}
