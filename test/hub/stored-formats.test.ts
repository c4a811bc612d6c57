// Each fixture was stored by a hub of its format. It is never written again: a new format gets fixtures of its own.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadRules } from "../../hub/cli/rules-file.ts";
import { makeLine } from "../../hub/files/sealed-line.ts";
import { JOURNAL_VERSION } from "../../hub/play/journal/migrations.ts";
import { createLog } from "../../hub/runtime/log.ts";
import { referee } from "../../shared/index.ts";
import { withFailingDisk } from "../support/failing-disk.ts";
import { contentOf, copyOf, fixture } from "../support/folders.ts";
import { get, listenTo, post, restart, tabOf, testHub, viewOf } from "../support/hub.ts";
import { knobel } from "../support/knobel.ts";
import { playerAt } from "../support/table.ts";

const hubOnOldData = (name = "data-1") => testHub({ data: copyOf(name) });

test("an open evening of format 1 goes on, with its covered and its owed throw", async () => {
  const { move, chips, table } = playerAt((await hubOnOldData()).evenings.current.tableAt(1));
  expect(chips()).toEqual({ Jörg: 2, Anna: 0, Bert: 0 });
  move("Jörg", "throw");
  move("Jörg", "lift");
  move("Jörg", "stand");
  move("Bert", "throw", { faces: null });
  move("Anna", "lift");
  expect(table.view.position.round.turns.map(({ throws }) => throws[0].dice.join(""))).toEqual(["611", "211", "000"]);
});

test("roster, prices, debts, cups, lobby and the host's secret of format 1 are all there", async () => {
  const hub = await hubOnOldData();
  expect(await viewOf(hub, "club")).toMatchObject({
    members: [
      { name: "Jörg", title: "Präsident", guest: false },
      { name: "Anna", guest: true },
      { name: "Bert" },
      { name: "Cleo" },
    ],
    prices: { game: 150, half: 20 },
  });
  const rows = (await tabOf(hub, "0001")).rows.map(({ label, cents, due }) => `${label} ${cents} ${due}`);
  expect(rows).toEqual(["Präsident 50 0", "Anna 0 0", "Bert 190 190", "Cleo 0 0"]);
  expect(hub.registry.list()).toMatchObject([{ name: "Tresen", colour: "green" }]);
  expect(hub.lobby.view.rules).toEqual(loadRules(fixture("house-rules-1.json")));
  expect(hub.lobby.view.rules).toMatchObject({ chips: 15, finalChips: 15, lustwurf: "fine" });
  expect(hub.secret).toBe(JSON.parse(readFileSync(fixture("data-1/hub.json"), "utf8")).secret);
});

test("a closed evening and a record of format 1 give the same proved verdict", async () => {
  const hub = await hubOnOldData();
  const verdict = { halves: ["Bert", "Bert"], games: ["Bert"], honeckers: ["Jörg"], widow: "Bert", verified: true };
  expect(JSON.parse((await knobel("referee", "--json", fixture("record-1.txt"))).stdout)).toMatchObject(verdict);
  expect(referee(await (await fetch(`${hub.url}/api/evenings/0001/record`)).text())).toMatchObject({ verdict });
  expect((await fetch(`${hub.url}/api/chronicle/newspaper/0001`)).status).toBe(200);
});

test("a tournament's entry list and result of format 1 are there", async () => {
  const hub = await hubOnOldData();
  expect((await listenTo(hub, "tournament")).view).toMatchObject({ setup: { stages: 1 }, last: "0002" });
  const { standings } = (await listenTo(hub, "tournament?evening=0002")).view;
  expect(standings.map(({ place, player, strikes }) => `${place} ${player} ${strikes}`)).toEqual([
    "1 Bert 0",
    "2 Anna 0",
    "3 Cleo 3",
  ]);
});

function withNameForTitle(csv: string, title: string, name: string): string {
  const [heading, ...rows] = csv.trimEnd().split("\r\n");
  const named = rows.map((row) => (row.startsWith(title) ? `${row.replace(title, name)};${title}` : `${row};`));
  return [`${heading};Title held`, ...named, ""].join("\r\n");
}

