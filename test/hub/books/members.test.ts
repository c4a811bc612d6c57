import { expect, test } from "vitest";
import { contentOf } from "../../support/folders.ts";
import { get, post, restart, tabOf, viewOf } from "../../support/hub.ts";
import { clubHub, debts, enter, lostBy, open } from "./books.ts";

const careers = async (hub) =>
  (await get(hub, "/api/chronicle")).players.map(({ name, evenings, gamesLost }) => `${name} ${evenings} ${gamesLost}`);

test("a board member who is renamed in the middle of an evening stays one person, and her old name is then free", async () => {
  let hub = await clubHub();
  await post(hub, "/api/club/member", { name: "Ana", title: "Präsidentin" });
  await lostBy(hub, "Ana", "Bert");
  const journal = contentOf(hub.data)["evenings/0001.jsonl"];
  const { table } = await open(hub, "Ana", "Bert");
  expect((await post(hub, "/api/club/rename", { name: "Ana", to: "bert" })).error.code).toBe("nameTaken");
  await post(hub, "/api/club/rename", { name: "Ana", to: "Anna" });
  for (let half = 0; half < 2; half++) table.act({ type: "concede", player: "Ana" });
  expect((await tabOf(hub)).rows.map(({ label, due }) => `${label} ${due}`)).toEqual(["Präsidentin 200", "Bert 0"]);
  await post(hub, "/api/evening/close");
  expect(hub.lobby.view.people[0]).toMatchObject({ name: "Anna", title: "Präsidentin" });
  await lostBy(hub, "Ana", "Anna");
  hub = await restart(hub);
  expect([await debts(hub), await careers(hub)]).toEqual([
    { Anna: 200, Ana: 100 },
    ["Anna 3 2", "Ana 1 1", "Bert 2 0"],
  ]);
  expect(contentOf(hub.data)["evenings/0001.jsonl"]).toBe(journal);
});

test("a duplicate is merged with its debts, title and history, and split off again as it was", async () => {
  const hub = await clubHub();
  await post(hub, "/api/club/member", { name: "Jürgn", title: "Kassenwart" });
  await lostBy(hub, "Jürgn", "Bert");
  await lostBy(hub, "Jürgen", "Bert");
  await enter(hub, { kind: "payment", name: "Jürgn", cents: 30 });
  const state = async () => [await debts(hub), await careers(hub), await viewOf(hub, "club")];
  const before = await state();
  await post(hub, "/api/club/merge", { name: "Jürgn", into: "Jürgen" });
  expect(await state()).toMatchObject([
    { Jürgen: 170 },
    ["Jürgen 2 2", "Bert 2 0"],
    { members: [{ name: "Bert" }, { name: "Jürgen", title: "Kassenwart" }] },
  ]);
  expect((await get(hub, "/api/chronicle/newspaper/0001")).tab.rows[0]).toMatchObject({ shown: "Jürgen" });
  await post(hub, "/api/club/split", { name: "Jürgn" });
  expect(await state()).toEqual(before);
});

test("a member who came under a misspelt name is, once merged, still a member and was not absent", async () => {
  const hub = await clubHub();
  await post(hub, "/api/club/member", { name: "Jürgn" });
  await post(hub, "/api/club/fine", { name: "Gefehlt", trigger: "absence", cents: 300 });
  for (const name of ["Jürgen", "Bert"]) await post(hub, "/api/club/member", { name, guest: true });
  await lostBy(hub, "Jürgen", "Bert");
  expect(await debts(hub)).toEqual({ Jürgn: 300, Jürgen: 100 });
  await post(hub, "/api/club/merge", { name: "Jürgn", into: "Jürgen" });
  await enter(hub, { kind: "dues", cents: 5 });
  expect(await debts(hub)).toEqual({ Jürgen: 105 });
});

