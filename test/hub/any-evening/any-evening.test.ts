// All commands in any order, with restarts, on a disk that can fail at any operation. RUNS=500 looks for longer.
// The cash book is written in a thread of its own, whose failing disk is in books/files.test.ts.

import fc from "fast-check";
import { expect, test } from "vitest";
import { CashBook } from "../../../hub/books/cash-book/cash-book.ts";
import { ofKind } from "../../../hub/books/cash-book/entry.ts";
import { checkStored } from "../../../hub/cli/doctor/stored.ts";
import { verdictOf } from "../../../hub/features/records/export.ts";
import { createLog } from "../../../hub/runtime/log.ts";
import { referee } from "../../../shared/index.ts";
import { turnOf } from "../../../shared/rules/position.ts";
import { TROUBLES, withFailingDisk } from "../../support/failing-disk.ts";
import { get, post, restart, tabOf, testHub, viewOf } from "../../support/hub.ts";
import { SEED } from "../../support/table.ts";
import type { Pick } from "./commands.ts";
import { COMMANDS, layTable } from "./commands.ts";

const RUNS = Number(process.env.RUNS ?? 12);
const SPARE_RUNS = 60;
const STEPS = 300;
/** So slow that the hub lifts no dark cup by itself. */
const PACE = 100_000;

const Step = fc.record({
  command: fc.oneof(...Object.entries(COMMANDS).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) }))),
  picks: fc.array(fc.nat(9999), { minLength: 12, maxLength: 12 }),
  restarts: fc.integer({ min: 0, max: 79 }).map((lot) => lot === 0),
  // A move takes two or three operations, and closing an evening some forty.
  disk: fc.option(fc.record({ trouble: fc.constantFrom(...TROUBLES), lot: fc.nat(999) }), { freq: 2 }),
});

const count = (names: readonly string[], name: string) => names.filter((one) => one === name).length;
const sum = (figures: readonly number[]) => figures.reduce((total, figure) => total + figure, 0);

/** Waits for what the hub does unasked: lifting typed dice, and finishing a draw that the disk cut short. */
async function settle(hub): Promise<void> {
  hub.tournaments.resume();
  const isDue = ({ view }) =>
    view.people.some(
      ({ name, device, moves, needsFaces }) =>
        device.kind === "keypad" &&
        (moves.slam || (moves.lift && !needsFaces && turnOf(view.position, name).step !== "dark")),
    );
  if (hub.evenings.current?.tables.some(isDue))
    await expect.poll(() => hub.evenings.current.tables.some(isDue), { interval: 2 }).toBe(false);
}

async function viewsOf(hub) {
  const channels = ["table?place=1", "table?place=2", "phone", "club", "tab", "tournament"];
  const { lobby, evening, lastEvening } = await viewOf(hub, "hub");
  return [lobby, evening, lastEvening, ...(await Promise.all(channels.map((channel) => viewOf(hub, channel))))];
}

async function restartAndCompare(hub) {
  await settle(hub);
  const before = await viewsOf(hub);
  const again = await restart(hub);
  expect(await viewsOf(again)).toEqual(before);
  return again;
}

/** The evening's records verify, and tab, chronicle and standings say what they say. */
async function checkClosed(hub, id: string): Promise<void> {
  const history = hub.evenings.history(id);
  const verdicts = new Map();
  for (const table of history.tables) {
    const record = await get(hub, `/api/evenings/${id}/record?table=${table.id}`);
    const judged = referee(record);
    expect(judged.error, record).toBeUndefined();
    expect(judged.verdict, record).toEqual(verdictOf(history, table));
    expect(judged.proof.proved + judged.proof.voided, record).toBe(table.rolls.length);
    verdicts.set(table.id, judged.verdict);
  }
  const all = (key: string) => [...verdicts.values()].flatMap((verdict) => verdict[key]);
  const { players } = await get(hub, `/api/chronicle?evening=${id}`);
  expect(sum(players.map(({ halvesLost }) => halvesLost))).toBe(all("halves").length);
  // The chronicle has a tournament's corrected spellings, and the records the first ones.
  const spelt = new Map(
    history.tables.flatMap(({ people }) => [...people.values()].map(({ name, shown }) => [name, shown ?? name])),
  );
  for (const { name: shown, halvesLost, gamesLost, bot } of players) {
    const [name] = [...spelt].find(([, corrected]) => corrected === shown);
    const lost = { half: count(all("halves"), name), game: count(all("games"), name) };
    expect({ half: halvesLost, game: gamesLost }).toEqual(lost);
    if (history.header.kind !== "club" || bot) continue;
    // Someone who came and went without playing has no row.
    const row = (await tabOf(hub, id)).rows.find((one) => one.name === name);
    expect(row?.counts ?? { half: 0, game: 0 }).toMatchObject(lost);
  }
  if (history.header.kind === "club") return;
  const strikes = [...verdicts].flatMap(([table, { halves }]) => (table.startsWith("stage") ? halves : []));
  const { standings, missed } = await viewOf(hub, `tournament?evening=${id}`);
  for (const { player, strikes: shown } of standings) {
    const given = missed.flatMap((one) => (one.player === player ? one.byStage : []));
    expect(shown).toBe(count(strikes, player) + sum(given));
  }
}

