import { describe, expect, test } from "vitest";
import { newPerson } from "../../../../hub/api/person.ts";
import { chanceIfFair } from "../../../../hub/books/summaries/faces.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { falls, score } from "../../../shared/odds/brute-force.ts";
import { post, testHub } from "../../../support/hub.ts";
import { ask, openAt, playScript, playSmallEvening, trio } from "./small-evening.ts";

const MINUTE = 60_000;
const near = (value: number) => expect.closeTo(value, 10);

/*
 * The small evening, worked out on paper:
 *
 *  game half  Anna        Bert      Carl         lowest
 *   1    1    221         654       532          Anna takes 2. The Kapp goes to Anna at minute 0
 *             665 1+32    111       421 1+65     Anna loses the half
 *        2    643         221, 111  221, 332     Carl takes 1 in a tie-break. Kapp: Bert at 5, Carl at 6
 *             543         411       111          Anna loses half and game. Carl's 221 was undone
 *   2    1    111         642       631          Carl loses the half
 *        2    222         221       111          Bert loses the half. Kapp: Bert at 13
 *       final             111       652          Carl loses final and game, at 15
 *   3    1    431         111       544          Anna loses the half, after a break of 45 minutes
 *        2    521         553       111          Anna loses half and game, at 61
 *   4    1    111, never lifted
 */
const THROWS = {
  Anna: "221 665 1+32 643 543 111 222 431 521",
  Bert: "654 111 221 111 411 642 221 111 111 553",
  Carl: "532 421 1+65 221 332 111 631 111 652 544 111",
};

const digits = (text: string) => [...text].map(Number);
const facesOf = (throws: string) =>
  [1, 2, 3, 4, 5, 6].map((face) => digits(throws.replaceAll("1+", "")).filter((die) => die === face).length);

/** Lines each throw up beside all that could have fallen. */
function luckOf(throws: string) {
  const sums = { luck: 0, luckVariance: 0 };
  for (const word of throws.split(" ")) {
    const [thrown, held = []] = word.split("+").reverse().map(digits);
    const scoreOf = (fall) => score(PRESETS.dementia, [...held, ...fall], held.length === 0);
    const all = falls(thrown.length).map(scoreOf);
    const luck = (mine) => all.reduce((sum, other) => sum + Math.sign(mine - other), 0) / all.length / 2;
    sums.luck += luck(scoreOf(thrown));
    sums.luckVariance += all.reduce((sum, mine) => sum + luck(mine) ** 2, 0) / all.length;
  }
  return { luck: near(sums.luck), luckVariance: near(sums.luckVariance) };
}

const ALL_THREE = { bot: false, evenings: 1, games: 3, gamesExpected: near(1), hattricks: 0 };
const PLAYERS = [
  {
    ...{ name: "Anna", label: "Präsidentin", gamesLost: 2, halvesLost: 4, rounds: 8, roundsLost: 5, widow: 1 },
    ...{ schockOuts: 1, schockOutsExpected: near(8 / 216 + 1 / 36), honeckers: 1, kappMs: 5 * MINUTE, throws: 9 },
  },
  {
    ...{ name: "Carl", label: "Carl", gamesLost: 1, halvesLost: 2, rounds: 9, roundsLost: 3, widow: 0 },
    ...{ schockOuts: 3, schockOutsExpected: near(9 / 216 + 1 / 36), honeckers: 1, kappMs: 7 * MINUTE, throws: 11 },
  },
  {
    ...{ name: "Bert", label: "Bert", gamesLost: 0, halvesLost: 1, rounds: 9, roundsLost: 1, widow: 0 },
    ...{
      schockOuts: 3,
      schockOutsExpected: near(9 / 216),
      honeckers: 2,
      kappMs: (1 + 2 + 15 + 1) * MINUTE,
      throws: 10,
    },
  },
].map((player) => ({ key: expect.any(String), ...ALL_THREE, ...player, ...luckOf(THROWS[player.name]) }));