/** A corrected result: in the first evening Cleo came and went without playing, so it is none of her evenings. */
function withoutVisit(path: string, answer): void {
  if (!/^\/api\/chronicle($|.*0001$)/.test(path)) return;
  answer.players = answer.players
    .map((one) => (one.name === "Cleo" ? { ...one, evenings: one.evenings - 1 } : one))
    .filter(({ evenings }) => evenings !== 0);
}

test("the routes and channels answer for that folder as the first release did, and looking changes no file", async () => {
  const hub = await hubOnOldData();
  for (const [path, answer] of Object.entries(JSON.parse(readFileSync(fixture("answers-1.json"), "utf8")))) {
    if (path.startsWith("/live/")) {
      // Programs go by a refusal's code, and its words may improve.
      if (answer.error) answer.error = { code: answer.error.code };
      expect(await listenTo(hub, path.slice("/live/".length)), path).toMatchObject(answer);
      continue;
    }
    // A corrected result: half a second under the Kapp is no record.
    if (answer.body.records) answer.body.records = answer.body.records.filter(({ kind }) => kind !== "kappMs");
    withoutVisit(path, answer.body);
    // A token that the secret alone gave would let a listener try secrets.
    if (answer.body.token) answer.body.token = expect.stringMatching(/^1\.[0-9a-f]{24}$/);
    // And a title is no name.
    if (path.includes("tab.csv")) answer.body = withNameForTitle(answer.body, "Präsident", "Jörg");
    const { status, headers } = await fetch(hub.url + path, { headers: { "Knobel-Host": hub.secret } });
    const [type, disposition] = [headers.get("Content-Type"), headers.get("Content-Disposition")];
    expect({ status, type, disposition, body: await get(hub, path) }, path).toMatchObject(answer);
  }
  expect(contentOf(hub.data)).toEqual(contentOf(fixture("data-1")));
});

test("an open journal of format 1 is migrated at its first new entry, and the old file is kept", async () => {
  let hub = await hubOnOldData();
  playerAt(hub.evenings.current.tableAt(1)).move("Jörg", "throw");
  const { view } = hub.evenings.current.tableAt(1);
  const files = contentOf(hub.data);
  expect(files["before-migration/v1-0003-tonight.jsonl"]).toBe(contentOf(fixture("data-1"))["tonight.jsonl"]);
  expect(files["tonight.jsonl"]).toContain(`"version":${JOURNAL_VERSION},`);
  hub = await restart(hub);
  expect(hub.evenings.current.tableAt(1).view).toEqual(view);
});

test("wherever the plug is pulled in that migration, the evening opens again, with the move or without it", async () => {
  const entries = new Set();
  for (let at = 0, met = true; met; at++) {
    const hub = await testHub({ data: copyOf("data-1"), features: [], log: createLog("silent") });
    const { permit } = hub.evenings.current.tableAt(1).view.people[0];
    const move = () => post(hub, "/api/tables/1/move", { player: "Jörg", permit, move: "throw" });
    met = await withFailingDisk(hub.data, { trouble: "dead", at }, () => move().then(hub.stop));
    const again = await restart(hub);
    entries.add(again.evenings.current.tableAt(1).view.entry);
    expect(Object.values(contentOf(hub.data))).toContain(contentOf(fixture("data-1"))["tonight.jsonl"]);
    await again.stop();
  }
  expect([...entries]).toEqual([10, 11]);
});

test("files from before a switch or a kind of fine existed open, and mean what they did", async () => {
  const data = copyOf("data-1");
  for (const file of ["lobby.json", "tournament.json", "club.json", "tab.json"]) {
    const without = (key, value) => (key === "kappenhattrick" || key === "notSinging" ? undefined : value);
    writeFileSync(join(data, file), JSON.stringify(JSON.parse(readFileSync(join(data, file), "utf8"), without)));
  }
  const [header, ...entries] = readFileSync(join(data, "tonight.jsonl"), "utf8").split(/(?<=\n)/);
  const { crc: _, ...older } = JSON.parse(header, (key, value) => (key === "kappenhattrick" ? undefined : value));
  writeFileSync(join(data, "tonight.jsonl"), makeLine(older) + entries.join(""));
  const [hub, whole] = [await testHub({ data }), await hubOnOldData()];
  expect(hub.lobby.view).toEqual(whole.lobby.view);
  for (const channel of ["table", "tournament", "club", "tab"]) {
    expect(await viewOf(hub, channel)).toEqual(await viewOf(whole, channel));
  }
});