test(
  "whatever is asked and wherever the disk fails, a restart changes no view, every record verifies, and the books agree",
  async () => {
    const [succeeded, troubled] = [new Set(), new Set()];
    const steps = fc.array(Step, { minLength: STEPS, maxLength: STEPS });
    async function run(planned): Promise<void> {
      let hub = await testHub({ seed: SEED, pace: PACE, features: ["records", "chronicle"], log: createLog("silent") });
      await layTable(hub);
      const closed = [];
      for (const { command, picks, restarts, disk } of planned) {
        let picked = 0;
        const pick: Pick = (choices) => choices[picks[picked++ % picks.length] % choices.length];
        const request = await COMMANDS[command][1](hub, pick);
        if (!request) continue;
        const isMove = command === "move";
        // The hub's own lift follows typed dice at once, and is tried again only after a second.
        const fails = disk && (!isMove || (disk.lot < 60 && !request[1].faces)) && disk.lot < 500;
        const before = JSON.stringify([await tabOf(hub), hub.evenings.current?.tables.map(({ view }) => view)]);
        let answer: { status: number; id?: string; error?: { code: string } };
        const ask = async () => (answer = await post(hub, ...request));
        const at =
          disk?.lot % (["close", "open", "start"].includes(command) ? 45 : ["add", "draw"].includes(command) ? 8 : 3);
        const met = fails ? await withFailingDisk(hub.data, { trouble: disk.trouble, at }, ask) : !(await ask());

        expect(answer.error?.code, command).not.toBe("internal");
        if (answer.status === 200) succeeded.add(command);
        if (answer.status === 200 && command === "close") closed.push(answer.id);
        if (answer.status >= 500) {
          expect(met, JSON.stringify(answer)).toBe(true);
          troubled.add(command);
        }
        if (answer.status !== 200 && !met) {
          expect(JSON.stringify([await tabOf(hub), hub.evenings.current?.tables.map(({ view }) => view)])).toBe(before);
        }
        if (met && disk.trouble === "dead") {
          await withFailingDisk(hub.data, { trouble: "dead", at: 0 }, () => hub.evenings.stop());
          hub = await restart(hub);
          expect(hub.evenings.fault).toBeUndefined();
        } else if (restarts) hub = await restartAndCompare(hub);
        await settle(hub);
      }
      hub = await restartAndCompare(hub);
      if (hub.evenings.current) closed.push((await post(hub, "/api/evening/close")).id);
      expect(hub.evenings.closedIds()).toEqual(expect.arrayContaining(closed));
      expect(new Set(closed).size).toBe(closed.length);
      for (const id of hub.evenings.closedIds()) await checkClosed(hub, id);
      const { entries } = new CashBook(hub.data);
      const bills = ofKind(entries, "bill");
      const payments = ofKind(entries, "payment").filter(({ uid }) => !entries.some(({ target }) => target === uid));
      const cents = (entries) => sum(entries.map((entry) => entry.cents));
      expect(sum((await tabOf(hub))?.rows.map(({ due }) => due) ?? [])).toBe(
        cents(bills.flatMap(({ lines }) => lines)) - cents(payments),
      );
      await hub.stop();
      expect((await checkStored(hub.data)).filter(({ level }) => level !== "ok")).toEqual([]);
    }
    const untried = () => [
      ...Object.keys(COMMANDS).filter((command) => !succeeded.has(command)),
      ...["move", "close", "open"].filter((command) => !troubled.has(command)),
    ];
    // The seed fixes the commands, but not what the hub does between them. So it goes on until all have had their turn.
    for (const [index, planned] of fc.sample(fc.noBias(steps), RUNS + SPARE_RUNS).entries()) {
      if (index >= RUNS && untried().length === 0) break;
      await run(planned).catch((cause) => {
        throw new Error(`Run ${index + 1} of seed ${fc.readConfigureGlobal().seed} failed.`, { cause });
      });
    }
    expect(untried()).toEqual([]);
  },
  (RUNS + SPARE_RUNS) * 30_000,
);
