import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { LIMITS } from "../../../../hub/api/limits.ts";
import { idOf } from "../../../../hub/http/tokens.ts";
import { deviceAt, guestAt, invitationAt, newCookie } from "../../../support/door.ts";
import { copyOf, fixture } from "../../../support/folders.ts";
import { listenTo, post, restart, testHub } from "../../../support/hub.ts";
import { PHONE } from "../../../support/table.ts";

const hostsList = (hub) => listenTo(hub, `devices?host=${hub.secret}`);

test("the table's code lets in from the lobby to the evening's end, and whoever got in stays in", async () => {
  let hub = await testHub();
  const invitation = await invitationAt(hub.url);
  const [early, late, tooLate] = [deviceAt(hub), deviceAt(hub), deviceAt(hub)];
  expect((await early.enter("0".repeat(24))).error.code).toBe("oldInvitation");
  await early.enter(invitation);
  for (const name of ["Anna", "Bert"]) await post(hub, "/api/lobby/add", { name, device: PHONE });
  await post(hub, "/api/evening/open");
  hub = await restart(hub);
  await late.enter(invitation);
  await post(hub, "/api/evening/close");
  expect((await tooLate.enter(invitation)).error.code).toBe("oldInvitation");
  expect((await early.enter(invitation)).status).toBe(200);
  await restart(hub);
  expect(await Promise.all([early, late, tooLate].map((one) => one.isIn()))).toEqual([true, true, false]);
});

test("a device that only knows the address shows a code, and the host lets it in or turns it away", async () => {
  const hub = await testHub();
  const list = await hostsList(hub);
  const tv = deviceAt(hub, "192.0.2.2", {
    Cookie: `knobel-device=${newCookie().value}`,
    "User-Agent": "Mozilla/5.0 (SMART-TV; Linux; Tizen 6.0)",
  });
  const other = deviceAt(hub);
  const [atTv, atOther] = [await tv.listen("door"), await other.listen("door")];
  await expect
    .poll(() => list.view.waiting.map(({ code, label }) => [code, label]))
    .toEqual([
      [atTv.view.code, "TV"],
      [atOther.view.code, "Browser"],
    ]);
  expect(atTv.view).toEqual({ isIn: false, code: expect.stringMatching(/^\d{4}$/) });
  const [first, second] = list.view.waiting;
  await post(hub, "/api/door/admit", { id: first.id, admit: true });
  await post(hub, "/api/door/admit", { id: second.id, admit: false });
  await expect
    .poll(() => [atTv.view, atOther.view, list.view.waiting])
    .toEqual([{ isIn: true, code: null }, { isIn: false, code: null }, []]);
  expect([await tv.isIn(), await other.isIn()]).toEqual([true, false]);
});

test("one address cannot fill the host's screen with codes, nor use up the list of devices", async () => {
  const hub = await testHub();
  for (let count = 0; count < LIMITS.visitorsPerAddress; count++) await deviceAt(hub).listen("door");
  expect((await deviceAt(hub).listen("door")).error.code).toBe("doorCrowded");
  expect((await deviceAt(hub, "192.0.2.2").listen("door")).view.code).toMatch(/\d/);
  for (let count = 0; count < LIMITS.invitedPerAddress; count++) await guestAt(hub);
  expect((await deviceAt(hub).enter()).error.code).toBe("doorCrowded");
  expect((await deviceAt(hub, "192.0.2.2").enter()).status).toBe(200);
});

test("an address that was turned away again and again troubles the host no more", async () => {
  const hub = await testHub();
  const list = await hostsList(hub);
  for (let times = 0; times < LIMITS.timesTurnedAway; times++) {
    const { view } = await deviceAt(hub).listen("door");
    await expect.poll(() => list.view.waiting).toMatchObject([{ code: view.code }]);
    await post(hub, "/api/door/admit", { id: list.view.waiting[0].id, admit: false });
  }
  expect((await deviceAt(hub).listen("door")).view).toEqual({ isIn: false, code: null });
});

test("a program elsewhere reads with a key, until the host puts it out", async () => {
  const hub = await testHub();
  const { key } = await post(hub, "/api/door/key", { name: "Lights" });
  const program = deviceAt(hub, "192.0.2.3", { "Knobel-Key": key });
  const heard = await deviceAt(hub).listen(`club?key=${key}`);
  expect([await program.isIn(), heard.view.members]).toEqual([true, []]);
  expect((await program.ask("POST", "/api/lobby/add", { name: "Anna" })).error.code).toBe("hostOnly");
  expect(readFileSync(join(hub.data, "devices.json"), "utf8")).not.toContain(key);
  const [{ id, label }] = (await hostsList(hub)).view.devices;
  await post(hub, "/api/door/put-out", { id });
  await expect.poll(() => heard.socket.readyState).toBe(WebSocket.CLOSED);
  expect([label, await program.isIn()]).toEqual(["Lights", false]);
});

test("a phone that had a seat before there was a door keeps it, and its browser comes in with it", async () => {
  const [data, token] = [copyOf("data-2"), newCookie().value];
  rmSync(join(data, "tonight.jsonl"));
  const lobby = JSON.parse(readFileSync(join(data, "lobby.json"), "utf8"));
  lobby.people[0].phone = idOf(token);
  writeFileSync(join(data, "lobby.json"), JSON.stringify(lobby));
  const hub = await testHub({ data });
  const phone = deviceAt(hub);
  expect((await phone.listen(`phone?phone=${token}`)).view.name).toBe(lobby.people[0].name);
  expect((await phone.listen(`door?phone=${token}`)).view.isIn).toBe(true);
  expect(await phone.isIn()).toBe(true);
  expect((await hostsList(hub)).view.devices).toMatchObject([{ players: [lobby.people[0].name] }]);
});

test("the devices of format 1 are in", async () => {
  const data = copyOf("data-3");
  writeFileSync(join(data, "devices.json"), readFileSync(fixture("devices-1.json")));
  const hub = await testHub({ data });
  expect(await deviceAt(hub, "192.0.2.1", { Cookie: `knobel-device=${"a".repeat(32)}` }).isIn()).toBe(true);
  expect((await hostsList(hub)).view.devices).toMatchObject([{ label: "iPhone", isHost: true }]);
});

test("a damaged list of devices is named, with the way out", async () => {
  const data = copyOf("data-3");
  writeFileSync(join(data, "devices.json"), "");
  await expect(testHub({ data })).rejects.toThrow(/devices.json is empty.*Delete the file/);
});

test("whoever gets in during a demonstration is in at the club", async () => {
  const club = await testHub();
  await club.stop();
  const demo = await testHub({ door: club.data, port: club.port });
  const guest = await guestAt(demo);
  await demo.stop();
  await restart(club);
  expect(await guest.isIn()).toBe(true);
});