test.each(["0002", "0003"])(
  "tournament %s of format 1, with a moved Strich and a player left alone, counts alike everywhere",
  async (id) => {
    const hub = await hubOnOldData("data-1-withdrawals");
    const strikes = { Uli: 3, Vera: 1, Willi: 1, Zenzi: 0 };
    const { standings } = await viewOf(hub, `tournament?evening=${id}`);
    expect(Object.fromEntries(standings.map((one) => [one.player, one.strikes]))).toEqual(strikes);
    const { players } = await get(hub, `/api/chronicle?evening=${id}`);
    expect(Object.fromEntries(players.map((one) => [one.name, one.halvesLost]))).toEqual(strikes);
    expect(referee(await get(hub, `/api/evenings/${id}/record`)).verdict.halves).toEqual([
      "Willi",
      "Vera",
      "Uli",
      "Uli",
      "Uli",
    ]);
  },
);

test("names and titles that would be refused today still open, play and pay", async () => {
  const hub = await hubOnOldData("data-1-withdrawals");
  await post(hub, "/api/evening/close");
  expect(await post(hub, "/api/lobby/change", { player: "\u3164", seat: 0 })).toEqual({ status: 200 });
  expect(await post(hub, "/api/club/member", { name: "Bert", title: "Anna", guest: true })).toEqual({ status: 200 });
  await post(hub, "/api/evening/open");
  const dues = async () => (await tabOf(hub)).rows.map(({ name, due }) => [name, due]);
  expect(await dues()).toEqual([
    ["\u3164", 0],
    ["Anna", 0],
    ["Anna\u200d", 100],
  ]);
  await post(hub, "/api/club/paid", { evening: "0004", name: "Anna\u200d", paid: true });
  expect((await dues())[2][1]).toBe(0);
});

test("members, fines, cash book, imports and a restored evening of format 2 are all there", async () => {
  const hub = await hubOnOldData("data-2");
  const { box, accounts } = await viewOf(hub, "cash");
  expect([box, accounts.map(({ name, debt, rounds }) => `${name} ${debt} ${rounds}`)]).toEqual([
    5150,
    ["Dora 800 0", "Anna 700 0", "Jürgen 450 1"],
  ]);
  expect(await viewOf(hub, "club")).toMatchObject({
    people: [{ name: "Anna", formerly: ["Ana"] }, { name: "Jürgen", merged: ["Jürgn"] }, { name: "Dora" }],
    bank: { iban: "DE89370400440532013000" },
  });
  expect((await get(hub, "/api/chronicle")).players[0]).toMatchObject({ name: "Jürgen", evenings: 3, gamesLost: 3 });
  expect(await get(hub, "/api/evenings/current/record")).toContain("@restored");
  expect(contentOf(hub.data)).toEqual(contentOf(fixture("data-2")));
});

test("a mended throw, held dice, a leather game, a changed tournament and the club's show of format 2 are all there", async () => {
  const hub = await hubOnOldData("data-2-table");
  const { position, people, lostHalves } = await viewOf(hub, "table");
  const dice = position.round.turns.map(({ throws }) => throws.map((one) => one.dice.join("")).join(" "));
  expect([dice, people[0].keep, lostHalves]).toEqual([["632 641", "422"], "h--", ["Bernd", "Bernd"]]);
  expect(position).toMatchObject({ rules: { ties: "rethrow", plainBySum: true }, kapp: { wearer: "Anna" } });
  const { standings } = await viewOf(hub, "tournament?evening=0001");
  expect(standings.map(({ player, strikes }) => `${player} ${strikes}`)).toEqual([
    "Wili 0",
    "Vera 1",
    "Zenzi 1",
    "Uli 3",
  ]);
  expect((await get(hub, "/api/chronicle/newspaper/0001")).evening.opened).toMatch(/^2026-11-06/);
  expect(hub.lobby.view.pace).toEqual({ tempo: "calm", hubLifts: false });
  const [identity, sound] = [await viewOf(hub, "identity"), await viewOf(hub, "sound")];
  expect([identity.name, identity.words, sound.loudness]).toEqual(["Schockclub Eiche", { chips: "Steine" }, "stadium"]);
  for (const path of [`/pictures/${identity.crest}`, `/sounds/${sound.own[0].file}`])
    expect((await fetch(hub.url + path)).status).toBe(200);
  expect(contentOf(hub.data)).toEqual(contentOf(fixture("data-2-table")));
});

