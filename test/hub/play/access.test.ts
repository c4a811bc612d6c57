import { expect, test } from "vitest";
import { LIMITS } from "../../../hub/api/limits.ts";
import { letPass } from "../../support/clock.ts";
import { listenTo, post, restart, testHub } from "../../support/hub.ts";
import { playerAt } from "../../support/table.ts";

const ANNA = { phone: "a".repeat(32) };
const BERT = { phone: "b".repeat(32) };
const STRANGER = { phone: "c".repeat(32) };

async function evening() {
  const hub = await testHub({ pace: 1000 });
  await post(hub, "/api/phone", { name: "Anna" }, ANNA);
  await post(hub, "/api/phone", { name: "Bert" }, BERT);
  await post(hub, "/api/lobby/add", { name: "Cleo", device: { kind: "keypad" } });
  await post(hub, "/api/evening/open");
  const table = hub.evenings.current.tableAt(1);
  const move = (player, as, more = {}) =>
    post(hub, "/api/tables/1/move", { player, permit: table.permits.get(player).id, move: "throw", ...more }, as);
  return { hub, table, move };
}

test("a phone throws for its own seat only", async () => {
  const { move } = await evening();
  for (const as of [BERT, STRANGER]) expect(await move("Anna", as)).toMatchObject({ status: 403 });
  expect(await move("Anna", {})).toMatchObject({ status: 401 });
  expect(await move("Anna", ANNA)).toEqual({ status: 200 });
});

test("a phone can neither choose its dice nor pass for a seat by the id that the view shows", async () => {
  const { move, table } = await evening();
  expect(await move("Anna", ANNA, { faces: [1, 1, 1] })).toMatchObject({ status: 403 });
  expect(await move("Anna", undefined, { faces: [1, 1, 1] })).toMatchObject({ error: { code: "notLeather" } });
  expect(await move("Anna", { phone: table.view.people[0].phone.padEnd(32, "0") })).toMatchObject({ status: 403 });
});

test.each([
  ["/api/lobby/add", { name: "X" }],
  ["/api/lobby/change", { player: "Bert", name: "X" }],
  ["/api/lobby/remove", { player: "Bert" }],
  ["/api/lobby/rules", { chips: 5 }],
  ["/api/evening/close", {}],
  ["/api/evening/set-aside", {}],
  ["/api/tables/1/join", { name: "X" }],
  ["/api/tables/1/leave", { player: "Bert" }],
  ["/api/tables/1/seat", { player: "Bert", away: true }],
  ["/api/tables/1/seat", { player: "Anna", device: { kind: "keypad" } }],
  ["/api/tables/1/undo", { target: 2 }],
  ["/api/tables/1/wig", { ceremony: "silence" }],
  ["/api/tables/1/pardon", { fine: 1 }],
  ["/api/tables/1/concede", { player: "Bert" }],
  ["/api/tables/1/odds", { on: true }],
])("a phone cannot %s %j as if it were the host", async (path, body) => {
  const { hub, table, move } = await evening();
  await move("Anna", ANNA);
  expect([401, 403]).toContain((await post(hub, path, body, ANNA)).status);
  expect(table.view.entry).toBe(2);
});

test("the keypad types for leather cups at its own table, and for nobody else", async () => {
  const { hub, move } = await evening();
  const keypad = { keypad: hub.access.secret.keypadToken(1) };
  const faces = [4, 2, 1];
  expect(await move("Cleo", { keypad: hub.access.secret.keypadToken(2) }, { faces })).toMatchObject({ status: 403 });
  expect(await move("Cleo", { keypad: "1.guess" }, { faces })).toMatchObject({ status: 401 });
  expect(await move("Anna", keypad)).toMatchObject({ status: 403 });
  expect(await move("Cleo", keypad, { faces })).toEqual({ status: 200 });
});

