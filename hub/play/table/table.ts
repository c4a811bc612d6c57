import { computed, type Signal, signal } from "@preact/signals-core";
import type { Keep } from "../../../shared/rules/position.ts";
import type { Refusal } from "../../../shared/rules/refusal.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import type { Language } from "../../../shared/words/language.ts";
import { refusalText } from "../../../shared/words/refusals.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { labelOf } from "../../api/person.ts";
import { type Problem, refuse } from "../../api/problems.ts";
import type { TableView } from "../../api/table.ts";
import type { OpenTable, TableEntry } from "../journal/entry.ts";
import type { Mending, SetAside, TableAction, TableEvent } from "./action.ts";
import { viewsOfPeople } from "./make-view.ts";
import { isMending, mend } from "./mending.ts";
import { type Move, makeMove } from "./move.ts";
import type { Permit } from "./permits.ts";
import { issuePermits, type Permits } from "./permits.ts";
import { personOf, playsLeather, startState, type TableState } from "./state.ts";
import { forward, lastDecision, type Timeline } from "./timeline.ts";

/** What a table needs of its evening. */
export interface Surroundings {
  readonly rules: Rules;
  readonly seed: string;
  /** Sets this evening's permits apart from any other's. */
  readonly tag: string;
  /** The number that the next entry will have. */
  nextEntry(): number;
  /** Returns once the entry is on the disk, or throws. */
  store(entry: TableEntry): void;
  /** The table's view has changed. */
  publish(table: Table, events: readonly TableEvent[]): void;
}

const MOVES: readonly string[] = ["shake", "throw", "typed", "slam", "lift", "stand"];
const UNDONE_SHOWN = 8;

/** A table after one of its entries. It is worked out before the entry is stored, and counts only after. */
interface Snapshot {
  readonly entry: number;
  readonly events: readonly TableEvent[];
  readonly timeline: Timeline;
  readonly permits: Permits;
  /** These outlast an undo. */
  readonly undone: TableView["undone"];
  readonly mended: number;
}

/** An undo is shown until its player moves again, or the round or half is over. */
function undoneAfter(before: Snapshot["undone"], entry: number, events: readonly TableEvent[], mover: string | null) {
  let undone = before.filter(({ player }) => player !== mover);
  for (const event of events) {
    // A correction that decides its round anew must still be seen.
    if (event.type === "round" || event.type === "half") undone = undone.filter((one) => one.entry === entry);
    if (event.type !== "undone") continue;
    undone = event.redone ? undone.slice(0, -1) : [...undone, { ...event, entry }].slice(-UNDONE_SHOWN);
  }
  return undone;
}

/** One table of an evening. Every change is judged, stored and only then published, before the next is looked at. */
export class Table {
  readonly place: number;
  readonly #snapshot: Signal<Snapshot>;
  readonly #view = computed(() => this.#viewOf(this.#snapshot.value));
  /** It outlasts an undo. */
  readonly #rolled = new Map<string, number>();
  /** By permit: the dice that are set aside and not yet shaken. */
  readonly #chosen = signal<ReadonlyMap<string, Keep>>(new Map());
  readonly #sealed = signal(false);

  constructor(
    readonly id: string,
    private readonly openedAt: number,
    opening: OpenTable,
    private readonly evening: Surroundings,
  ) {
    this.place = opening.place;
    const state = startState(evening.rules, opening);
    const permits = issuePermits(new Map(), state, {
      tag: `${evening.tag}.${openedAt}`,
      actor: null,
      withdrawAll: true,
    });
    const timeline = { state, standing: 0, steps: [], takenBack: [] };
    this.#snapshot = signal<Snapshot>({ entry: openedAt, events: [], timeline, permits, undone: [], mended: 0 });
  }

  /** It holds what lies under the cups. Only `view` may leave the hub. */
  get state(): TableState {
    return this.#snapshot.value.timeline.state;
  }

  get permits(): Permits {
    return this.#snapshot.value.permits;
  }

  get seed(): string {
    return this.evening.seed;
  }

  get view(): TableView {
    return this.#view.value;
  }

  /** Nothing has happened at it yet. */
  get isNew(): boolean {
    return this.#snapshot.value.entry === this.openedAt;
  }

  /** Once a tournament has drawn its players for a later table, nothing here can be taken back. */
  seal(): void {
    this.#sealed.value = true;
  }

