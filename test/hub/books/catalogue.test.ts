import { expect, test } from "vitest";
import { TRIGGERS } from "../../../hub/api/catalogue.ts";
import { referee } from "../../../shared/index.ts";
import { get, post, restart, tabOf, viewOf } from "../../support/hub.ts";
import { clubHub, enter, open } from "./books.ts";

/** A fine for each trigger, named after it. */
async function withCatalogue(cost = () => ({ cents: 10 })) {
  const hub = await clubHub();
  await post(hub, "/api/club/prices", { game: 0 });
  for (const trigger of TRIGGERS) await post(hub, "/api/club/fine", { name: trigger, trigger, ...cost(trigger) });
  return hub;
}

async function fallen(hub) {
  const { rows, fines } = await tabOf(hub);
  return Object.fromEntries(
    rows.map(({ name, own }) => [
      name,
      fines.flatMap((fine) => (own[fine.id] ? `${own[fine.id]} ${fine.name}` : [])).join(", "),
    ]),
  );
}

test("each trigger falls on the right people, an undo takes it back, and a new price leaves the old bill alone", async () => {
  let hub = await withCatalogue();
  await post(hub, "/api/club/member", { name: "Dora" });
  const { opening, undo, table } = await open(hub, "Anna", "Bert", "Cleo");
  opening({ Anna: "221", Bert: "111", Cleo: "643" });
  await post(hub, "/api/tables/1/fine", { player: "Cleo", offence: "own", own: 1 });
  expect((await post(hub, "/api/tables/1/fine", { player: "Cleo", offence: "own", own: 2 })).error.code).toBe(
    "noOffence",
  );
  table.act({ type: "concede", player: "Anna" });
  expect((await fallen(hub)).Anna).toBe("2 half, 1 game, 1 durchmarsch, 1 schockOut, 1 honecker, 13 chip");
  undo();
  for (const player of ["Bert", "Bert"]) table.act({ type: "concede", player });
  const whileOpen = {
    Anna: "1 half, 1 schockOut, 1 honecker, 13 chip",
    Bert: "1 half, 1 final, 1 game",
    Cleo: "1 reported, 1 schockOut",
  };
  expect(await fallen(hub)).toEqual(whileOpen);
  hub = await restart(hub);
  await post(hub, "/api/evening/close");
  const dearer = { name: "chip", trigger: "chip", cents: 99 };
  expect((await post(hub, "/api/club/fine", dearer)).error.code).toBe("nameTaken");
  expect((await post(hub, "/api/club/fine", { ...dearer, id: 99 })).error.code).toBe("unknownFine");
  expect(await post(hub, "/api/club/fine", { ...dearer, id: TRIGGERS.indexOf("chip") + 1 })).toEqual({ status: 200 });
  expect([await fallen(hub), (await tabOf(hub)).rows.map(({ due }) => due)]).toEqual([
    { ...whileOpen, Dora: "1 absence" },
    [160, 30, 20, 10],
  ]);
  const record = await get(hub, "/api/evenings/0001/record");
  expect(record).toContain('@fine Cleo: "reported" upheld');
  expect(referee(record).verdict.verified).toBe(true);
});

test("leaving is said to cost what it then does, and rounds are ticked off apart from money", async () => {
  const hub = await withCatalogue((trigger) => ({
    cents: { final: 70, durchmarsch: 500 }[trigger] ?? 0,
    round: trigger === "game",
  }));
  const { table } = await open(hub, "Anna", "Bert", "Cleo");
  table.act({ type: "concede", player: "Anna" });
  expect(await get(hub, "/api/club/leaving?name=Anna")).toMatchObject({ due: 0, more: 70, rounds: 1 });
  table.act({ type: "leave", player: "Anna" });
  expect((await tabOf(hub)).rows[0]).toMatchObject({ toCome: 70, roundsToCome: 1 });
  table.act({ type: "concede", player: "Bert" });
  expect(await viewOf(hub, "statement?name=Anna")).toMatchObject({ debt: 70, rounds: 1 });
  await enter(hub, { kind: "drinks", name: "Anna", rounds: 1 });
  expect((await tabOf(hub)).rows[0]).toMatchObject({ due: 70, roundsDue: 0 });
  expect((await enter(hub, { kind: "drinks", name: "Anna", rounds: 1 })).error.code).toBe("noRoundDue");
});

test("nobody is fined for missing an evening in which nothing was played", async () => {
  const hub = await withCatalogue();
  await post(hub, "/api/club/member", { name: "Dora" });
  await open(hub, "Anna", "Bert");
  await post(hub, "/api/evening/close");
  expect(await fallen(hub)).toEqual({ Anna: "", Bert: "" });
});
