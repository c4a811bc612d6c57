import { expect, onTestFinished, test, vi } from "vitest";
import { newPerson } from "../../../../hub/api/person.ts";
import { Unwritable } from "../../../../hub/files/disk-refusals.ts";
import { SealedWriter } from "../../../../hub/files/sealed-file.ts";
import type { Hub } from "../../../../hub/hub.ts";
import { readJournal } from "../../../../hub/play/journal/read.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { isUnderWay } from "../../../../shared/rules/progress.ts";
import { post, restart, testHub } from "../../../support/hub.ts";

const bot = (name: string, level = "strong") => newPerson(name, { kind: "bot", level });
const tableOf = (hub: Hub) => hub.evenings.current.tables[0];
const entriesOf = (hub: Hub) => readJournal(hub.evenings.sourceOf("0001").path).entries;
const open = (hub: Hub, people, rules = PRESETS.dementia, format = undefined) =>
  hub.evenings.open(rules).openTable({ id: "1", place: 1, people, format });

/** A hub at a real table's pace, on a clock that the test moves. */
async function slowHub() {
  const hub = await testHub({ pace: 1, seed: "1".repeat(64) });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  onTestFinished(() => vi.useRealTimers());
  return hub;
}

test.each(Object.values(PRESETS))("a newcomer plays a whole game of $extends alone against a bot", async (rules) => {
  const hub = await testHub({ rules });
  await post(hub, "/api/lobby/add", { name: "Neu", device: { kind: "phone" } });
  await post(hub, "/api/lobby/add", { name: "Robo", device: { kind: "bot", level: "strong" } });
  await post(hub, "/api/evening/open");
  const table = tableOf(hub);
  while (table.view.lostGames.length === 0) {
    const { permit, moves } = table.view.people[0];
    const move = moves.stand ? "stand" : moves.lift ? "lift" : "throw";
    if (permit && (moves.lift || moves.keeps.length > 0)) table.move({ player: "Neu", permit, move });
    else await new Promise((resolve) => hub.events.once("table", resolve));
  }
  const throws = entriesOf(hub).filter(({ action }) => action.type === "throw" && action.player === "Robo");
  expect(throws.length).toBeGreaterThan(1);
  expect(throws.map(({ action }) => action.cup)).toEqual(throws.map(() => null));
});

test("bots take a person's time, and show what they hold before they throw", async () => {
  const hub = await slowHub();
  const table = open(hub, [bot("A"), bot("B", "simple")], PRESETS.jule);
  vi.advanceTimersByTime(10 * 60_000);
  const entries = entriesOf(hub);
  expect(table.view.lostHalves.length).toBeGreaterThan(0);
  for (const [at, { action, at: time }] of entries.entries()) {
    const before = entries.slice(0, at).findLast((entry) => entry.action.player === action.player);
    if (before) expect(time - before.at).toBeGreaterThanOrEqual(1000);
    if (at > 0) expect(time - entries[at - 1].at).toBeLessThan(16_000);
    const isNew = action.type === "throw" && action.keep.includes("h") && before.action.type === "lift";
    // Only dice that were held through the last throw need not be set aside again.
    if (isNew)
      expect(
        entries
          .slice(0, at)
          .findLast((one) => one.action.type === "throw" && one.action.player === action.player)
          .action.keep.replaceAll("t", "h"),
      ).toBe(action.keep);
    if (before?.action.type === "keep") expect(action).toMatchObject({ type: "throw", keep: before.action.keep });
  }
});

test("after an undo a bot leaves the host time to take back more, and then plays on", async () => {
  const hub = await slowHub();
  const table = open(hub, [bot("A"), bot("B")]);
  vi.advanceTimersByTime(30_000);
  table.act({ type: "undo", target: table.view.undo.target });
  const { entry } = table.view;
  vi.advanceTimersByTime(5000);
  expect(table.view.entry).toBe(entry);
  vi.advanceTimersByTime(5000);
  expect(table.view.entry).toBeGreaterThan(entry);
});

test("bots play on after a restart, and a tournament's table plays to its end", async () => {
  const hub = await testHub({ features: [] });
  open(hub, [bot("A"), bot("B", "simple"), bot("C")], PRESETS.jule, { kind: "strikes", halves: 2 });
  const second = await restart({ ...hub, options: { ...hub.options, features: ["bots"] } });
  await new Promise((resolve) => second.events.on("table", ({ view }) => view.entry > 20 && resolve()));
  const third = await restart(second);
  await expect.poll(() => tableOf(third).view.position.round).toBeNull();
  expect(tableOf(third).view.lostHalves).toHaveLength(2);
});

