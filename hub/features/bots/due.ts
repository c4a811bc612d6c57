// Which bots have a move, and how long a person would take over it. It reads only the view that every screen gets.

import { chooseMove } from "../../../shared/bots/choose.ts";
import { turnOf } from "../../../shared/rules/position.ts";
import { MOMENT_MS } from "../../api/pace.ts";
import { isHuman } from "../../api/person.ts";
import type { PersonView, TableView } from "../../api/table.ts";
import type { Move } from "../../play/table/move.ts";

const THINK_MS = 1700;
export const SHAKE_MS = 1100;
const LIFT_MS = 1200;
/** Before a round's first throw, so that the table can take in the last verdict. */
const VERDICT_MS = 3500;
/** Between bots that load at the same time. */
const STAGGER_MS = 300;
/** Time for the host to take back more, before a bot throws again what was just undone. */
const AFTER_UNDO_MS = 6000;

function levelOf({ device, away, standIn }: PersonView) {
  return device.kind === "bot" ? device.level : away && standIn ? "strong" : undefined;
}

export interface Due {
  readonly person: PersonView;
  readonly afterMs: number;
}

/** A lost half and a lost game have their moments on the display. */
function takingIn({ outcome }: TableView): number {
  const lost = new Set(outcome?.events.map(({ type }) => type).filter((type) => type === "half" || type === "game"));
  return VERDICT_MS + lost.size * MOMENT_MS;
}

function pauseOf(view: TableView, person: PersonView, place: number): number {
  if (view.undone.at(-1)?.entry === view.entry) return AFTER_UNDO_MS;
  const step = turnOf(view.position, person.name)?.step;
  if (step === "open") return THINK_MS;
  const together = view.position.round?.kind !== "regular" || view.outcome?.entry === view.entry;
  const pause = (step === "covered" ? LIFT_MS : SHAKE_MS) + (together ? place * STAGGER_MS : 0);
  return pause + (view.outcome?.entry === view.entry ? takingIn(view) : 0);
}

/** The hub lifts dark throws for everyone, and only a person can look under a leather cup. */
export function dueBots(view: TableView): Due[] {
  return view.people
    .filter((person) => levelOf(person) !== undefined)
    .filter(({ name, moves, needsFaces }) => {
      const mayLift = moves.lift && !needsFaces && turnOf(view.position, name)?.step !== "dark";
      return mayLift || moves.slam || moves.keeps.length > 0;
    })
    .map((person, place) => ({ person, afterMs: pauseOf(view, person, place) }));
}

/** True when the table's people have all left or stepped away. A table that only ever had bots is not deserted. */
export function isDeserted({ people, position }: TableView): boolean {
  const persons = people.filter(isHuman);
  const here = [...position.seats, ...position.waiting].map(({ name }) => name);
  return persons.length > 0 && persons.every(({ name, away }) => away || !here.includes(name));
}

/** Like a person, a bot first sets its dice aside, and then throws. */
export function botMove(view: TableView, person: PersonView): Move | undefined {
  const level = levelOf(person);
  const chosen = level && chooseMove(view.position, person.name, level);
  if (!chosen) return undefined;
  const move = { ...chosen, player: person.name, permit: person.permit };
  return move.move === "throw" && move.keep !== person.keep ? { ...move, move: "keep" } : move;
}
