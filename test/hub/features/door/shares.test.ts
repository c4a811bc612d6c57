// What one device that is in can do, and how the host takes it back.

import { expect, test } from "vitest";
import { LIMITS } from "../../../../hub/api/limits.ts";
import { letPass } from "../../../support/clock.ts";
import { guestAt, invitationAt, newCookie } from "../../../support/door.ts";
import { post, restart, tabOf, testHub, viewOf } from "../../../support/hub.ts";
import { PHONE, playerAt } from "../../../support/table.ts";

async function table() {
  const hub = await testHub({ pace: 10_000 });
  for (const name of ["Anna", "Bert"]) await post(hub, "/api/lobby/add", { name, device: PHONE });
  await post(hub, "/api/evening/open");
  const player = playerAt(hub.evenings.current.tableAt(1));
  return { hub, ...player, here: () => player.table.view.position.seats.map(({ name }) => name) };
}

const SLIP = { player: "Anna", offence: "title" };
const knocksAt = (hub) => viewOf(hub, `knocks?host=${hub.secret}`);

async function putOutNewest(hub) {
  const [{ id }] = (await viewOf(hub, `devices?host=${hub.secret}`)).devices;
  expect(await post(hub, "/api/door/put-out", { id })).toEqual({ status: 200 });
}

test("a name that a real cup or another phone holds needs the host, in the lobby too", async () => {
  const hub = await testHub();
  const { id: cup } = hub.registry.pair({});
  await post(hub, "/api/lobby/add", { name: "Anna", device: { kind: "cup", cup } });
  await post(hub, "/api/lobby/add", { name: "Bert", device: { kind: "virtual" } });
  const [one, other] = [await guestAt(hub), await guestAt(hub)];
  for (const play of [true, false])
    expect((await one.post("/api/phone", { name: "Anna", play })).error.code).toBe("askHost");
  expect(hub.lobby.person("Anna")).toMatchObject({ phone: null, device: { cup } });
  expect((await one.post("/api/phone", { name: "Bert" })).name).toBe("Bert");
  const first = hub.lobby.person("Bert").phone;
  expect((await other.post("/api/phone", { name: "Bert" })).error.code).toBe("nameClaimed");
  const [knock, ...more] = await knocksAt(hub);
  expect([knock.name, more, hub.lobby.person("Bert").phone]).toEqual(["Bert", [], first]);
  await post(hub, "/api/phone/admit", { phone: knock.phone, admit: true });
  expect(hub.lobby.person("Bert").phone).toBe(knock.phone);
  await putOutNewest(hub);
  expect(hub.lobby.person("Bert").phone).toBe(first);
});

test("a phone has a small share of the fines, and putting it out waives them and frees its seat", async () => {
  const { hub, here } = await table();
  const [honest, pest] = [await guestAt(hub), await guestAt(hub)];
  await honest.post("/api/phone", { name: "Bert" });
  await honest.post("/api/tables/1/fine", { ...SLIP, player: "Bert" });
  await pest.post("/api/phone", { name: "Dora" });
  for (let count = 0; count < LIMITS.finesPerPhone; count++) {
    expect((await pest.post("/api/tables/1/fine", SLIP)).status).toBe(200);
    letPass(LIMITS.oneSlipMs);
  }
  expect((await pest.post("/api/tables/1/fine", SLIP)).error.code).toBe("ownFinesUsedUp");
  const second = newCookie().value;
  await pest.post("/api/phone", { name: "Emil" }, second);
  expect((await pest.post("/api/tables/1/fine", { ...SLIP, player: "Dora" }, second)).error.code).toBe(
    "ownFinesUsedUp",
  );

  const invitation = await invitationAt(hub.url);
  await putOutNewest(hub);
  expect((await tabOf(hub)).rows.map(({ name, counts }) => [name, counts.title])).toEqual([
    ["Anna", 0],
    ["Bert", 1],
  ]);
  expect(here()).toEqual(["Anna", "Bert"]);
  expect((await pest.enter(invitation)).error.code).toBe("oldInvitation");
  expect([await pest.isIn(), await honest.isIn()]).toEqual([false, true]);
  await post(hub, "/api/evening/close");
  expect(hub.roster.members.map(({ name }) => name)).toEqual(["Anna", "Bert"]);
});

