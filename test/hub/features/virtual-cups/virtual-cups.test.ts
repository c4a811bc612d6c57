import { createSocket } from "node:dgram";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { createLog } from "../../../../hub/runtime/log.ts";
import { listenTo, post, restart, testHub } from "../../../support/hub.ts";
import { playerAt } from "../../../support/table.ts";

async function laid(options = {}) {
  const hub = await testHub({ seed: "2".repeat(64), ...options });
  for (const name of ["Anna", "Bernd"]) await post(hub, "/api/lobby/add", { name });
  await post(hub, "/api/evening/open");
  return opened(hub);
}

async function opened(hub) {
  await expect.poll(() => hub.link.statuses().map(({ online }) => online)).toEqual([true, true]);
  const shelf = await listenTo(hub, `virtual-cups?host=${hub.secret}`);
  const touch = ({ id, token }, body) => post(hub, `/api/virtual-cups/${id}`, { token, ...body }, {});
  return { hub, shelf, touch, tasks: () => shelf.view.map(({ task }) => task) };
}

test("a virtual cup throws, shows nothing before the lift, and is there again after a restart", async () => {
  const before = await laid();
  for (const cup of before.shelf.view) await before.touch(cup, { do: "go" });
  await expect.poll(before.tasks).toEqual(["lift", "lift"]);
  expect(new Set(before.shelf.views.flat().flatMap(({ lamps }) => lamps.dice))).toEqual(new Set([0]));

  const [linked] = before.shelf.view;
  const { hub, shelf, touch } = await opened(await restart(before.hub));
  await touch(linked, { do: "go" });
  await expect.poll(() => shelf.view[0].lamps.dice).not.toContain(0);
  const [anna] = hub.evenings.current.tableAt(1).view.position.round.turns;
  expect(shelf.view[0].lamps.dice).toEqual(anna.throws[0].dice);
});

test("a link opens its own cup and no other, until that cup is revoked", async () => {
  const { hub, shelf, touch } = await laid();
  const [anna, bernd] = shelf.view;
  const phone = await listenTo(hub, `virtual-cups?cup=${anna.id}&token=${anna.token}`);
  expect(phone.view.map(({ player }) => player)).toEqual(["Anna"]);
  await expect.poll(() => shelf.view.map(({ lent }) => lent)).toEqual([true, false]);

  expect((await touch({ ...anna, id: bernd.id }, { do: "go" })).status).toBe(403);
  expect((await listenTo(hub, `virtual-cups?cup=${bernd.id}&token=${anna.token}`)).error.code).toBe("badCupLink");
  expect((await listenTo(hub, "virtual-cups")).error.code).toBe("hostOnly");
  expect((await touch(anna, { do: "press", button: "eject" })).status).toBe(400);

  hub.registry.revoke(anna.id);
  await expect.poll(() => phone.error?.code).toBe("badCupLink");
  expect(shelf.view.map(({ id }) => id)).toEqual([bernd.id]);
});

test("a cup takes only a few touches ahead", async () => {
  const { shelf, touch } = await laid();
  const answers = await Promise.all(Array.from({ length: 40 }, () => touch(shelf.view[0], { do: "go" })));
  expect(answers.map(({ error }) => error?.code)).toContain("cupBusy");
});

test("virtual cups find their hub though another program has the discovery port", async () => {
  const other = createSocket("udp4");
  await once(other.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => other.close());
  const { hub, tasks } = await laid({ discoveryPort: other.address().port, log: createLog("silent") });
  expect([hub.link.discoveryPort, tasks()]).toEqual([undefined, ["throw", "throw"]]);
});

test("a long press that has to wait for the lifted cup to stand is still a long one", async () => {
  const { hub, shelf, touch } = await laid();
  const { opening, cover, person } = playerAt(hub.evenings.current.tableAt(1));
  opening({ Anna: "532", Bernd: "643" });
  cover("Anna", "664");
  cover("Bernd", "642");
  const [cup] = shelf.view;
  await touch(cup, { do: "go" });
  await touch(cup, { do: "press", button: "hold1" });
  await sleep(800);
  await touch(cup, { do: "release", button: "hold1" });
  await expect.poll(() => person("Anna").keep).not.toBe("---");
  expect(person("Anna").keep).toBe("t--");
});
