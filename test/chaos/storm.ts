// One evening in the worst pub: bad Wi-Fi, loose batteries, and a host who undoes throws while they are in the air.

import { EventEmitter, once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { cupOf } from "../../hub/api/person.ts";
import { withTemporaryHub } from "../../hub/cli/simulate/temporary-hub.ts";
import { readJournal } from "../../hub/play/journal/read.ts";
import { castOf } from "../../hub/sim/cast.ts";
import { playTable } from "../../hub/sim/driver.ts";
import { STEP_MS, type Timing } from "../../hub/sim/timing.ts";
import type { VirtualCup } from "../../hub/sim/virtual-cup.ts";
import { parseHouseRules } from "../../shared/rules/house-rules.ts";
import { hasMove } from "../../shared/rules/moves.ts";
import { Chance } from "./chance.ts";
import { Ledger } from "./ledger.ts";
import { Line } from "./line.ts";

const WEATHER = { dropped: 0.04, doubled: 0.04, delayed: 0.06 };
/** The mean time between two of each, in a cup's own time. */
const EVERY_MS = { cuts: 120_000, outages: 400_000, reboots: 300_000 };
const LONGEST_OUTAGE_MS = 12_000;
/** Of the actions that cups send. */
const UNDONE_SHARE = 0.015;
/** The network gets a turn this often during a gesture. */
const SLICE_MS = 240;

const HOUSE_RULES = [
  { extends: "dementia" },
  { extends: "jule" },
  { extends: "classic" },
  { extends: "dementia", mustUseLimit: true, heldStayOut: true, chips: 9 },
  { extends: "jule", laden: true, dark: true, turnSixes: true, standUnseen: true, holdOnlyOnes: true },
];

/** The timing of one cup, with its mishaps. `lull` is a wait that takes none of its time, which would cost CPU. */
function stormyTiming(cup: VirtualCup, line: Line, chance: Chance, counts, lull: () => unknown): Timing {
  let outageMs = 0;
  const befalls = (mishap, ms) => chance.of(ms / EVERY_MS[mishap]) && ++counts[mishap];

  function step(ms: number): Promise<void> {
    if (befalls("cuts", ms)) line.cut();
    if (befalls("outages", ms)) outageMs = chance.below(LONGEST_OUTAGE_MS);
    if (befalls("reboots", ms)) {
      cup.pullBattery();
      cup.powerOn();
    }
    cup.setWifi(outageMs <= 0);
    outageMs -= ms;
    line.advance(ms);
    cup.advance(ms);
    return nextTurn();
  }

  return {
    async pass(_, ms) {
      for (let left = ms; left > 0; left -= SLICE_MS) await step(Math.min(left, SLICE_MS));
    },
    async wait() {
      await lull();
      await step(STEP_MS);
    },
    think: () => step(STEP_MS),
  };
}

/** The seed chooses the rules, the table, the dice and the faults. Gives what was counted and what went wrong. */
export function stormyEvening(seed: number, games: number) {
  return withTemporaryHub(seed, async ({ hub, fleet }) => {
    const chance = new Chance(seed);
    const ledger = new Ledger();
    const counts = { games, throws: 0, cuts: 0, outages: 0, reboots: 0, undos: 0 };
    const players = chance.pick([2, 3, 4, 5, 6]);
    let over = false;

    async function undoAfter(turns: number): Promise<void> {
      await Promise.resolve();
      for (let turn = 0; turn < turns; turn++) await nextTurn();
      if (over || !table.view.undo) return;
      table.act({ type: "undo", target: table.view.undo.target });
      counts.undos++;
    }

    const lines = Array.from({ length: chance.pick([players, players, players - 1, 1]) }, () => {
      const line = new Line(chance, WEATHER, (way, message) => {
        ledger.watch(way, message);
        const isAction = way === "up" && message.t !== "beat";
        if (isAction && chance.of(UNDONE_SHARE)) void undoAfter(chance.pick([0, 0, 1, 2, 8]));
      });
      const id = fleet.pair(line.connect);
      line.tap(fleet.cups.get(id), hub.registry.get(id).key);
      return { line, id };
    });
    const { rules } = parseHouseRules(HOUSE_RULES[seed % HOUSE_RULES.length]);
    const people = castOf(players, [...fleet.cups.keys()]);
    const table = hub.evenings.open(rules).openTable({ id: "1", place: 1, people });

    const until = () => (over ||= table.view.lostGames.length >= games);
    const news = new EventEmitter();
    hub.events.on("table", () => news.emit("news"));
    // A table at which nobody may move has no news, and must still run out of patience.
    const nudge = setInterval(() => news.emit("news"), 10_000);
    const hands = lines.map(({ line, id }) => {
      const cup = fleet.cups.get(id);
      const isWanted = (person) => cupOf(person) === id && person.hasCup && hasMove(person.moves);
      const lull = () => until() || table.view.people.some(isWanted) || once(news, "news");
      const timing = stormyTiming(cup, line, chance, counts, lull);
      return playTable({ view: () => table.view, cups: new Map([[id, cup]]), until, timing, patienceMs: 300_000 });
    });
    const stuck: string[] = [];
    await Promise.all(hands).catch((error) => stuck.push(error.message));
    over = true;
    clearInterval(nudge);

    const unfinished = table.view.position.round;
    const journal = readJournal(hub.evenings.sourceOf(hub.evenings.close()).path);
    const crashes = [...fleet.cups.values()].flatMap(({ errors }) => errors.map((error) => `A cup threw ${error}`));
    const faults = [...stuck, ...crashes, ...ledger.faultsOfEvening(journal, unfinished)];
    counts.throws = ledger.acknowledged;
    for (const { line } of lines) addUp(counts, line.counts);
    return { counts, faults, journal, ledger, unfinished };
  });
}

export function addUp(total: Record<string, number>, more: Record<string, number>): void {
  for (const [name, count] of Object.entries(more)) total[name] = (total[name] ?? 0) + count;
}
