import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { get, post, restart, tabOf, viewOf } from "../../support/hub.ts";
import { knobel } from "../../support/knobel.ts";
import { jpegOf } from "../../support/picture.ts";
import { clubHub, debts, lostBy, open } from "./books.ts";

const byHand = (hub, players, more = {}) => post(hub, "/api/by-hand", { day: "2025-03-07", players, ...more });
const TWO = [{ name: "Anna", lost: 1 }, { name: "Bert" }];

test("an evening by hand is billed, counted and in the newspaper like any other, and marked", async () => {
  let hub = await clubHub();
  for (const name of ["Anna", "Bert", "Cleo"]) await post(hub, "/api/club/member/add", { name });
  await post(hub, "/api/club/fine", { name: "Late", trigger: "reported", cents: 200 });
  await post(hub, "/api/club/fine", { name: "Away", trigger: "absence", cents: 500 });
  await post(hub, "/api/club/fine", { name: "Lost", trigger: "game", cents: 0, round: true });
  const players = [
    { name: "anna", lost: 3, offences: { talking: 2 } },
    { name: "Bert", lost: 1, own: { 1: 1 }, rounds: 2 },
    { name: "Gast", games: 2 },
  ];
  expect(await byHand(hub, players)).toEqual({ status: 200, evening: "0001" });
  hub = await restart(hub);
  const tab = await tabOf(hub);
  expect(tab).toMatchObject({ byHand: true, closed: true, missing: [] });
  expect(tab.rows.map(({ name, due, roundsDue }) => `${name} ${due} ${roundsDue}`)).toEqual([
    "Anna 400 3",
    "Bert 300 3",
    "Gast 0 0",
    "Cleo 500 0",
  ]);
  const { rows } = await get(hub, "/api/chronicle/league?season=2025");
  expect(rows.map(({ name, gamesLost, games }) => `${name} ${gamesLost}/${games}`)).toEqual([
    "Gast 0/2",
    "Bert 1/4",
    "Anna 3/4",
  ]);
  const paper = await get(hub, "/api/chronicle/newspaper/latest");
  expect(paper).toMatchObject({ evening: { id: "0001", byHand: true }, losers: ["Anna"], games: 4, fingerprint: null });
  expect(paper.players[0]).toMatchObject({ gamesLost: 3, schockOuts: null });
  expect((await get(hub, "/api/chronicle?evening=0001")).players).toHaveLength(3);
  expect((await viewOf(hub, "club")).members.at(-1)).toMatchObject({ name: "Gast", guest: true });
  expect(await lostBy(hub, "Anna", "Bert")).toBe("0002");
  await hub.stop();
  expect((await knobel("doctor", "--data", hub.data)).stdout).toContain("closed evenings (1) are intact");
});

test("a correction replaces the bill at the evening's prices, follows a rename, and leaves a struck line struck", async () => {
  const hub = await clubHub();
  await byHand(
    hub,
    ["Anna", "Bert", "Cleo"].map((name) => ({ name, lost: 1 })),
  );
  await post(hub, "/api/cash/strike", { target: "0001.3" });
  await post(hub, "/api/club/prices", { game: 300 });
  await post(hub, "/api/club/rename", { name: "Bert", to: "Berti" });
  await post(hub, "/api/club/member/add", { name: "Bert" });
  await post(hub, "/api/evenings/0001/date", { day: "2025-03-01" });
  const form = await get(hub, "/api/by-hand/0001");
  expect([form.day, form.players.map(({ name }) => name)]).toEqual(["2025-03-01", ["Anna", "Berti", "Cleo"]]);
  const corrected = [
    { name: "Cleo", lost: 4 },
    { name: "Bert", lost: 1 },
    { name: "Berti", lost: 2 },
  ];
  await byHand(hub, corrected, { evening: "0001" });
  expect(await debts(hub)).toEqual({ Berti: 200, Bert: 100 });
  const tab = await tabOf(hub);
  expect([tab.opened.slice(0, 10), tab.rows.map(({ shown }) => shown)]).toEqual([
    "2025-03-07",
    ["Berti", "Cleo", "Bert"],
  ]);
  await byHand(hub, corrected, { evening: "0001", todaysPrices: true });
  expect(await debts(hub)).toEqual({ Berti: 600, Bert: 300 });
  await post(hub, "/api/cash/strike", { target: "0001" });
  expect(await debts(hub)).toEqual({});
});

test("an evening that is sent twice counts once, and a second one on its day must be meant", async () => {
  const hub = await clubHub();
  await Promise.all([1, 2].map(() => byHand(hub, TWO, { id: "once" })));
  expect(await debts(hub)).toEqual({ Anna: 100 });
  expect((await byHand(hub, TWO)).error.code).toBe("dayTaken");
  await byHand(hub, TWO, { second: true });
  expect(await debts(hub)).toEqual({ Anna: 200 });
});

test("an evening can be entered while another is open, and no number is given twice", async () => {
  let hub = await clubHub();
  await open(hub, "Anna", "Bert");
  expect((await byHand(hub, TWO)).evening).toBe("0002");
  hub = await restart(hub);
  expect((await post(hub, "/api/evening/close")).id).toBe("0001");
  expect(await lostBy(hub, "Bert", "Anna")).toBe("0003");
  expect((await byHand(hub, TWO, { evening: "0003" })).error.code).toBe("notByHand");
});

test.each([
  ["tooFewPlayers", [TWO[0]], {}],
  ["nameTaken", [...TWO, { name: "ANNA" }], {}],
  ["badGames", [{ name: "Anna", lost: 2, games: 1 }, TWO[1]], {}],
  ["notInCatalogue", [{ name: "Anna", own: { 7: 1 } }, TWO[1]], {}],
  ["noDay", TWO, { day: "2059-01-01" }],
])("an evening by hand is refused with %s, and adds nobody", async (code, players, more) => {
  const hub = await clubHub();
  expect((await byHand(hub, players, more)).error.code).toBe(code);
  expect([await tabOf(hub), (await viewOf(hub, "club")).people]).toEqual([null, []]);
});

test("an evening's note and photo are in its newspaper, the photo without what the camera wrote", async () => {
  const hub = await clubHub();
  const evening = await lostBy(hub, "Anna", "Bert");
  await post(hub, `/api/evenings/${evening}/note`, { text: " Bert's birthday.\nCake! " });
  await post(hub, "/api/photo", { evening, jpeg: jpegOf({ comment: "52.5 N" }) });
  const { note, photo } = await get(hub, "/api/chronicle/newspaper/latest");
  expect(note).toBe("Bert's birthday.\nCake!");
  const served = await (await fetch(`${hub.url}/photos/${photo}`)).arrayBuffer();
  expect(Buffer.from(served).toString("base64")).toBe(jpegOf());
  for (const jpeg of [jpegOf({ width: 4000 }), jpegOf().slice(0, -8), "bm90aGluZw=="])
    expect((await post(hub, "/api/photo", { evening, jpeg })).error.code).toBe("notPhoto");
  expect((await post(hub, "/api/photo", { evening: "0009", jpeg: jpegOf({ width: 7 }) })).status).toBe(404);
  await post(hub, "/api/photo", { evening, jpeg: null });
  expect([(await tabOf(hub)).photo, readdirSync(join(hub.data, "media"))]).toEqual([null, []]);
});
