import { expect, test } from "vitest";
import { listenTo, post, testHub } from "../../../support/hub.ts";

async function twoTables() {
  const hub = await testHub({ features: [] });
  await post(hub, "/api/tournament/add", { names: ["A", "B", "C", "D"] });
  await post(hub, "/api/tournament/settings", { stages: 1, strikesEach: 1, tables: 2 });
  await post(hub, "/api/tournament/start");
  return { hub, tables: hub.evenings.current.tables };
}

const seatsAt = (table) => table.state.people.map(({ name }) => name);

test("a Strich or a correction that is sent twice counts once", async () => {
  const { hub, tables } = await twoTables();
  const [from, to] = seatsAt(tables[0]);
  const strike = (lost) => post(hub, "/api/tables/1/concede", { player: from, seen: { table: "stage1-1", lost } });
  expect([await strike(0), await strike(0), await strike(1)].map(({ status }) => status)).toEqual([200, 409, 200]);
  for (let sent = 0; sent < 2; sent++)
    await post(hub, "/api/tournament/correct", { table: "stage1-1", half: 1, from, to });
  expect(tables[0].view.lostHalves).toEqual([from, to]);
});

test("a table whose players have moved on undoes nothing, and holds on to nobody's phone", async () => {
  const { hub, tables } = await twoTables();
  const finalist = seatsAt(tables[1])[1];
  await post(hub, "/api/phone", { name: finalist }, { phone: "a".repeat(32) });
  for (const player of seatsAt(tables[0])) tables[0].act({ type: "concede", player });
  for (const player of seatsAt(tables[1])) tables[1].act({ type: "concede", player });
  const { undo } = tables[1].view;
  await post(hub, "/api/tournament/draw");

  expect(tables[1].view.undo).toBeNull();
  expect((await post(hub, "/api/tables/2/undo", undo)).error.code).toBe("tableLeft");
  await post(hub, "/api/tables/1/seat", { player: finalist, phone: null });
  expect((await post(hub, "/api/phone", { name: finalist }, { phone: "b".repeat(32) })).status).toBe(200);
});

test("the phone of someone who is not in the final keeps its name, and is offered no finalist's", async () => {
  const { hub, tables } = await twoTables();
  const phone = "a".repeat(32);
  const [loser] = seatsAt(tables[0]);
  await post(hub, "/api/phone", { name: loser }, { phone });
  for (const player of [loser, loser]) tables[0].act({ type: "concede", player });
  for (const player of seatsAt(tables[1])) tables[1].act({ type: "concede", player });
  await post(hub, "/api/tournament/draw");
  expect((await listenTo(hub, `phone?phone=${phone}`)).view).toMatchObject({ name: loser, place: null, free: [] });
});

test("an undo that has not seen a Strich moved is refused, and one in an older journal is still taken up", async () => {
  const { hub, tables } = await twoTables();
  const [table] = tables;
  const [from, to] = seatsAt(table);
  for (const player of [from, to]) table.act({ type: "concede", player });
  const { target } = table.view.undo;
  await post(hub, "/api/tournament/correct", { table: table.id, half: 0, from, to });
  expect((await post(hub, "/api/tables/1/undo", { target })).error.code).toBe("undoOvertaken");
  table.restore(table.view.entry + 1, { type: "undo", target });
  expect(table.view.lostHalves).toEqual([to]);
});