describe("a small evening", () => {
  test("has the figures that were worked out on paper, without the undone and the covered throw", async () => {
    const hub = await testHub();
    const { id: cup, name, colour } = hub.registry.pair({ name: "Roter" });
    playSmallEvening(hub, trio(cup));
    const whileOpen = await ask(hub, "?evening=0001");
    hub.evenings.close();
    const record = (kind, value, label) => ({ kind, value, label, evening: "0001" });
    const figures = {
      pending: 0,
      seasons: [2025],
      damaged: [],
      players: PLAYERS,
      losers: [0, 1, 0],
      course: [0, 1, 0],
      records: [
        record("gamesSparedInARow", 3, "Bert"),
        record("roundsLostInARow", 2, "Präsidentin"),
        record("gamesLost", 2, "Präsidentin"),
        record("schockOuts", 3, "Bert"),
        record("honeckers", 2, "Bert"),
        record("kappMs", 19 * MINUTE, "Bert"),
        record("longestHalf", 2, "Präsidentin"),
      ],
      cups: [
        { source: "cup", cup, paired: { name, colour }, faces: facesOf(THROWS.Anna), chanceIfFair: null },
        { source: "hub", cup: null, paired: null, faces: facesOf(THROWS.Bert), chanceIfFair: null },
        { source: "typed", cup: null, paired: null, faces: facesOf(THROWS.Carl), chanceIfFair: null },
      ],
    };
    const line = { id: "0001", kind: "club", opened: "2025-03-07T19:00:00.000Z", season: 2025 };
    expect(whileOpen).toEqual({ ...figures, evenings: [{ ...line, closed: false }] });
    expect(await ask(hub)).toEqual({ ...figures, evenings: [{ ...line, closed: true }] });
  });

  test("gets its newspaper once it is closed", async () => {
    const hub = await testHub();
    hub.catalogue.setPrices({ game: 100, half: 20 });
    const table = playSmallEvening(hub);
    for (const ceremony of ["silence", null, "silence", null, "song"]) table.act({ type: "wig", ceremony });
    expect(await ask(hub, "/newspaper/0001")).toMatchObject({ error: { code: "notClosed" } });
    const { fingerprint } = hub.evenings.current.view;
    hub.evenings.close();
    const stint = (player, from, minutes) => ({ player, fromMs: from * MINUTE, ms: minutes * MINUTE });
    expect(await ask(hub, "/newspaper/0001")).toMatchObject({
      fingerprint,
      players: PLAYERS,
      losers: ["Anna"],
      games: 3,
      rounds: 9,
      // From one chip ahead of Carl to thirteen behind.
      turningPoint: { verdict: { game: 1, half: 2, winner: "Carl" }, own: 0, rival: { player: "Carl", chips: 1 } },
      unlikeliest: { player: "Bert", round: { game: 1, half: 1 }, thrown: { dice: [1, 1, 1] }, chance: near(1 / 216) },
      kapp: {
        stints: [stint("Anna", 0, 5), stint("Bert", 5, 1), stint("Carl", 6, 7), stint("Bert", 13, 18)],
        playedMs: 31 * MINUTE,
        forEvening: false,
      },
      widow: { player: "Anna", silences: 2, songs: 1 },
      tab: {
        rows: [
          { label: "Präsidentin", cents: 280 },
          { label: "Bert", cents: 20 },
          { label: "Carl", cents: 140 },
        ],
      },
    });
    expect(await ask(hub, "/newspaper/0002")).toMatchObject({ error: { code: "unknownEvening" } });
  });
});

const typist = (name: string, title = null) => newPerson(name, { kind: "keypad" }, title);

test("seasons and all time add evenings up, and streaks and titles carry over", async () => {
  const hub = await testHub();
  playSmallEvening(hub);
  hub.evenings.close();
  openAt(hub, "2026-02-06T19:00Z", [typist("ANNA"), typist("Dora", "Präsidentin")]);
  playScript(hub, "A:221 D:111 A:221 D:111 A:221 D:111");
  hub.evenings.close();
  // The clock was not set.
  openAt(hub, "1970-01-01T00:03Z", [typist("Bert"), typist("Dora", "Präsidentin")]);
  playScript(hub, "B:111 D:532 B:111 D:532");
  hub.evenings.close();

  const all = await ask(hub);
  expect(all.evenings.map(({ season, opened }) => [season, opened !== null])).toEqual([
    [2025, true],
    [2026, true],
    [2026, false],
  ]);
  expect(all.players).toMatchObject([
    {
      label: "Anna",
      evenings: 2,
      games: 4,
      gamesLost: 3,
      gamesExpected: near(1.5),
      honeckers: 4,
      hattricks: 1,
      widow: 2,
    },
    { label: "Carl", evenings: 1, gamesLost: 1, halvesLost: 2, roundsLost: 3 },
    { label: "Präsidentin", evenings: 2, gamesLost: 1, halvesLost: 2, roundsLost: 2, schockOuts: 3 },
    { label: "Bert", evenings: 2, gamesLost: 0, schockOuts: 5 },
  ]);
  expect(all.losers).toEqual([0, 1, 0, 0, 2]);
  expect(all.records.slice(0, 3)).toEqual([
    { kind: "gamesLostInARow", value: 2, label: "Anna", evening: "0002" },
    { kind: "gamesSparedInARow", value: 4, label: "Bert", evening: "0003" },
    { kind: "roundsLostInARow", value: 3, label: "Anna", evening: "0002" },
  ]);
  expect(all.cups[2].faces).toEqual(facesOf(`${THROWS.Carl} ${"221 111 ".repeat(3)} 111 532 111 532`));
  expect((await ask(hub, "?season=2025")).players).toEqual(PLAYERS);
  expect((await ask(hub, "?season=2026")).players.map(({ name }) => name)).toEqual(["Anna", "Dora", "Bert"]);
  expect((await ask(hub, "/newspaper/0002")).kapp.forEvening).toBe(true);
});

