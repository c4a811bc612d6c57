import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createLog } from "../../../hub/runtime/log.ts";
import { listenTo, post, restart, tabOf, testHub } from "../../support/hub.ts";
import { PHONE, playerAt } from "../../support/table.ts";

async function club() {
  const hub = await testHub({ features: [] });
  await post(hub, "/api/club/member", { name: "Anna", title: "Präsidentin" });
  await post(hub, "/api/club/prices", { game: 200, half: 25, title: 30 });
  return hub;
}

/** Opens an evening in which the first of `names` loses both halves of a game to a Schock-Out by the second. */
async function eveningLostBy(hub, ...names) {
  hub.lobby.setPeople([]);
  for (const name of names) await post(hub, "/api/lobby/add", { name, device: PHONE });
  await post(hub, "/api/evening/open");
  const game = playerAt(hub.evenings.current.tableAt(1));
  for (let half = 0; half < 2; half++) game.opening({ [names[0]]: "322", [names[1]]: "111" });
  return game;
}

const dues = (tab) => Object.fromEntries(tab.rows.map(({ label, due }) => [label, due]));
const close = async (hub) => (await post(hub, "/api/evening/close")).id;
const pay = (hub, evening, name, paid = true) => post(hub, "/api/club/paid", { evening, name, paid });

test("the tab follows the table: lost games and halves, upheld fines, a pardon and an undo", async () => {
  const hub = await club();
  const tab = await listenTo(hub, "tab");
  const { table, undo } = await eveningLostBy(hub, "anna", "Bert");
  for (let slips = 0; slips < 2; slips++) await post(hub, "/api/tables/1/fine", { player: "Bert", offence: "title" });
  await post(hub, "/api/tables/1/pardon", { fine: table.view.fines[0].id });
  await expect.poll(() => dues(tab.view)).toEqual({ Präsidentin: 250, Bert: 30 });
  undo();
  await expect.poll(() => dues(tab.view)).toEqual({ Präsidentin: 25, Bert: 30 });
});

test("a debt is carried over until it is paid, also by someone who is not there, and at its evening's prices", async () => {
  let hub = await club();
  await eveningLostBy(hub, "Anna", "Bert");
  const first = await close(hub);
  await post(hub, "/api/club/prices", { game: 1000 });
  hub = await restart(hub);
  await eveningLostBy(hub, "Bert", "Cleo");
  const second = await close(hub);
  expect(dues(await tabOf(hub, second))).toEqual({ Bert: 1050, Cleo: 0, Präsidentin: 250 });

  for (let taps = 0; taps < 2; taps++) await pay(hub, second, "Anna");
  await pay(hub, first, "Anna");
  expect((await tabOf(hub, first)).rows[0]).toMatchObject({ cents: 250, paid: 0, paidLater: 250, due: 0 });
  await eveningLostBy(hub, "Bert", "Cleo");
  expect(dues(await tabOf(hub))).toEqual({ Bert: 2100, Cleo: 0 });
  await pay(hub, second, "Anna", false);
  expect(dues(await tabOf(hub)).Präsidentin).toBe(250);
});

test("someone who pays early and is then undone has credit next time", async () => {
  const hub = await club();
  const { undo } = await eveningLostBy(hub, "Bert", "Cleo");
  await pay(hub, "0001", "Bert");
  undo();
  await close(hub);
  await eveningLostBy(hub, "Bert", "Cleo");
  expect((await tabOf(hub)).rows[0]).toMatchObject({ carried: -225, cents: 250, due: 25 });
});

test("the CSV has every name as text and its sums with a decimal comma", async () => {
  const hub = await club();
  await eveningLostBy(hub, "=SUMME(A1)", "Anna");
  const bytes = await (await fetch(`${hub.url}/api/club/tab.csv?evening=${await close(hub)}`)).arrayBuffer();
  expect(Buffer.from(bytes).toString().split("\r\n")).toEqual([
    "\uFEFFName;Spiel;Hälfte;Gequasselt;Nicht gesungen;Anrede;Lustwurf;Abend (€);Übertrag (€);Bezahlt (€);Offen (€);Titel",
    `'=SUMME(A1);1;2;0;0;0;0;"2,50";"0,00";"0,00";"2,50";`,
    `Anna;0;0;0;0;0;0;"0,00";"0,00";"0,00";"0,00";Präsidentin`,
    "",
  ]);
});

test("the roster keeps the evening's players, and a new title holds at the table at once", async () => {
  const hub = await club();
  const { person } = await eveningLostBy(hub, "Bert", "Anna");
  await post(hub, "/api/club/member", { name: "Anna", title: "Kassenwartin" });
  expect(person("Anna").label).toBe("Kassenwartin");
  expect((await post(hub, "/api/club/member", { name: "Cleo", title: "kassenwartin" })).error.code).toBe("titleTaken");
  await close(hub);
  expect((await restart(hub)).roster.members).toEqual([
    { name: "Anna", title: "Kassenwartin", guest: false },
    { name: "Bert", title: null, guest: false },
  ]);
});

test("only the host marks debts as paid, and an evening closes beside a damaged cash book, which gets its bill later", async () => {
  const hub = await testHub({ features: [], log: createLog("silent") });
  const path = join(hub.data, "cash.jsonl");
  writeFileSync(path, "{ broken\n");
  await eveningLostBy(hub, "Bert", "Anna");
  const body = { evening: "0001", name: "Bert", paid: true };
  expect((await post(hub, "/api/club/paid", body, { phone: "a".repeat(32) })).status).toBe(401);
  expect([await close(hub), readFileSync(path, "utf8")]).toEqual(["0001", "{ broken\n"]);
  expect((await tabOf(hub)).en).toContain("cash.jsonl is damaged at line 1");
  rmSync(path);
  await pay(hub, "0001", "Bert");
  rmSync(join(hub.data, "evenings", "0001.jsonl"));
  expect((await tabOf(hub)).rows[0]).toMatchObject({ cents: 100, paid: 100, due: 0 });
});

test("taking a paid mark back leaves what was paid before it", async () => {
  const hub = await club();
  await eveningLostBy(hub, "Bert", "Cleo");
  await pay(hub, "0001", "Bert");
  await post(hub, "/api/tables/1/fine", { player: "Bert", offence: "title" });
  await pay(hub, "0001", "Bert");
  for (let taps = 0; taps < 2; taps++) await pay(hub, "0001", "Bert", false);
  expect((await tabOf(hub)).rows[0]).toMatchObject({ paid: 250, due: 30 });
});
