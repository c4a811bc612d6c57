import { expect, test } from "vitest";
import { newPerson } from "../../../../hub/api/person.ts";
import { judgeChoices } from "../../../../hub/books/summaries/choices.ts";
import { historyOf } from "../../../../hub/play/evening/history.ts";
import { adviceFor } from "../../../../shared/odds/advice.ts";
import { post, testHub } from "../../../support/hub.ts";
import { eveningInMemory, PHONE } from "../../../support/table.ts";
import { ask, openAt, playScript } from "./small-evening.ts";

const typists = (...names) => names.map((name) => newPerson(name, { kind: "keypad" }));

test("the league ranks by the club's measure, among those who came often enough, with form and head to head", async () => {
  const hub = await testHub();
  const sheet =
    "date,games,Anna,Bert,Cleo,Dora\n2009-01-02,4,1,3,,0\n2009-01-09,4,2,0,2,\n2009-01-16,2,0,1,1,\n2008-05-05,1,1,0,,";
  await post(hub, "/api/imports", { file: "old.csv", content: btoa(sheet) });
  await post(hub, "/api/club/league", { attendance: 50 });
  const table = async () =>
    (await ask(hub, "/league")).rows.map(({ place, name, value, form }) => `${place} ${name} ${value} ${form}`);
  expect(await table()).toEqual(["1 Anna 0.3 1,2,0", "2 Bert 0.4 3,0,1", "3 Cleo 0.5 2,1", "null Dora 0 0"]);
  await post(hub, "/api/club/league", { measure: "gamesLost" });
  expect(await table()).toEqual(["1 Anna 3 1,2,0", "1 Cleo 3 2,1", "3 Bert 4 3,0,1", "null Dora 0 0"]);
  const [{ key }] = (await ask(hub, "/league")).rows;
  expect((await ask(hub, `/league?season=all&duels=${key}`)).duels[0]).toMatchObject({ better: 2, level: 0, worse: 2 });
});

test("a season of which only the lost games are known has a winner, and makes no count of games look whole", async () => {
  const hub = await testHub();
  const sheet = "date,games,Anna,Bert\n2008-05-05,,5,1\n2009-01-02,4,1,3";
  await post(hub, "/api/imports", { file: "old.csv", content: btoa(sheet) });
  expect(await ask(hub, "/league?season=2008")).toMatchObject({
    measure: "lostPerEvening",
    rows: [{ name: "Bert", place: 1, value: 1 }, { place: 2 }],
  });
  expect(await ask(hub, "/league?season=all")).toMatchObject({
    measure: "lostPerEvening",
    rows: [
      { name: "Bert", value: 2 },
      { name: "Anna", value: 3, games: null, gamesLost: 6, without: { games: 1, gamesLost: 0 } },
    ],
  });
});

test("games that are known to be lost count, though nobody knows of how many", async () => {
  const hub = await testHub();
  await post(hub, "/api/imports", { file: "old.csv", content: btoa("date,Anna,Ben\n2026-01-09,15,1") });
  openAt(hub, "2026-02-06T19:00Z", typists("Anna", "Ben"));
  playScript(hub, "A:111 B:532 A:111 B:532");
  expect((await ask(hub, "/league")).rows).toMatchObject([
    { name: "Ben", place: 1, value: 1, gamesLost: 2, games: null },
    { name: "Anna", place: 2, value: 7.5, gamesLost: 15, games: null },
  ]);
});

test.each(["lostShare", "gamesLost"])("an empty cell is no evening without a loss (%s)", async (measure) => {
  const hub = await testHub();
  const sheet = "date,name,games,lost\n2009-01-02,Anna,4,3\n2009-01-02,Ben,4,2\n2009-01-09,Anna,8,\n2009-01-09,Ben,4,2";
  await post(hub, "/api/imports", { file: "old.csv", content: btoa(sheet) });
  await post(hub, "/api/club/league", { measure });
  expect((await ask(hub, "/league")).rows).toMatchObject([
    { name: "Ben", place: 1, gamesLost: 4, games: 8 },
    { name: "Anna", place: 2, gamesLost: 3, games: 4, without: { gamesLost: 1 } },
  ]);
});

test("a tied record goes to whoever reached it first that evening, and seconds under the Kapp are none", async () => {
  const hub = await testHub();
  openAt(hub, "2026-02-06T19:00Z", typists("Anna", "Bert"));
  playScript(hub, "A:111 B:221 A:111 B:532 @0.5 A:221 B:111 A:532 B:111");
  const holders = Object.fromEntries((await ask(hub)).records.map(({ kind, label }) => [kind, label]));
  expect(holders).toMatchObject({ gamesLost: "Bert", honeckers: "Bert", schockOuts: "Anna" });
  expect(holders.kappMs).toBeUndefined();
});

test("standing on a sure loss is the evening's worst decision, and costs what a throw would have saved", async () => {
  const hub = await testHub();
  openAt(hub, "2026-02-06T19:00Z", typists("Anna", "Bert"));
  playScript(hub, "A:532 B:643 A:421 A:113 A. B:112 B.");
  hub.evenings.close();
  // With both ones held, a 4, 5, 6 or 1 beats Anna's Schock 3. A 3 is as good, but later.
  const best = { keep: "hh-", chance: expect.closeTo(4 / 6, 10) };
  expect((await ask(hub, "/newspaper/0001")).blunder).toMatchObject({
    player: "Bert",
    chosen: { keep: null, chance: 0 },
    best,
    lost: true,
  });
  expect((await ask(hub, "/choices")).players.at(-1)).toMatchObject({
    label: "Bert",
    choices: 1,
    slips: 1,
    cost: best.chance,
  });
});

test("whoever follows the live table's advice, which knows no covered die, has given nothing away", () => {
  const { evening, header, entries } = eveningInMemory();
  const table = evening.openTable({ id: "1", place: 1, people: [..."ABCD"].map((name) => newPerson(name, PHONE)) });
  while (table.view.lostGames.length < 2) {
    const { name: player, permit, moves } = table.view.people.find(({ moves }) => moves.lift || moves.keeps.length > 0);
    const keep = moves.lift ? undefined : (adviceFor(table.view.position, player)?.best ?? { keep: "---" }).keep;
    table.move({ player, permit, move: moves.lift ? "lift" : keep ? "throw" : "stand", keep, noise: "0".repeat(16) });
  }
  const { players, blunder } = judgeChoices(historyOf({ header, entries }));
  expect([players.map(({ slips, choices }) => [slips, choices > 3]), blunder]).toEqual([
    Array(4).fill([0, true]),
    null,
  ]);
});
