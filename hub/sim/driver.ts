import { type BotMove, chooseMove } from "../../shared/bots/choose.ts";
import { diceOf, type Turn } from "../../shared/rules/position.ts";
import { Refused } from "../../shared/words/refused.ts";
import { cupOf } from "../api/person.ts";
import type { PersonView, TableView } from "../api/table.ts";
import { SimulatedPlayer } from "./simulated-player.ts";
import { FULL_SPEED, type Timing } from "./timing.ts";
import type { VirtualCup } from "./virtual-cup.ts";

interface DriverOptions {
  /** The table as everyone sees it now; nothing while there is none. */
  view(): TableView | null | undefined;
  /** By id. Whoever sits at one of these is played, one move at a time. Other seats are waited for. */
  cups: ReadonlyMap<string, VirtualCup>;
  /** Asked between moves. */
  until(table: TableView): boolean;
  /** `FULL_SPEED` by default, which needs cups on a manual clock. */
  timing?: Timing;
  /** It fails if the table stands still for this long; a minute by default. */
  patienceMs?: number;
}

interface Move {
  readonly person: PersonView;
  readonly turn: Turn;
  readonly cup: VirtualCup;
  readonly intent: BotMove;
}

/** Long enough for the cup to resend an action twice. After that the player tries again. */
const ANSWER_STEPS = 120;

/** What a simulated player does next, if the table lets them do anything. They play as the simple bot does. */
export function intentOf({ position }: TableView, { name, moves, keep }: PersonView): BotMove | undefined {
  return moves.slam ? { move: "throw", keep } : chooseMove(position, name, "simple");
}

/** In playing order. Dark throws are left to the hub. */
function nextMove(table: TableView, cups: DriverOptions["cups"]): Move | undefined {
  for (const turn of table.position.round?.turns ?? []) {
    const person = table.people.find(({ name }) => name === turn.player);
    const cup = person?.hasCup && !person.away && turn.step !== "dark" ? cups.get(cupOf(person) ?? "") : undefined;
    const intent = person && cup && intentOf(table, person);
    if (person && cup && intent) return { person, turn, cup, intent };
  }
  return undefined;
}

async function make({ turn, cup, intent }: Move, timing: Timing, again: boolean): Promise<void> {
  const player = new SimulatedPlayer(cup, timing);
  if (intent.move === "lift" && again) await player.liftByButton();
  else if (intent.move !== "throw") await player[intent.move]();
  else if (turn.step !== "open" || (await player.setAside(diceOf(turn), intent.keep))) await player.throw();
}

/** Plays virtual cups as people would: by the table's view and the cups' lamps, through their sensors and buttons. */
export async function playTable(options: DriverOptions): Promise<TableView> {
  const { view, cups, until, timing = FULL_SPEED, patienceMs = 60_000 } = options;
  let moved = { entry: -1, atMs: performance.now() };
  let idleSteps = 0;
  let triedPermit = "";

  /** A throw is made when its slam is stored too. */
  function isMade({ person, intent }: Move): boolean {
    const now = view()?.people.find(({ name }) => name === person.name);
    return now !== undefined && now.permit !== person.permit && !(intent.move === "throw" && now.moves.slam);
  }

  for (;;) {
    const table = view();
    if (table && until(table)) return table;
    if (table && table.entry !== moved.entry) moved = { entry: table.entry, atMs: performance.now() };
    if (performance.now() - moved.atMs > patienceMs) {
      throw new Refused({
        de: `Die virtuellen Becher stecken fest: Seit Eintrag ${moved.entry} geschieht am Tisch nichts.`,
        en: `The virtual cups are stuck: the table has not moved since entry ${moved.entry}.`,
      });
    }
    if (!table || !nextMove(table, cups)) {
      await timing.wait(cups.values(), idleSteps++);
      continue;
    }
    idleSteps = 0;
    await timing.think(table);
    const after = view();
    const move = after && !until(after) && nextMove(after, cups);
    if (!move) continue;
    await make(move, timing, move.person.permit === triedPermit);
    triedPermit = move.person.permit;
    for (let steps = 0; steps < ANSWER_STEPS && !isMade(move); steps++) await timing.wait([move.cup], steps);
  }
}