test("a record of format 2 gives the same verdict", () => {
  const { verdict } = referee(readFileSync(fixture("record-2.txt"), "utf8"));
  expect(verdict).toMatchObject({ halves: ["Jürgn", "Jürgn"], games: ["Jürgn"] });
});

async function expectAnswers(hub, name: string): Promise<void> {
  for (const [path, answer] of Object.entries(JSON.parse(readFileSync(fixture(name), "utf8")))) {
    const today = await (path.startsWith("/live/") ? viewOf(hub, path.slice("/live/".length)) : get(hub, path));
    // Within a day, a payment for an earlier tab is now listed where it was typed.
    for (const { entries } of [today, answer])
      if (Array.isArray(entries)) entries.sort((a, b) => a.id.localeCompare(b.id));
    if (name === "answers-2-books.json") withoutVisit(path, answer);
    expect(today, path).toMatchObject(answer);
  }
}

test("books of format 2 answer as they did, to the cent, before and after their files are joined into the cash book", async () => {
  let hub = await hubOnOldData("data-2-books");
  await expectAnswers(hub, "answers-2-books.json");
  const released = contentOf(fixture("data-2-books"));
  expect(contentOf(hub.data)).toEqual(released);
  for (const takenBack of [false, true]) await post(hub, "/api/imports/take-back", { id: 2, takenBack });
  hub = await restart(hub);
  await expectAnswers(hub, "answers-2-books.json");
  const files = contentOf(hub.data);
  expect(files["before-migration/v1-cash.jsonl"]).toBe(released["cash.jsonl"]);
  for (const name of ["tab.json", "dates.json", "imports.json"])
    expect([files[name], files[`before-migration/merged-${name}`]]).toEqual([undefined, released[name]]);
});

test("the same books in a cash book of format 2, with an open journal of format 3, answer alike", async () => {
  const hub = await hubOnOldData("data-3");
  await expectAnswers(hub, "answers-2-books.json");
  expect(contentOf(hub.data)).toEqual(contentOf(fixture("data-3")));
});

const settingsOf = async (hub) => [await viewOf(hub, "identity"), await viewOf(hub, "sound")];

test("the club's look, sounds and network move into one file at the first change, wherever the plug is pulled", async () => {
  const released = contentOf(fixture("data-2-table"));
  const before = await settingsOf(await hubOnOldData("data-2-table"));
  let data: string;
  for (let at = 0, met = true; met; at++) {
    const hub = await testHub({ data: copyOf("data-2-table"), features: ["sound"], log: createLog("silent") });
    const change = () => post(hub, "/api/identity", { name: "Schockclub Eiche" });
    met = await withFailingDisk(hub.data, { trouble: "dead", at }, () => change().then(hub.stop));
    const again = await restart(hub);
    expect(await settingsOf(again)).toEqual(before);
    await again.stop();
    data = hub.data;
  }
  const files = contentOf(data);
  expect(files["settings.json"]).toBe(readFileSync(fixture("settings-1.json"), "utf8"));
  for (const name of ["identity.json", "own-sounds.json", "network.json"])
    expect([files[name], files[`before-migration/merged-${name}`]]).toEqual([undefined, released[name]]);
});

test("a merged club with an evening by hand, a note, standing dues and a merge to take back opens whole", async () => {
  const hub = await hubOnOldData("data-4-merged");
  await expectAnswers(hub, "answers-4-merged.json");
  expect(contentOf(hub.data)).toEqual(contentOf(fixture("data-4-merged")));
  expect((await knobel("merge", "--undo", "--data", hub.data)).code).toBe(0);
  expect((await get(hub, "/api/chronicle")).evenings.map(({ id }) => id)).toEqual(["0001", "0002"]);
});
