import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeLine } from "../../../../hub/files/sealed-line.ts";
import { referee } from "../../../../shared/index.ts";
import { get, post, restart, testHub, viewOf } from "../../../support/hub.ts";
import { playerAt } from "../../../support/table.ts";

async function begun(settings = {}) {
  const hub = await testHub();
  await post(hub, "/api/tournament/add", { names: [..."ABCD"] });
  await post(hub, "/api/tournament/settings", { stages: 2, strikesEach: 2, ...settings });
  await post(hub, "/api/tournament/start");
  const lose = (players: string) => {
    for (const player of players) hub.tournaments.current.tableOf(player).act({ type: "concede", player });
  };
  const own = (player) => hub.tournaments.current.view.standings.find((one) => one.player === player);
  return {
    hub,
    lose,
    own,
    enter: (name, strikes = undefined) => post(hub, "/api/tournament/enter", { name, strikes }),
  };
}

test("a missed stage counts as the average, and the latecomer is drawn for the next", async () => {
  const { hub, lose, own, enter } = await begun();
  lose("AAABBCDD");
  expect((await enter("E", 1)).error.code).toBe("undoOvertaken");
  await enter("E", 2);
  expect((await enter("e")).error.code).toBe("nameTaken");
  await post(hub, "/api/tournament/draw");
  lose("AAAABBBDDD");
  expect(own("E")).toEqual({ player: "E", byStage: [2, 0], strikes: 2, place: 2 });
  expect((await enter("F")).error.code).toBe("nothingLeftToPlay");
  const before = await viewOf(hub, "tournament");
  expect(await viewOf(await restart(hub), "tournament")).toEqual(before);
});

test("a no-show who comes back is made up to the average, and an entry can be taken back until he is seated", async () => {
  const { hub, lose, own, enter } = await begun();
  lose("D");
  await post(hub, "/api/tournament/withdraw", { player: "D" });
  lose("AABBC");
  for (const name of "dE") await enter(name);
  expect([own("D"), own("E")]).toMatchObject([{ strikes: 2, place: 2 }, { strikes: 2 }]);
  for (const player of "DE") await post(hub, "/api/tournament/withdraw", { player });
  expect([own("D"), own("E")]).toMatchObject([{ strikes: 1, place: null }, undefined]);
});

test("at a table in mid-half a latecomer waits for the next, and the record says so", async () => {
  const { hub, lose, enter } = await begun({ rules: "lobby" });
  const { table, opening } = playerAt(hub.evenings.current.tableAt(1));
  opening({ A: "532", B: "643", C: "642", D: "653" });
  await enter("E");
  expect(table.view.position.waiting).toMatchObject([{ name: "E" }]);
  lose("A");
  opening({ A: "653", B: "643", C: "642", D: "652", E: "111" });
  expect(table.view.position.format.halves).toBe(10);
  await post(hub, "/api/evening/close");
  const record = await get(hub, "/api/evenings/0001/record");
  expect(record).toMatch(/@version 2.*@enter E/s);
  expect(referee(record).verdict).toMatchObject({ halves: ["A", "C"], verified: true });
});

test("a corrected name shows everywhere and changes no lot, and what is drawn cannot be dropped", async () => {
  const { hub, lose } = await begun();
  expect((await post(hub, "/api/tournament/rename", { player: "A", name: "b" })).error.code).toBe("nameTaken");
  await post(hub, "/api/tournament/rename", { player: "A", name: "Anna" });
  lose("AAABBCDD");
  for (const sent of [1, 2])
    expect(await post(hub, "/api/tournament/draw", { after: 1 }), sent).toEqual({ status: 200 });
  expect(hub.evenings.current.tableAt(1).view.people.find(({ name }) => name === "A").label).toBe("Anna");
  expect(await get(hub, "/api/tournament/results.csv")).toContain(";Anna;3;0;3;");
  expect((await post(hub, "/api/tournament/stages", { stages: 1 })).error.code).toBe("stageDrawn");
});

test("a Strich cannot be moved to a latecomer until he has a seat", async () => {
  const { hub, lose, enter } = await begun({ rules: "lobby" });
  const { table, opening } = playerAt(hub.evenings.current.tableAt(1));
  const move = () => post(hub, "/api/tournament/correct", { table: table.id, half: 0, from: "A", to: "E" });
  lose("A");
  opening({ A: "532", B: "643", C: "642", D: "653" });
  await enter("E");
  expect((await move()).error.code).toBe("unknownPlayer");
  lose("B");
  expect(await move()).toEqual({ status: 200 });
  await post(hub, "/api/evening/close");
  expect(referee(await get(hub, "/api/evenings/0001/record")).verdict.halves).toEqual(["E", "B"]);
});

test("who has never played gets no place when the stage is dropped, and the sheet marks Striche for missed play", async () => {
  const { hub, lose, own, enter } = await begun();
  await post(hub, "/api/tournament/withdraw", { player: "D" });
  lose("AAAABB");
  for (const name of "DE") await enter(name);
  const sheet = () => get(hub, "/api/tournament/results.csv?language=en");
  expect(await sheet()).toContain('2;E;2;2;"not final, 2 of them for what was missed"');
  await post(hub, "/api/tournament/stages", { stages: 1 });
  expect([..."CBADE"].map((player) => own(player).place)).toEqual([1, 2, 3, null, null]);
  for (const name of "DE")
    expect(await sheet()).toContain(`;${name};2;2;"did not play, 2 of them for what was missed"`);
  await post(hub, "/api/tournament/stages", { stages: 2 });
  expect(own("E").place).toBe(2);
});

test("the next tournament's list has the names as they were corrected", async () => {
  const { hub } = await begun();
  for (const name of ["Ana", "Anna"]) await post(hub, "/api/tournament/rename", { player: "A", name });
  await post(hub, "/api/evening/close");
  expect((await viewOf(hub, "tournament")).setup.entrants.map(({ name }) => name)).toEqual(["Anna", "B", "C", "D"]);
});

test("a tournament that the rules now judge differently is closed with the result that it had", async () => {
  const { hub, lose, enter } = await begun();
  lose("A");
  await post(hub, "/api/tournament/withdraw", { player: "D" });
  await enter("E");
  const table = () => hub.evenings.current.tableAt(1);
  await post(hub, "/api/tournament/correct", { table: table().id, half: 0, from: "A", to: "B" });
  while (table().view.position.round) lose("A");
  await post(hub, "/api/tournament/draw");
  lose("BB");
  await post(hub, "/api/tables/1/undo", table().view.undo);
  while (table().view.position.round) lose("A");
  await post(hub, "/api/tournament/draw");
  lose("E");
  const { standings, next, stages } = hub.tournaments.current.view;
  await hub.stop();
  const path = join(hub.data, "tonight.jsonl");
  const lines = readFileSync(path, "utf8").replace('"forfeit":false', '"forfeit":true').trim().split("\n");
  writeFileSync(path, lines.map((line) => makeLine({ ...JSON.parse(line), crc: undefined })).join(""));

  const again = await restart(hub);
  expect((await viewOf(again, "hub")).fault.closable).toBe(true);
  await post(again, "/api/evening/close");
  const result = await viewOf(again, "tournament?evening=0001");
  const scores = ({ tables }) => tables.map(({ losers, quit, gone, halves }) => ({ losers, quit, gone, halves }));
  expect([next, result.next, result.standings]).toEqual(["podium", "podium", standings]);
  expect(result.stages.map(scores)).toEqual(stages.map(scores));
});
