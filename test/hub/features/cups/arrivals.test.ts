import { expect, onTestFinished, test, vi } from "vitest";
import { BACK_SOON_MS } from "../../../../hub/play/lobby/arrivals.ts";
import { post, testHub, viewOf } from "../../../support/hub.ts";
import { realCups } from "../../../support/real-cups.ts";

async function club(...names) {
  const hub = await testHub({ features: [] });
  const add = (name, device) => post(hub, "/api/lobby/add", { name, device });
  for (const name of names) await add(name);
  const named = ({ name, device }) => {
    const cup = hub.registry.get(device.cup);
    return `${name} ${!cup ? device.kind : cup.virtual ? "virtual" : cup.name}`;
  };
  return {
    hub,
    add,
    pair: (await realCups(hub)).pair,
    seats: () => (hub.evenings.current?.tableAt(1).view ?? hub.lobby.view).people.map(named),
    offers: async () => (await viewOf(hub, `cups?host=${hub.secret}`)).offers,
    answer: ({ id }, accept) => post(hub, "/api/cups/offer", { id, accept }),
  };
}

test("in the lobby a member's cup seats its owner with his title, or takes the place of what he had", async () => {
  const { hub, pair, seats, offers } = await club("Anna");
  await post(hub, "/api/club/member", { name: "Jörg", title: "Präsident" });
  await pair({ name: "Rot", owner: "Jörg" }).switchOn();
  await pair({ name: "Blau", owner: "anna" }).switchOn();
  await pair({ name: "Ersatz", owner: "Jörg" }).switchOn();
  expect([seats(), hub.lobby.view.people[1].title, await offers()]).toEqual([
    ["Anna Blau", "Jörg Rot"],
    "Präsident",
    [],
  ]);
});

test("a cup that only lost the Wi-Fi does not undo what the host did, and one that is switched on later seats again", async () => {
  const { hub, pair, seats } = await club();
  const cup = pair({ name: "Rot", owner: "Anna" });
  await cup.switchOn();
  await post(hub, "/api/lobby/remove", { player: "Anna" });
  await cup.switchOff();
  await cup.switchOn();
  expect(seats()).toEqual([]);
  await cup.switchOff();
  const now = performance.now.bind(performance);
  const later = vi.spyOn(performance, "now").mockImplementation(() => now() + BACK_SOON_MS);
  onTestFinished(() => later.mockRestore());
  await cup.switchOn();
  expect(seats()).toEqual(["Anna Rot"]);
});

test("a cup that is lent to someone asks before it seats its owner, and nobody else is handed it", async () => {
  const { add, pair, seats, offers, answer } = await club();
  const cup = pair({ name: "Rot", owner: "Anna" });
  await add("Bert", { kind: "cup", cup: cup.id });
  await cup.switchOn();
  expect(await offers()).toEqual([{ cup: cup.id, owner: "Anna", seated: false }]);
  await answer(cup, false);
  await add("Cleo");
  await add("Anna");
  expect([seats(), await offers()]).toEqual([["Bert Rot", "Cleo virtual", "Anna Rot"], []]);
});

test("a cup without an owner offers itself to all who have no real one, and latecomers share it", async () => {
  const { hub, add, pair, seats, offers, answer } = await club("Anna", "Bert");
  await add("Cleo", { kind: "phone" });
  await pair({ name: "Rot", owner: "Dirk" }).switchOn();
  const cup = pair({ name: "Tisch" });
  await cup.switchOn();
  expect(await offers()).toEqual([{ cup: cup.id, takers: ["Anna", "Bert"] }]);
  await answer(cup, true);
  await add("Emil");
  expect(seats()).toEqual(["Anna Tisch", "Bert Tisch", "Cleo phone", "Dirk Rot", "Emil Tisch"]);
  await post(hub, "/api/cups/revoke", { id: cup.id });
  expect(seats()).toEqual(["Anna virtual", "Bert virtual", "Cleo phone", "Dirk Rot", "Emil virtual"]);
});

test("during an evening a cup only asks, for as long as it is on", async () => {
  const { hub, pair, seats, offers, answer } = await club("Anna", "Bert");
  await post(hub, "/api/evening/open");
  const [anna, cleo, dirk] = ["Anna", "Cleo", "Dirk"].map((owner) => pair({ name: `${owner}s`, owner }));
  for (const cup of [anna, cleo, dirk]) await cup.switchOn();
  await dirk.switchOff();
  expect([seats(), await offers()]).toEqual([
    ["Anna virtual", "Bert virtual"],
    [
      { cup: anna.id, owner: "Anna", seated: true },
      { cup: cleo.id, owner: "Cleo", seated: false },
    ],
  ]);
  for (const cup of [anna, cleo, cleo, dirk]) expect(await answer(cup, true)).toEqual({ status: 200 });
  expect([seats(), await offers()]).toEqual([["Anna Annas", "Bert virtual", "Cleo Cleos"], []]);
});

test("at a full table the owner is not seated, and the host learns why", async () => {
  const { hub, add, pair, answer } = await club();
  while ((await add(`Gast ${hub.lobby.view.people.length}`, { kind: "keypad" })).status === 200);
  const cup = pair({ owner: "Anna" });
  await cup.switchOn();
  expect(await answer(cup, true)).toMatchObject({ error: { code: "tableFull" } });
});