  nextThrowNumber(player: string): number {
    return (this.#rolled.get(player) ?? 0) + 1;
  }

  /**
   * The one door for cups, phones, keypad, bots and the host. A move that was stored before is "done" again; one whose
   * permit is over is "stale", and changes nothing. A move against the rules throws `Refused`.
   */
  move(move: Move): "done" | "stale" {
    const permit = this.permits.get(move.player);
    if (!permit) throw refuse("unknownPlayer");
    if (move.permit !== permit.id) return move.permit === permit.spent ? "done" : "stale";
    if (playsLeather(this.state) && move.move !== "back") throw refuse("leatherTable");
    if (move.move === "keep") this.#choose(move.player, permit, move.keep);
    else makeMove(this, move, move.move);
    return "done";
  }

  /** For what needs no permit: seats, ceremonies, undo. Throws `Refused`. */
  act(action: TableAction | Mending): void {
    if (this.#sealed.value && isMending(action)) throw refuse("tableLeft");
    if (action.type === "undo" && this.view.undo && this.view.undo.target !== action.target)
      throw refuse("undoOvertaken");
    const snapshot = this.#judge(this.evening.nextEntry(), action);
    this.evening.store({ table: this.id, action, events: snapshot.events });
    this.#adopt(snapshot);
    this.evening.publish(this, snapshot.events);
  }

  /** Takes up a stored entry, after a restart, and gives its events as the rules judge them now. */
  restore(n: number, action: TableAction | Mending | SetAside): readonly TableEvent[] {
    if (action.type === "keep") {
      this.#setAside(action);
      return [];
    }
    this.#adopt(this.#judge(n, action));
    return this.#snapshot.value.events;
  }

  /** A refusal in words, with board members called by their titles. */
  refusal(why: Refusal | Problem): Refused {
    if (typeof why === "string") return refuse(why);
    const { rules } = this.evening;
    const call = (name: string) => labelOf(rules, personOf(this.state, name) ?? { name, title: null });
    const text = (language: Language) => refusalText({ language, rules, call }, why);
    return new Refused({ de: text("de"), en: text("en") }, why.rule, 409);
  }

  #judge(n: number, action: TableAction | Mending): Snapshot {
    const before = this.#snapshot.value;
    const advanced = isMending(action) ? mend(before.timeline, n, action) : forward(before.timeline, n, action);
    if (!advanced.ok) throw this.refusal(advanced.why);
    const { timeline, events } = advanced;
    const [first] = events;
    const retyped = first?.type === "undone" && first.what === "typing" ? first.player : null;
    const mover = "player" in action && MOVES.includes(action.type) ? action.player : null;
    const actor = mover ?? retyped;
    const occasion = { tag: `${this.evening.tag}.${n}`, actor, withdrawAll: isMending(action) && !retyped };
    const permits = issuePermits(before.permits, timeline.state, occasion);
    const undone = undoneAfter(before.undone, n, events, mover);
    return { entry: n, events, timeline, permits, undone, mended: isMending(action) ? n : before.mended };
  }

  #adopt(snapshot: Snapshot): void {
    this.#snapshot.value = snapshot;
    for (const event of snapshot.events) if (event.type === "rolled") this.#rolled.set(event.player, event.number);
  }

  #viewOf(snapshot: Snapshot): TableView {
    const { position, outcome, sightings, wig, fines, lostGames, lostHalves, showOdds } = snapshot.timeline.state;
    const past = this.#sealed.value ? { ...snapshot.timeline, steps: [], takenBack: [] } : snapshot.timeline;
    return {
      id: this.id,
      place: this.place,
      entry: snapshot.entry,
      position,
      people: viewsOfPeople(past, snapshot.permits, this.#chosen.value),
      outcome,
      sightings,
      undone: snapshot.undone,
      mended: snapshot.mended,
      undo: lastDecision(past),
      redo: past.takenBack.at(-1)?.decision ?? null,
      wig,
      fines,
      lostGames,
      lostHalves,
      showOdds,
      leather: playsLeather(past.state) ? "now" : past.state.leather ? "nextHalf" : "off",
    };
  }

  #choose(player: string, permit: Permit, keep: Keep | undefined): void {
    if (keep === undefined || !permit.moves.keeps.includes(keep) || this.#chosen.value.get(permit.id) === keep) return;
    const action = { type: "keep", player, keep } as const;
    this.evening.store({ table: this.id, action, events: [] });
    this.#setAside(action);
    this.evening.publish(this, []);
  }

  #setAside({ player, keep }: SetAside): void {
    const chosen = new Map<string, Keep>();
    for (const [name, { id }] of this.permits) {
      const theirs = name === player ? keep : this.#chosen.value.get(id);
      if (theirs) chosen.set(id, theirs);
    }
    this.#chosen.value = chosen;
  }
}
