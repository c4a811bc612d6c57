import { expect } from "vitest";
import { facesOf, ticketOf } from "../../../shared/proof.ts";
import { post, testHub } from "../../support/hub.ts";

/** Anna and Bernd sit at a new evening with virtual cups, and the test can make their dice fall as it likes. */
export async function riggedTable(options = {}) {
  const hub = await testHub({ seed: "3".repeat(64), ...options });
  for (const name of ["Anna", "Bernd"]) await post(hub, "/api/lobby/add", { name });
  await post(hub, "/api/evening/open");
  await expect.poll(() => hub.link.statuses().every(({ online }) => online)).toBe(true);
  const table = hub.evenings.current.tableAt(1);
  const person = (player) => table.view.people.find(({ name }) => name === player);
  const turn = (name) => table.view.position.round.turns.find(({ player }) => player === name);
  const move = (player, move, more = {}) => table.move({ player, permit: person(player).permit, move, ...more });

  /** A covered throw of all three dice. Knowing the seed, one can search for the noise that gives them. */
  function cover(player, dice) {
    const ticket = ticketOf(table.seed, { table: table.id, player, number: table.nextThrowNumber(player) });
    let noise = 10 ** 15;
    while (facesOf(String(noise), ticket, 3).join("") !== dice) noise++;
    move(player, "throw", { noise: String(noise) });
  }

  /** An opening round that Anna loses, so that she starts the next. */
  function open() {
    cover("Anna", "532");
    cover("Bernd", "643");
    for (const player of ["Anna", "Bernd"]) move(player, "lift");
  }

  return { hub, table, person, turn, move, cover, open };
}
