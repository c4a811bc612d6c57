import { signal } from "@preact/signals-core";
import { refuse } from "../../api/problems.ts";
import type { TournamentPage } from "../../api/tournament.ts";
import type { Equipment } from "../../api/tournament-setup.ts";
import type { Registry } from "../../cups/registry.ts";
import type { Parts } from "../../parts.ts";
import type { History } from "../../play/evening/history.ts";
import { NextTournament } from "./next-tournament.ts";
import { notesIn, setupIn } from "./notes.ts";
import { planOf } from "./plan.ts";
import { closedPage } from "./results.ts";
import { Tournament } from "./tournament.ts";
import type { JOBS } from "./worker.ts";

function openPage({ evening, draws, view }: Tournament): TournamentPage {
  return { phase: "open", opened: evening.header.opened, draws, ...view };
}

/** The entry list before a tournament, the tournament while it runs, and its result after. */
export class Tournaments {
  readonly next: NextTournament;
  readonly #tournament = signal<Tournament>();
  /** The closed tournament that was asked for last. Its journal is long, and every phone asks for it. */
  #closed: { evening: string; page: Promise<TournamentPage> } | undefined;

  constructor(
    private readonly hub: Parts,
    private readonly registry: Registry,
  ) {
    this.next = new NextTournament(hub.data);
  }

  get current(): Tournament | undefined {
    return this.#tournament.value?.evening === this.hub.evenings.current ? this.#tournament.value : undefined;
  }

  /** Takes up the open evening if it is a tournament, and finishes whatever a restart or the disk cut short. */
  resume(): void {
    const evening = this.hub.evenings.current;
    if (evening?.view.kind !== "tournament") return;
    this.next.played(evening.view.id);
    const tournament = Tournament.resume(evening, this.next.setup);
    if (!this.current) this.#tournament.value = tournament;
  }

  running(): Tournament {
    this.resume();
    if (!this.current) throw refuse("noTournament");
    return this.current;
  }

  start(): Tournament {
    const { entrants, rules } = this.next.setup;
    if (entrants.length < 2) throw refuse("tooFewPlayers");
    this.hub.evenings.open(rules, "tournament");
    return this.running();
  }

  equip(place: number, wanted: Equipment): void {
    const equipment = wanted.kind === "cups" ? wanted : { ...wanted, cups: [] };
    const all = (this.current ?? this.next).setup.equipment;
    const elsewhere = Object.entries(all).flatMap(([other, { cups }]) => (Number(other) === place ? [] : cups));
    if (equipment.cups.some((cup) => !this.registry.get(cup))) throw refuse("unknownCup");
    if (equipment.cups.some((cup) => elsewhere.includes(cup))) throw refuse("cupElsewhere");
    if (this.current) this.current.equip(place, equipment);
    else this.next.change({ equipment: { ...all, [place]: equipment } });
  }

  /** Stores the result. Cups and phones are dealt out for one day, so the next tournament starts with leather. */
  close(history: History): void {
    this.resume();
    this.current?.keepResult();
    const notes = notesIn(history);
    if (notes.length === 0) return;
    this.next.change({ equipment: {} });
    this.next.respell(setupIn(notes).entrants);
  }

  /** How to get the page of an evening's tournament at any later time; without one, the open one's or the entry list's. */
  async pageOf(id: string | undefined): Promise<() => TournamentPage> {
    if (id === undefined) return () => (this.current ? openPage(this.current) : this.#entryPage());
    const { current } = this;
    if (current?.evening.view.id === id) {
      const { header } = current.evening;
      return () => (this.current === current ? openPage(current) : closedPage(header, current.view, current.draws));
    }
    if (this.#closed?.evening !== id) {
      const run = this.hub.workers.of<typeof JOBS>("tournament");
      this.#closed = { evening: id, page: this.hub.evenings.read(id, (source) => run("result", source)) };
      this.#closed.page.catch(() => (this.#closed = undefined));
    }
    const page = await this.#closed.page;
    return () => page;
  }

  #entryPage(): TournamentPage {
    const { setup, last } = this.next;
    return { phase: "entry", setup, plan: planOf(setup), last };
  }
}