test("a phone keeps its seat over a restart, and nobody takes its name until the host releases it", async () => {
  const hub = await restart((await evening()).hub);
  const anna = await listenTo(hub, `phone?phone=${ANNA.phone}`);
  expect(anna.view).toMatchObject({ name: "Anna", place: 1 });
  expect(await post(hub, "/api/phone", { name: "anna" }, STRANGER)).toMatchObject({ error: { code: "nameClaimed" } });
  await post(hub, "/api/tables/1/seat", { player: "Anna", phone: null });
  expect(await post(hub, "/api/phone", { name: "anna" }, STRANGER)).toEqual({ status: 200, name: "Anna" });
  await expect.poll(() => anna.view.name).toBeNull();
});

test("a latecomer's phone waits for the next game, and one phone holds one seat", async () => {
  const { hub, table, move } = await evening();
  for (const [player, as] of Object.entries({ Anna: ANNA, Bert: BERT })) await move(player, as);
  await move("Anna", ANNA, { move: "lift" });
  await post(hub, "/api/phone", { name: "Dora" }, STRANGER);
  expect(table.view.position.waiting).toMatchObject([{ name: "Dora" }]);
  expect(await post(hub, "/api/phone", { name: "Emil" }, STRANGER)).toMatchObject({ error: { code: "phoneSeated" } });
});

test.each([
  ["x".repeat(200), "nameTooLong"],
  ["  ", "nameEmpty"],
  ["A: 111", "nameCharacters"],
  ["@seed", "nameCharacters"],
  ["JÖRG", "nameTaken"],
])("the name %j is refused with its reason", async (name, code) => {
  const hub = await testHub();
  await post(hub, "/api/lobby/add", { name: "Jo\u0308rg", device: { kind: "phone" } });
  expect(await post(hub, "/api/lobby/add", { name })).toMatchObject({ status: 400, error: { code } });
  expect(hub.registry.list()).toEqual([]);
});

test("closing an evening lays the table for the next with those who were there", async () => {
  const { hub } = await evening();
  await post(hub, "/api/tables/1/leave", { player: "Bert" }, BERT);
  await post(hub, "/api/tables/1/seat", { player: "Anna", away: true }, ANNA);
  await post(hub, "/api/evening/close");
  const { lobby, evening: open, lastEvening } = (await listenTo(await restart(hub), "hub")).view;
  expect(lobby.people).toMatchObject([{ name: "Anna", away: false }, { name: "Cleo" }]);
  expect([open, lastEvening]).toEqual([null, "0001"]);
});

test("a phone types the dice that its player left under a leather cup, and no others", async () => {
  const { hub, move } = await evening();
  await post(hub, "/api/phone", { name: "Cleo" }, STRANGER);
  await move("Cleo", undefined, { faces: null });
  for (const player of ["Anna", "Bert"]) await move(player);
  await post(hub, "/api/tables/1/seat", { player: "Cleo", device: { kind: "phone" } });
  expect(await move("Cleo", ANNA, { move: "lift", faces: [1, 1, 1] })).toMatchObject({ status: 403 });
  expect(await move("Anna", ANNA, { move: "lift", faces: [1, 1, 1] })).toMatchObject({ status: 403 });
  expect(await move("Cleo", STRANGER, { move: "lift", faces: [4, 2, 1] })).toEqual({ status: 200 });
});

test("in the middle of an evening a phone takes a virtual cup's place, but not a real one's", async () => {
  const { hub, table } = await evening();
  await post(hub, "/api/tables/1/join", { name: "Dora" });
  await post(hub, "/api/tables/1/join", { name: "Emil", device: { kind: "cup", cup: hub.registry.pair().id } });
  await post(hub, "/api/phone", { name: "Dora" }, STRANGER);
  await post(hub, "/api/phone", { name: "Emil" }, { phone: "d".repeat(32) });
  expect(table.view.people.slice(3).map(({ device }) => device.kind)).toEqual(["phone", "cup"]);
});

