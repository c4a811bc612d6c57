// What the hub's work costs at the usual size and at ten times that, without the disk and the network.

import { newPerson } from "../../../hub/api/person.ts";
import { recordOf } from "../../../hub/features/records/export.ts";
import { makeLine } from "../../../hub/files/sealed-line.ts";
import { historyOf } from "../../../hub/play/evening/history.ts";
import { parseJournal } from "../../../hub/play/journal/read.ts";
import { offerFor } from "../../../hub/play/table/cup-offer.ts";
import { chooseMove } from "../../../shared/bots/choose.ts";
import { referee } from "../../../shared/record/referee.ts";
import { hasMove } from "../../../shared/rules/moves.ts";
import { eveningInMemory } from "../../support/table.ts";
import { median, timeMs } from "../rig/figures.ts";

const USUAL_ENTRIES = 4000;
const USUAL_PLAYERS = 6;
const MOVES = 600;
const RUNS = 5;

/** Only a tournament's final table seats sixty. */
function tableOf(players: number, format?: { kind: "knockout" }) {
  const journal = eveningInMemory();
  const people = Array.from({ length: players }, (_, seat) => newPerson(`P${seat}`, { kind: "cup", cup: `c${seat}` }));
  return { journal, table: journal.evening.openTable({ id: "1", place: 1, people, format }) };
}

/** As cups play: a throw is a shake and a slam. */
function playMove(table): void {
  const [player, { id: permit }] = [...table.permits].find(([, { moves }]) => hasMove(moves));
  const choice = chooseMove(table.state.position, player, "simple");
  if (choice.move !== "throw") {
    table.move({ ...choice, player, permit });
    return;
  }
  table.move({ ...choice, move: "shake", player, permit, noise: "0".repeat(16) });
  table.act({ type: "slam", player });
}

async function typicalMs(work: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run <= RUNS; run++) times.push(await timeMs(work));
  return median(times.slice(1));
}

async function eveningOf(size: number) {
  const { journal, table } = tableOf(USUAL_PLAYERS);
  while (journal.entries.length < size) playMove(table);
  const bytes = Buffer.from([journal.header, ...journal.entries].map(makeLine).join(""));
  const write = () => {
    const history = { ...historyOf(parseJournal("", bytes)), closed: true };
    return recordOf(history, history.tables[0]);
  };
  const record = write();
  if (!referee(record).verdict.verified) throw new Error("The record does not verify");
  return {
    restore: { size, ms: await typicalMs(() => eveningInMemory({}, parseJournal("", bytes).entries)) },
    export: { size, ms: await typicalMs(write) },
    referee: { size, ms: await typicalMs(() => referee(record)) },
  };
}

async function moveAmong(size: number) {
  const times = [];
  const { table } = tableOf(size, { kind: "knockout" });
  while (times.length < MOVES && table.state.position.round) {
    const move = () => {
      playMove(table);
      JSON.stringify(table.view);
      for (const { device } of table.state.people) offerFor(table, device.cup);
    };
    times.push(await timeMs(move));
  }
  return { size, ms: median(times) };
}

const [tenfold, usual] = [await eveningOf(10 * USUAL_ENTRIES), await eveningOf(USUAL_ENTRIES)];
const passes = [];
while (passes.length <= RUNS) passes.push([await moveAmong(10 * USUAL_PLAYERS), await moveAmong(USUAL_PLAYERS)]);
const [many, few] = passes.at(-1);
const growth = Object.keys(usual).map((key) => [key, { usual: usual[key], tenfold: tenfold[key] }]);
console.log(JSON.stringify({ ...Object.fromEntries(growth), players: { usual: few, tenfold: many } }));