test("a title that has passed to another is no longer its former holder's label", async () => {
  const hub = await testHub();
  for (const name of ["Anna", "Dora"]) {
    openAt(hub, "2026-02-06T19:00Z", [typist(name, "Präsidentin"), typist("Bert")]);
    hub.evenings.close();
  }
  expect((await ask(hub)).players.map(({ label }) => label)).toEqual(["Anna", "Bert", "Präsidentin"]);
  expect(await ask(hub, "/newspaper/0001")).toMatchObject({
    losers: [],
    turningPoint: null,
    unlikeliest: null,
    widow: null,
  });
});

test("a clock that jumps back adds no time under the Kapp, nor does a wearer who has gone home", async () => {
  const hub = await testHub();
  const table = openAt(
    hub,
    "2026-02-06T19:00Z",
    ["Anna", "Bert", "Carl", "Dora"].map((name) => typist(name)),
  );
  playScript(hub, "A:221 B:643 C:642 @3 D:111 @-500 A:654 B:643 C:642 D:641 @-496");
  table.act({ type: "leave", player: "Anna" });
  playScript(hub, "@-490 D:111");
  expect((await ask(hub)).players.find(({ name }) => name === "Anna").kappMs).toBe(7 * MINUTE);
});

test("under jule the single dice count as faces but not as throws, and nobody goes by title", async () => {
  const hub = await testHub();
  openAt(hub, "2026-02-06T19:00Z", [typist("Anna", "Präsidentin"), typist("Bert")], PRESETS.jule);
  playScript(hub, "A:-__6 B:-__2 A:421 A. B:221");
  const { players, cups } = await ask(hub);
  expect(players).toMatchObject([
    { label: "Bert", throws: 1, honeckers: 0, luck: near(1.5 / 216 - 0.5) },
    { label: "Anna", throws: 1, luck: near(212 / 216 - 0.5) },
  ]);
  expect(cups[0].faces).toEqual([2, 4, 0, 1, 0, 1]);
});

test("a tournament counts the halves of all its tables, and a corrected Strich moves", async () => {
  const hub = await testHub();
  await post(hub, "/api/tournament/add", { names: [..."ABCD"] });
  await post(hub, "/api/tournament/settings", { tables: 2, strikesEach: 1 });
  await post(hub, "/api/tournament/start");
  const tables = hub.evenings.current.tables;
  const [[a, b], [c, d]] = tables.map(({ state }) => state.people.map(({ name }) => name));
  for (const [at, player] of [b, d, b, d].entries()) tables[at % 2].act({ type: "concede", player });
  await post(hub, "/api/tournament/correct", { table: tables[1].id, half: 0, from: d, to: c });
  hub.evenings.close();
  const { players, losers, tab } = await ask(hub, "/newspaper/latest");
  expect(Object.fromEntries(players.map(({ name, halvesLost, games }) => [name, [halvesLost, games]]))).toEqual({
    [a]: [0, 0],
    [b]: [2, 0],
    [c]: [1, 0],
    [d]: [1, 0],
  });
  expect([losers, tab]).toEqual([[b], null]);
});

test("the test of a cup's faces agrees with the tables of chi-squared", () => {
  expect(chanceIfFair([10, 10, 10, 10, 10, 9])).toBeNull();
  expect(chanceIfFair([10, 10, 10, 10, 10, 10])).toBe(1);
  // With five degrees of freedom, 4.351 is passed half of the time, 11.070 in 5 % and 20.515 in 0.1 %.
  for (const [chiSquared, chance] of [
    [4.351, 0.5],
    [11.07, 0.05],
    [20.515, 0.001],
  ]) {
    const off = Math.sqrt((chiSquared * 100) / 2);
    expect(chanceIfFair([100 + off, 100 - off, 100, 100, 100, 100]) / chance).toBeCloseTo(1, 3);
  }
  expect(chanceIfFair([9000, 0, 0, 0, 0, 0])).toBe(0);
});