test("nobody plays on the tab of someone who has left, and no debtor becomes a bot", async () => {
  const { hub } = await evening();
  await post(hub, "/api/tables/1/leave", { player: "Bert" }, BERT);
  expect((await post(hub, "/api/phone", { name: "Bert" }, STRANGER)).error.code).toBe("nameClaimed");
  expect((await post(hub, "/api/phone", { name: "Bert" }, BERT)).status).toBe(200);
  const bot = { player: "Bert", device: { kind: "bot", level: "simple" } };
  expect((await post(hub, "/api/tables/1/seat", bot)).error.code).toBe("botSeat");
});

test("one slip that two phones report at once, or one phone twice, is one fine; the next slip is another", async () => {
  const { hub, table } = await evening();
  const report = (seen, as) => post(hub, "/api/tables/1/fine", { player: "Cleo", offence: "title", seen }, as);
  const { entry } = table.view;
  for (const as of [ANNA, ANNA, BERT]) expect(await report(entry, as)).toMatchObject({ id: 2, ruling: "upheld" });
  for (const as of [BERT, ANNA]) await report(table.view.entry, as);
  expect(table.view.fines).toHaveLength(1);
  letPass(LIMITS.oneSlipMs);
  await report(table.view.entry, ANNA);
  expect(table.view.fines).toHaveLength(2);
});

test("a phone that has only picked a cup player's name cannot leave for them or hand their seat to a bot", async () => {
  const { hub } = await evening();
  await post(hub, "/api/phone", { name: "Cleo" }, STRANGER);
  const tryTo = async (name, body) =>
    (await post(hub, `/api/tables/1/${name}`, { player: "Cleo", ...body }, STRANGER)).status;
  expect([await tryTo("leave"), await tryTo("seat", { away: true, standIn: true })]).toEqual([403, 403]);
  expect(await tryTo("seat", { away: true })).toBe(200);
});

test("the keypad cannot reopen a Stand once a phone's dark throw is lifted", async () => {
  const { hub, table } = await evening();
  const { cover, move } = playerAt(table);
  for (const player of ["Anna", "Bert"]) cover(player, "642");
  move("Cleo", "throw", { faces: [4, 3, 1] });
  for (const player of ["Anna", "Bert"]) move(player, "lift");
  for (const player of ["Anna", "Bert"]) cover(player, "665");
  move("Cleo", "throw", { faces: [5, 3, 2] });
  move("Cleo", "stand");
  move("Anna", "lift");
  expect(
    (await post(hub, "/api/tables/1/undo", table.view.undo, { keypad: hub.access.secret.keypadToken(1) })).status,
  ).toBe(403);
});

test("a leather player who has left comes back with leather, by phone or through the host", async () => {
  const { hub, table } = await evening();
  for (const [path, as] of [
    ["/api/phone", STRANGER],
    ["/api/tables/1/join", undefined],
  ]) {
    await post(hub, "/api/tables/1/leave", { player: "Cleo" });
    expect((await post(hub, path, { name: "Cleo" }, as)).status).toBe(200);
    expect(table.view.people.find(({ name }) => name === "Cleo").device).toEqual({ kind: "keypad" });
  }
});

test.each(["in the lobby", "at the table"])(
  "after a restart, a name that was taken %s by mistake is given back with its seat and its cup",
  async (where) => {
    const first = await testHub();
    for (const name of ["Anna", "Bert"]) await post(first, "/api/lobby/add", { name });
    const before = first.lobby.view.people;
    if (where === "at the table") await post(first, "/api/evening/open");
    await post(first, "/api/phone", { name: "Anna" }, ANNA);
    await post(first, "/api/phone", { name: "Typo" }, STRANGER);
    if (where === "in the lobby") await post(first, "/api/evening/open");
    const hub = await restart(first);
    await post(hub, "/api/phone/give-back", { name: "Anna" }, ANNA);
    await post(hub, "/api/phone/give-back", { name: "Typo" }, STRANGER);
    const { position, people } = hub.evenings.current.tableAt(1).view;
    expect(position.round.turns.map(({ player }) => player)).toEqual(["Anna", "Bert"]);
    expect(people.slice(0, 2)).toMatchObject(before);
  },
);
