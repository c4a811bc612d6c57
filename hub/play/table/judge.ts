import type { GameEvent } from "../../../shared/rules/event.ts";
import { thrownCount } from "../../../shared/rules/keep.ts";
import { countLoss, isLoss, mayCorrect } from "../../../shared/rules/lost-halves.ts";
import { play, refusalAt } from "../../../shared/rules/play.ts";
import type { Action } from "../../../shared/rules/position.ts";
import type { Refusal } from "../../../shared/rules/refusal.ts";
import { LIMITS } from "../../api/limits.ts";
import type { Person } from "../../api/person.ts";
import type { Problem } from "../../api/problems.ts";
import type { TableAction, TableEvent } from "./action.ts";
import { reportFine, ruleAgain, setWig, watchWig } from "./ceremonies.ts";
import { type Cover, loads, peopleHere, personOf, seatedPeople, type TableState } from "./state.ts";

/** The next state, or the rule of the game that forbids it, or another problem. */
type Next = TableState | Refusal | Problem;

export type Judged =
  | { readonly ok: true; readonly state: TableState; readonly events: readonly TableEvent[] }
  | { readonly ok: false; readonly why: Refusal | Problem };

const isState = (next: Next): next is TableState => typeof next !== "string" && "position" in next;

/** Keeps what the screens show of the engine's events. */
function noteEvents(state: TableState, n: number, happened: readonly GameEvent[], events: TableEvent[]): TableState {
  let next = state;
  for (const event of happened) {
    events.push(event);
    if (event.type === "round" || event.type === "draw" || event.type === "half" || event.type === "game") {
      next = { ...next, outcome: { entry: n, events: happened }, sightings: [] };
    }
    if (event.type === "honecker" || event.type === "schockOut") {
      next = { ...next, sightings: [...next.sightings, { entry: n, event }] };
    }
    if (isLoss(event)) next = { ...next, lostHalves: countLoss([...next.lostHalves], event) };
    if (event.type === "seated") next = { ...next, sat: [...new Set(next.sat).add(event.player)] };
    if (event.type === "game") next = { ...next, lostGames: [...next.lostGames, event.loser] };
    if (event.type === "lustwurf") {
      const fined = reportFine(next, { id: n, player: event.player, offence: "lustwurf", reporter: null }, events);
      if (isState(fined)) next = fined;
    }
  }
  return next;
}

function playAll(state: TableState, n: number, actions: readonly Action[], events: TableEvent[]): Next {
  let next = state;
  for (const action of actions) {
    const played = play(next.position, action);
    if (!played.ok) return played.refusal;
    next = noteEvents({ ...next, position: played.position }, n, played.events, events);
  }
  return next;
}

function covering(state: TableState, cover: Cover): TableState {
  return { ...state, covers: [...state.covers.filter(({ player }) => player !== cover.player), cover] };
}

function withPerson(state: TableState, person: Person, events: TableEvent[]): TableState {
  events.push({ type: "person", person });
  const known = personOf(state, person.name);
  const people = known ? state.people.map((old) => (old === known ? person : old)) : [...state.people, person];
  return { ...state, people };
}

function apply(state: TableState, n: number, action: TableAction, events: TableEvent[]): Next {
  switch (action.type) {
    case "shake":
    case "throw": {
      const { player, keep, number, noise, cup } = action;
      events.push({ type: "rolled", player, number, noise, cup });
      const steps: Action[] = [{ type: "shake", player, keep, number }];
      if (action.type === "throw") steps.push({ type: "slam", player });
      return playAll(covering(state, { player, number, noise }), n, steps, events);
    }
    case "typed": {
      const { player, keep, faces } = action;
      if (faces && faces.length !== thrownCount(keep)) return refusalAt(state.position, "badDice", player);
      const steps: Action[] = [
        { type: "shake", player, keep },
        { type: "slam", player },
      ];
      return playAll(covering(state, { player, faces }), n, steps, events);
    }
    case "lift":
    case "call":
      return playAll(state, n, [action], events);
    case "slam":
    case "stand":
    case "concede":
      return playAll(state, n, [{ type: action.type, player: action.player }], events);
    case "leave": {
      const quit = state.position.round ? [...new Set([...state.quit, action.player])] : state.quit;
      return playAll({ ...state, quit }, n, [{ type: "leave", player: action.player }], events);
    }
    case "correct": {
      if (!mayCorrect(state.position, state.lostHalves, action)) return "noSuchStrike";
      if (!state.sat.includes(action.to)) return "unknownPlayer";
      const corrected = { ...action, type: "corrected" } as const;
      events.push(corrected);
      return { ...state, lostHalves: countLoss([...state.lostHalves], corrected) };
    }
    case "join":
    case "enter": {
      if (peopleHere(state).length >= LIMITS.playersAtTable) return "tableFull";
      const arrival: Action = { type: action.type, player: action.player, loads: false };
      const quit = state.quit.filter((player) => player !== action.player);
      return playAll(withPerson({ ...state, quit }, action.person, events), n, [arrival], events);
    }
    case "seat": {
      const person = personOf(state, action.player);
      return person ? withPerson(state, { ...person, ...action.change }, events) : "unknownPlayer";
    }
    case "wig":
      return setWig(state, action.ceremony, events);
    case "fine": {
      const { type: _, ...report } = action;
      return reportFine(state, { id: n, ...report }, events);
    }
    case "pardon":
    case "restore":
      return ruleAgain(state, action.fine, action.type === "pardon", events);
    case "odds":
      return { ...state, showOdds: action.on };
    case "leather":
      return { ...state, leather: action.on };
  }
}

/** Tells the engine who has a cup of their own now. */
function cupChanges(state: TableState): Action[] {
  const seated = seatedPeople(state);
  return seated
    .map((person) => ({ type: "cup" as const, player: person.name, loads: loads(person, seated) }))
    .filter((action, at) => action.loads !== state.position.seats[at]?.loads);
}

/** A table's one reducer: the rules of the game, and around them seats, covered dice and ceremonies. It is pure. */
export function judge(state: TableState, n: number, action: TableAction): Judged {
  const events: TableEvent[] = [];
  let next = apply(state, n, action, events);
  if (isState(next) && events.some(({ type }) => type !== "rolled")) next = playAll(next, n, cupChanges(next), events);
  return isState(next) ? { ok: true, state: watchWig(next, events), events } : { ok: false, why: next };
}