test("a stand-in has the hub roll for a leather cup, and only while its player is away and wants one", async () => {
  const hub = await slowHub();
  const table = open(hub, [newPerson("Leder", { kind: "keypad" }), bot("B"), newPerson("C", { kind: "phone" })]);
  const actionsAfter = (change) => {
    table.act({ type: "seat", player: "Leder", change });
    vi.advanceTimersByTime(60_000);
    return entriesOf(hub).flatMap(({ action }) =>
      action.player === "Leder" && action.type !== "seat" ? [action] : [],
    );
  };
  expect(actionsAfter({ away: true })).toEqual([]);
  expect(actionsAfter({ away: false, standIn: true })).toEqual([]);
  table.act({ type: "seat", player: "Leder", change: { away: true } });
  expect(actionsAfter({ away: false })).toEqual([]);
  expect(actionsAfter({ away: true })).toMatchObject([{ type: "throw", number: 1, cup: null }]);
});

test("a stand-in finishes the throw that its player owes, and waits at a leather cup that is covered", async () => {
  const hub = await slowHub();
  const people = [
    newPerson("A", { kind: "cup", cup: "c1" }),
    newPerson("L", { kind: "keypad" }),
    newPerson("C", { kind: "phone" }),
  ];
  const table = open(hub, people);
  const move = (seat, rest) =>
    table.move({ player: people[seat].name, permit: table.view.people[seat].permit, ...rest });
  move(0, { move: "shake", cup: "c1" });
  move(1, { move: "throw", faces: null });
  move(2, { move: "throw" });
  for (const player of "AL") table.act({ type: "seat", player, change: { away: true, standIn: true } });
  vi.advanceTimersByTime(60_000);
  expect(table.view.position.round.turns.map(({ player, step }) => `${player} ${step}`)).toEqual([
    "A done",
    "L covered",
    "C covered",
  ]);
  expect(table.nextThrowNumber("A")).toBe(2);
});

test("when everyone has stepped away, bots finish the game and start no other", async () => {
  const hub = await slowHub();
  const table = open(hub, [newPerson("A", { kind: "phone" }), bot("B")]);
  vi.advanceTimersByTime(5000);
  table.act({ type: "seat", player: "A", change: { away: true, standIn: true } });
  vi.advanceTimersByTime(5 * 3600_000);
  expect([table.view.lostGames.length, isUnderWay(table.view.position)]).toEqual([1, false]);
  table.act({ type: "seat", player: "A", change: { away: false } });
  vi.advanceTimersByTime(10_000);
  expect(isUnderWay(table.view.position)).toBe(true);
});

test("a bot tries again when the journal could not be written, and stops when the evening closes", async () => {
  const hub = await slowHub();
  const table = open(hub, [bot("A"), newPerson("B", { kind: "phone" })]);
  const full = vi.spyOn(SealedWriter.prototype, "append").mockImplementation(() => {
    throw new Unwritable("tonight.jsonl", { code: "ENOSPC" });
  });
  vi.spyOn(hub.log, "error").mockImplementation(() => {});
  vi.advanceTimersByTime(5000);
  full.mockRestore();
  expect(table.view.entry).toBe(1);
  vi.advanceTimersByTime(2000);
  expect(table.view.entry).toBe(2);
  table.move({ player: "B", permit: table.view.people[1].permit, move: "throw" });
  hub.log.error.mockClear();
  hub.evenings.close();
  vi.advanceTimersByTime(60_000);
  expect(hub.log.error).not.toHaveBeenCalled();
});

test("bots wait while the video referee shows, and play on when it ends", async () => {
  const hub = await testHub({ features: ["records", "bots"] });
  open(hub, [bot("A"), bot("B")]);
  await expect.poll(() => tableOf(hub).view.outcome).not.toBeNull();
  await post(hub, "/api/replay/start");
  const { entry } = tableOf(hub).view;
  for (const step of [1, 2, 3]) expect(await post(hub, "/api/replay/step", { step })).toEqual({ status: 200 });
  expect(tableOf(hub).view.entry).toBe(entry);
  await post(hub, "/api/replay/end");
  await expect.poll(() => tableOf(hub).view.entry).toBeGreaterThan(entry);
});
