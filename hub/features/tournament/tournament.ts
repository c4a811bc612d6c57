import { drawSeats } from "../../../shared/tournament/draw.ts";
import { finalOf, nextStep, remaining, ties } from "../../../shared/tournament/standings.ts";
import { LIMITS } from "../../api/limits.ts";
import { type Device, newPerson, type Person } from "../../api/person.ts";
import { refuse } from "../../api/problems.ts";
import type { DrawnSeats, TournamentView } from "../../api/tournament.ts";
import { type Equipment, LEATHER, type Setup } from "../../api/tournament-setup.ts";
import { entryTerms } from "../../domain/late-entry.ts";
import type { Named } from "../../domain/names.ts";
import { findNamed, parseName } from "../../domain/names.ts";
import type { Evening } from "../../play/evening/evening.ts";
import { peopleHere, personOf } from "../../play/table/state.ts";
import type { Table } from "../../play/table/table.ts";
import type { Note } from "./notes.ts";
import { drawsIn, entriesIn, setupIn, TOPIC } from "./notes.ts";
import { tablesFor } from "./plan.ts";
import { playedLive } from "./played.ts";
import { tally } from "./score.ts";

/** Both spellings of a corrected name are taken. */
const spellings = (entrants: Setup["entrants"]): Named[] =>
  entrants.flatMap(({ name, title, shown }) => [name, ...(shown ? [shown] : [])].map((one) => ({ name: one, title })));

function deviceAt({ kind, cups }: Equipment, seat: number): Device {
  const cup = cups[seat % cups.length];
  if (kind === "cups" && cup !== undefined) return { kind: "cup", cup };
  return { kind: kind === "phones" ? "phone" : "keypad" };
}

/** A thin layer over an evening's tables: it draws them and adds up their Striche. Its only state is in the journal. */
export class Tournament {
  private constructor(readonly evening: Evening) {}

