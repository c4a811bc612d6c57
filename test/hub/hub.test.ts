import { expect, test } from "vitest";
import { listenTo, post, restart, testHub } from "../support/hub.ts";

async function openTable(hub, names = ["Anna", "Bert"]) {
  for (const name of names) await post(hub, "/api/lobby/add", { name, device: { kind: "phone" } });
  expect(await post(hub, "/api/evening/open")).toMatchObject({ status: 200 });
}

async function playOneMove(hub) {
  const person = hub.evenings.current.tableAt(1).view.people.find(({ moves }) => moves.keeps.length > 0 || moves.lift);
  const move = person.moves.lift ? "lift" : person.moves.stand ? "stand" : "throw";
  expect(await post(hub, "/api/tables/1/move", { player: person.name, permit: person.permit, move })).toMatchObject({
    status: 200,
  });
}

test("a game is played over HTTP to its end, and a restart in the middle changes nothing on the display", async () => {
  let hub = await testHub();
  await openTable(hub);
  for (let moves = 0; moves < 3; moves++) await playOneMove(hub);
  const before = (await listenTo(hub, "table")).view;
  hub = await restart(hub);
  const display = await listenTo(hub, "table");
  expect(display.view).toEqual(before);

  while (display.view.lostGames.length === 0) await playOneMove(hub);
  const { id } = await post(hub, "/api/evening/close");
  const history = hub.evenings.history(id);
  expect(history.closed).toBe(true);
  expect(history.tables[0].events.filter(({ type }) => type === "game")).toHaveLength(1);
});