test("its fines are waived after a restart too", async () => {
  const { hub } = await table();
  const pest = await guestAt(hub);
  await pest.post("/api/phone", { name: "Bert" });
  await pest.post("/api/tables/1/fine", SLIP);
  const again = await restart(hub);
  await putOutNewest(again);
  expect(await viewOf(again, "table")).toMatchObject({
    fines: [{ ruling: "pardoned" }],
    people: [{}, { phone: null }],
  });
});

test("someone whom a phone has sent away from the table is back when it is put out", async () => {
  const { hub, here, person } = await table();
  await post(hub, "/api/tables/1/join", { name: "Cleo", device: PHONE });
  const pest = await guestAt(hub);
  await pest.post("/api/phone", { name: "Cleo" });
  await pest.post("/api/tables/1/leave", { player: "Cleo" });
  expect(here()).toEqual(["Anna", "Bert"]);
  await pest.post("/api/phone", { name: "Bert" });
  await putOutNewest(hub);
  expect([here(), person("Bert").phone, person("Cleo").phone]).toEqual([["Anna", "Bert", "Cleo"], null, null]);
});

test("one device takes only a few names, however many phones it makes up", async () => {
  const { hub } = await table();
  const pest = await guestAt(hub);
  const codes = [];
  for (let count = 0; count < 8; count++)
    codes.push((await pest.post("/api/phone", { name: `P${count}` }, newCookie().value)).error?.code);
  expect(codes).toEqual([...Array(LIMITS.namesPerPhone), ...Array(8 - LIMITS.namesPerPhone).fill("tooManyNames")]);
});

test("those who came and went fill neither the table nor the roster, and waived fines leave room", async () => {
  const { hub, table: at } = await table();
  for (let count = 0; count < 110; count++) {
    expect((await post(hub, "/api/tables/1/join", { name: `P${count}`, device: PHONE })).status).toBe(200);
    at.act({ type: "leave", player: `P${count}` });
  }
  for (let count = 0; count < LIMITS.finesAtTable; count++) at.act({ type: "fine", ...SLIP, reporter: null });
  expect((await post(hub, "/api/tables/1/fine", SLIP)).error.code).toBe("tooManyFines");
  at.act({ type: "pardon", fine: at.view.fines[0].id });
  expect((await post(hub, "/api/tables/1/fine", SLIP)).status).toBe(200);
  await post(hub, "/api/evening/close");
  expect(hub.roster.members.map(({ name }) => name)).toEqual(["Anna", "Bert"]);
});

test("only someone without a history can be deleted from the roster", async () => {
  const { hub, opening } = await table();
  for (const name of ["Anna", "Paid", "Typo"]) await post(hub, "/api/club/member/add", { name });
  await post(hub, "/api/cash/enter", { kind: "payment", name: "Paid", cents: 100 });
  opening({ Anna: "653", Bert: "542" });
  const codes = [];
  for (const name of ["Anna", "Paid", "typo", "Nobody"])
    codes.push((await post(hub, "/api/club/delete", { name })).error?.code);
  expect(codes).toEqual(["hasHistory", "hasHistory", undefined, "unknownPlayer"]);
  expect(hub.roster.people.map(({ name }) => name)).toEqual(["Anna", "Paid"]);
  // A cup or a portrait may still name the number of the one who was deleted.
  await post(hub, "/api/club/member/add", { name: "Kurt" });
  expect(hub.roster.find("Kurt").id).toBe(4);
});

test("a text that is far too long is refused by its field's name, wherever it stands", async () => {
  const { hub } = await table();
  const long = `a${"\u0301\u0316".repeat(16_000)}`;
  for (const [path, body, field] of [
    ["/api/phone", { name: long }, "name"],
    ["/api/tournament/add", { names: ["Anna", long] }, "1"],
    ["/api/identity/picture", { name: long, png: null }, "name"],
  ]) {
    const { error } = await post(hub, path, body, { host: hub.secret, phone: "a".repeat(32) });
    expect([error.code, error.en]).toEqual([
      field === "name" ? "nameTooLong" : "tooLong",
      expect.stringContaining(`"${field}"`),
    ]);
  }
});