  /** Also finishes what a hub that died was in the middle of. `setup` is needed only if none is stored yet. */
  static resume(evening: Evening, setup: Setup): Tournament {
    const tournament = new Tournament(evening);
    if (tournament.#notes.length === 0) tournament.#note({ type: "start", setup });
    if (tournament.draws.length === 0) tournament.drawNext();
    tournament.openTables();
    return tournament;
  }

  get setup(): Setup {
    return { ...setupIn(this.#notes), rules: this.evening.header.rules };
  }

  get view(): TournamentView {
    return this.#tally.view;
  }

  get draws(): DrawnSeats[] {
    return drawsIn(this.#notes);
  }

  /** The next stage, or a final table for each tie that has none. */
  drawNext(): void {
    const { scores } = this.#tally;
    const step = nextStep(scores);
    if (step === "stage") {
      const players = remaining(scores);
      const places = Array.from({ length: tablesFor(players.length, this.setup.tables) }, (_, at) => at + 1);
      this.#draw(players, places, false);
    } else if (step === "finals") {
      const tables = scores.finals;
      const busy = ties(scores)
        .flatMap((tie) => finalOf(tables, tie) ?? [])
        .filter(({ finished }) => !finished);
      const places = [1, 2, 3].filter((place) => !busy.some((table) => table.place === place));
      for (const tie of ties(scores).filter((group) => !finalOf(tables, group)))
        this.#draw(tie.players, places.splice(0, 1), true);
    } else {
      throw refuse("nothingToDraw");
    }
    this.openTables();
  }

  /** Opens the drawn tables that do not stand yet, and seats the latecomers who have no chair yet. */
  openTables(): void {
    const { setup } = this;
    for (const { final, tables } of this.draws) {
      for (const { id, place, players } of tables.filter((table) => !this.evening.table(table.id))) {
        const equipment = setup.equipment[place] ?? LEATHER;
        const people = players.map((name, seat) => this.#personFor(name, deviceAt(equipment, seat)));
        const halves = players.length * setup.strikesEach;
        const format = final ? ({ kind: "knockout" } as const) : ({ kind: "strikes", halves } as const);
        this.evening.openTable({ id, place, people, format });
      }
    }
    for (const { entrant, seat } of entriesIn(this.#notes)) {
      const table = seat && this.evening.table(seat.table);
      if (!seat || !table?.state.position.round) continue;
      if (table.view.entry > seat.after && personOf(table.state, entrant.name)) continue;
      const device = deviceAt(setup.equipment[table.place] ?? LEATHER, peopleHere(table.state).length);
      table.act({ type: "enter", player: entrant.name, person: this.#personFor(entrant.name, device) });
    }
  }

  /** Enters a latecomer, or brings back someone who withdrew. `stated` is what the organiser was told that it costs. */
  enter(typed: string, members: readonly Named[], stated?: number): string {
    const { scores, view } = this.#tally;
    const { entrants } = view.setup;
    const out = entrants.filter(({ name }) => !remaining(scores).includes(name));
    const back = out.find((entrant) => findNamed(spellings([entrant]), typed));
    if (!back && entrants.length >= LIMITS.entrants) throw refuse("tooManyEntrants");
    const name = back?.name ?? parseName(typed, spellings(entrants), members);
    const terms = entryTerms(view, name);
    if (!terms) throw refuse("nothingLeftToPlay");
    if (stated !== undefined && stated !== terms.strikes) throw refuse("undoOvertaken");
    const table = terms.table && this.evening.table(terms.table.id);
    const left = view.stages
      .flatMap(({ tables }) => tables)
      .filter(({ quit, gone }) => [...quit, ...gone].includes(name));
    this.#note({
      type: "entry",
      entrant: back ?? { name, title: findNamed(members, name)?.title ?? null },
      byStage: terms.byStage,
      forgiven: left.map(({ id }) => id).filter((id) => id !== table?.id),
      seat: table ? { table: table.id, after: table.view.entry } : null,
    });
    this.openTables();
    return name;
  }

  withdraw(player: string): void {
    const table = this.tableOf(player);
    const isSeated = table && peopleHere(table.state).some(({ name }) => name === player);
    const waits = entriesIn(this.#notes).findLast(({ entrant }) => entrant.name === player)?.seat === null;
    if (!isSeated && waits && remaining(this.#tally.scores).includes(player)) this.#note({ type: "noEntry", player });
    else if (table) table.act({ type: "leave", player });
    else throw refuse("unknownPlayer");
  }

  /** Tickets and lots are made from the first spelling, so only what is shown changes. */
  rename(player: string, typed: string): void {
    const { entrants } = this.setup;
    if (!entrants.some(({ name }) => name === player)) throw refuse("unknownPlayer");
    const shown = parseName(typed, spellings(entrants.filter(({ name }) => name !== player)));
    this.#note({ type: "rename", player, shown });
    for (const table of this.evening.allTables) {
      if (personOf(table.state, player)) table.act({ type: "seat", player, change: { shown } });
    }
  }

  /** Adds stages, or drops those that are not drawn yet. */
  planStages(stages: number): void {
    if (stages === this.setup.stages) return;
    if (stages < this.draws.length || this.draws.some(({ final }) => final)) throw refuse("stageDrawn");
    this.#note({ type: "stages", stages });
  }

  /** Changes how a place plays: at once, and in the stages to come. */
  equip(place: number, equipment: Equipment): void {
    this.#note({ type: "equipment", place, equipment });
    const table = this.evening.tableAt(place);
    if (!table?.state.position.round) return;
    for (const [seat, { name }] of peopleHere(table.state).entries()) {
      table.act({ type: "seat", player: name, change: { device: deviceAt(equipment, seat) } });
    }
  }

  /** The table at which a player sat last. */
  tableOf(player: string): Table | undefined {
    return this.evening.allTables.findLast((table) => personOf(table.state, player));
  }

  keepResult(): void {
    this.#note({ type: "result", view: this.view });
  }

  get #notes(): readonly Note[] {
    return this.evening.notes(TOPIC) as readonly Note[];
  }

  get #tally() {
    return tally(playedLive(this.evening), this.#notes);
  }

  #note(note: Note): void {
    this.evening.note(TOPIC, note);
  }

  #draw(players: readonly string[], places: readonly number[], final: boolean): void {
    const number = this.draws.length + 1;
    const seats = drawSeats(this.evening.header.seed, number, players, places.length);
    const tables = places.map((place, at) => ({
      id: `${final ? "final" : "stage"}${number}-${place}`,
      place,
      players: seats[at] ?? [],
    }));
    this.#note({ type: "draw", number, final, tables });
  }

  /** A phone stays with its player; cups stay with their table. */
  #personFor(name: string, device: Device): Person {
    const table = this.tableOf(name);
    const before = table && personOf(table.state, name);
    const entrant = this.setup.entrants.find((one) => one.name === name);
    return { ...newPerson(name, device), ...entrant, phone: before?.phone ?? null };
  }
}
