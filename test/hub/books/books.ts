import { post, testHub, viewOf } from "../../support/hub.ts";
import { PHONE, playerAt } from "../../support/table.ts";

export const clubHub = (options = {}) => testHub({ features: ["chronicle", "records"], ...options });

export async function open(hub, ...names) {
  hub.lobby.setPeople([]);
  for (const name of names) await post(hub, "/api/lobby/add", { name, device: PHONE });
  await post(hub, "/api/evening/open");
  return playerAt(hub.evenings.current.tableAt(1));
}

/** A closed evening of one game, which the first has lost, at a euro. */
export async function lostBy(hub, ...names) {
  const { table } = await open(hub, ...names);
  for (let half = 0; half < 2; half++) table.act({ type: "concede", player: names[0] });
  return (await post(hub, "/api/evening/close")).id;
}

export const enter = (hub, entry) => post(hub, "/api/cash/enter", entry);

/** Of those who owe or have credit. */
export async function debts(hub) {
  const { accounts } = await viewOf(hub, "cash");
  return Object.fromEntries(accounts.filter(({ debt }) => debt !== 0).map(({ name, debt }) => [name, debt]));
}