test("the retired keep their debts and pay no dues, nor do guests", async () => {
  const hub = await clubHub();
  for (const name of ["Anna", "Cleo"]) await post(hub, "/api/club/member", { name });
  await post(hub, "/api/club/member", { name: "Bert", guest: true });
  await lostBy(hub, "Anna", "Bert");
  await post(hub, "/api/club/remove", { name: "Anna" });
  await enter(hub, { kind: "dues", cents: 500 });
  expect(await debts(hub)).toEqual({ Cleo: 500, Anna: 100 });
});

test("a bot is not the person of its name, and a tournament's corrected spelling is", async () => {
  const hub = await clubHub({ pace: 100_000 });
  await lostBy(hub, "Robbi", "Bert");
  await post(hub, "/api/lobby/change", { player: "Robbi", device: { kind: "bot", level: "simple" } });
  await post(hub, "/api/evening/open");
  await post(hub, "/api/evening/close");
  await post(hub, "/api/tournament/add", { names: ["Bret", "Uli"] });
  await post(hub, "/api/tournament/start");
  await post(hub, "/api/tournament/rename", { player: "Bret", name: "Bert" });
  expect((await careers(hub)).sort()).toEqual(["Bert 3 0", "Robbi 1 0", "Robbi 1 1", "Uli 1 0"]);
});

test("adding a name that the roster has changes nobody, and brings nobody back", async () => {
  const hub = await clubHub();
  await post(hub, "/api/club/member/add", { name: "Anna", title: "Präsidentin" });
  await post(hub, "/api/club/member/add", { name: "Bert" });
  await post(hub, "/api/club/remove", { name: "Bert" });
  const before = hub.roster.people;
  for (const [path, name] of [
    ["member/add", "anna"],
    ["member/add", "Bert"],
    ["member", "Bert"],
  ])
    expect((await post(hub, `/api/club/${path}`, { name, title: "Kassenwart" })).error.code).toBe("nameTaken");
  expect(hub.roster.people).toEqual(before);
});

test("a rename with a title is stored whole or not at all", async () => {
  const hub = await clubHub();
  await post(hub, "/api/club/member", { name: "Anna", title: "Präsidentin" });
  await post(hub, "/api/club/member", { name: "Bert" });
  const before = hub.roster.people;
  for (const change of [
    { to: "Be;rnd", title: "Kassenwart" },
    { to: "Bernd", title: "Präsidentin" },
  ])
    expect((await post(hub, "/api/club/rename", { name: "Bert", guest: true, ...change })).error).toBeDefined();
  expect(hub.roster.people).toEqual(before);
  await post(hub, "/api/club/rename", { name: "Bert", to: "Bernd", title: "Kassenwart", guest: true });
  expect(hub.roster.people[1]).toMatchObject({ name: "Bernd", title: "Kassenwart", guest: true });
});

test("merged duplicates pay dues once, stand once in every list, and lose no title", async () => {
  const hub = await clubHub();
  await post(hub, "/api/club/member", { name: "Jürgn", title: "Kassenwart" });
  await post(hub, "/api/club/member", { name: "Jürgen", title: "Schriftführer" });
  const { id } = await enter(hub, { kind: "dues", cents: 500 });
  await lostBy(hub, "Jürgn", "Jürgen", "Bert");
  const merge = () => post(hub, "/api/club/merge", { name: "Jürgn", into: "Jürgen" });
  expect((await merge()).error.code).toBe("twoTitles");
  await post(hub, "/api/club/member", { name: "Jürgen", title: null });
  await merge();
  const { entries, debt, title } = await viewOf(hub, "statement?name=Jürgn");
  expect([entries.map(({ kind }) => kind), debt, title]).toEqual([["evening", "dues"], 600, "Kassenwart"]);
  expect(hub.lobby.view.people.map(({ name }) => name)).toEqual(["Jürgen", "Bert"]);
  expect((await get(hub, "/api/chronicle/newspaper/0001")).players.map(({ names }) => names)).toEqual([
    ["Jürgn", "Jürgen"],
    ["Bert"],
  ]);
  await post(hub, "/api/cash/strike", { target: `${id}.1` });
  expect(await debts(hub)).toEqual({ Jürgen: 100 });
});
