import { expect, test } from "vitest";
import { BEAT, connectCup, IDLE, startLink } from "./wire.ts";

const TURN = { ...IDLE, permit: "p1", may: 1, keeps: "---", cue: "turn", seated: true };
const SHAKE = { t: "shake", permit: "p1", keep: "---", noise: "0123456789abcdef" };

test("a cup's first heartbeat fetches its view, and one that names that view gets an ok", async () => {
  const cup = await connectCup(await startLink());
  expect(await cup.ask(BEAT)).toEqual({ t: "view", n: 1, ...IDLE });
  expect(await cup.ask({ ...BEAT, seen: 1 })).toEqual({ t: "ok", n: expect.any(Number) });
});

test("a heartbeat that is behind, or that meets a changed offer, gets the view again", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  await cup.ask(BEAT);
  expect(await cup.ask(BEAT)).toMatchObject({ t: "view", n: 2 });
  hub.table.offers.set(cup.id, TURN);
  expect(await cup.ask({ ...BEAT, seen: 2 })).toMatchObject({ n: 3, permit: "p1" });
});

test("an action gets exactly one view, which answers it, while a neighbour gets one only if its offer changed", async () => {
  const hub = await startLink();
  const cups = [await connectCup(hub), await connectCup(hub), await connectCup(hub)];
  const [actor, next, bystander] = cups;
  for (const cup of cups) await cup.ask(BEAT);
  hub.table.judge = () => {
    hub.table.offers.set(actor.id, { ...TURN, permit: "p2" }).set(next.id, TURN);
    hub.link.refresh(cups.map((cup) => cup.id));
  };
  expect(await actor.ask(SHAKE)).toEqual({ t: "view", n: 2, ...TURN, permit: "p2", re: "p1" });
  expect(hub.table.actions).toEqual([{ id: actor.id, ...SHAKE }]);
  expect(await next.next()).toEqual({ t: "view", n: 2, ...TURN });
  expect(await actor.ask({ ...BEAT, seen: 2 })).toEqual({ t: "ok", n: expect.any(Number) });
  expect(await bystander.ask({ ...BEAT, seen: 1 })).toEqual({ t: "ok", n: expect.any(Number) });
});

test("a refused action is answered with the rule's code", async () => {
  const hub = await startLink();
  hub.table.judge = () => "not-your-turn";
  const cup = await connectCup(hub);
  expect(await cup.ask({ t: "stand", permit: "p1" })).toMatchObject({ re: "p1", refused: "not-your-turn" });
});

test("an action that could not be stored is not acknowledged, and the link lives on", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  hub.table.judge = () => {
    throw new Error("disk full");
  };
  expect(await cup.ask(SHAKE)).toEqual({ t: "view", n: 1, ...IDLE });
  hub.table.judge = () => undefined;
  expect(await cup.ask(SHAKE)).toMatchObject({ re: "p1" });
});

test("a cup is online from its first message until its will", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  expect(hub.link.statuses()).toMatchObject([{ id: cup.id, online: false }]);
  await cup.ask(BEAT);
  expect(hub.link.statuses()).toMatchObject([{ online: true, rssi: -55, batteryMv: 3900, firmware: "f1" }]);
  expect(JSON.stringify(hub.link.statuses())).not.toContain(cup.key);
  const changes = hub.table.statusChanges;
  cup.client.stream.destroy();
  await expect.poll(() => hub.link.statuses()[0].online).toBe(false);
  expect(hub.table.statusChanges).toBe(changes + 1);
});

test("a cup with another protocol version is told so, shown so, and kept from the table", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  expect(await cup.ask({ t: "beat", v: 3, whatever: [] })).toMatchObject({ t: "version", v: 2 });
  expect(hub.link.statuses()).toMatchObject([{ online: true, protocol: "newer" }]);
  expect(await cup.ask(SHAKE)).toMatchObject({ t: "version", v: 2 });
  expect(hub.table.actions).toEqual([]);
  expect(await cup.ask(BEAT)).toMatchObject({ t: "view" });
  expect(hub.link.statuses()).toMatchObject([{ protocol: "ok" }]);
});

test("nonsense from a cup reaches no table, and its dice reach no log", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  cup.say({ t: "dance" });
  cup.say({ t: "slam", permit: "p1", dice: "4217" });
  expect(await cup.ask(BEAT)).toMatchObject({ t: "view", n: 1 });
  expect(hub.table.actions).toEqual([]);
  expect(hub.table.logged).toEqual(Array(2).fill("A cup sent something that is not in the protocol."));
});

test("a message that comes again, or after a later one, is not heard", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  const [early, late] = [cup.pack({ t: "stand", permit: "p1" }), cup.pack({ t: "stand", permit: "p2" })];
  for (const payload of [late, early, late]) cup.client.publish(cup.up, payload);
  await cup.ask(BEAT);
  await cup.next();
  expect(hub.table.actions).toEqual([{ id: cup.id, t: "stand", permit: "p2" }]);
});

test("a cup's restarts are in its status", async () => {
  const hub = await startLink();
  await (await connectCup(hub)).ask({ ...BEAT, restarts: 3 });
  expect(hub.link.statuses()).toMatchObject([{ restarts: 3 }]);
});

test("a cup blinks when asked", async () => {
  const hub = await startLink();
  const cup = await connectCup(hub);
  await cup.ask(BEAT);
  hub.link.blink(cup.id);
  expect(await cup.next()).toEqual({ t: "blink", n: 2 });
});

test("an MQTT port in use is a failure that says what to do, and the port is free again after closing", async () => {
  const { link, close } = await startLink();
  await expect(startLink({ mqttPort: link.mqttPort })).rejects.toThrow(/port \d+ is in use.*--mqtt-port/);
  await close();
  expect((await startLink({ mqttPort: link.mqttPort })).link.mqttPort).toBe(link.mqttPort);
});

test.each([
  ["this protocol", BEAT, "view"],
  ["another protocol", { ...BEAT, v: 3 }, "version"],
])("an outdated cup of %s is offered the firmware, but only between games", async (_, beat, answer) => {
  let betweenGames = false;
  const firmware = { id: "0.2.0-new", files: [{ name: "cup.js", bytes: "code" }], overTheAir: ["cup.js"] };
  const hub = await startLink({ firmware, mayUpdate: () => betweenGames });
  const cup = await connectCup(hub);
  const oldBeat = { ...beat, firmware: "0.1.0-old" };
  expect(await cup.ask(oldBeat)).toMatchObject({ t: answer });
  expect(hub.link.statuses()).toMatchObject([{ update: "outdated" }]);
  betweenGames = true;
  expect(await cup.ask(oldBeat)).toMatchObject({ t: answer });
  expect(await cup.next()).toMatchObject({ t: "update", id: firmware.id });
  expect(await cup.ask({ t: "fetch", id: firmware.id, file: "cup.js", at: 0 })).toMatchObject({ data: btoa("code") });
  expect(hub.link.statuses()).toMatchObject([{ update: "updating" }]);
});
