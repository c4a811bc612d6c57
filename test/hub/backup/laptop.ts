// The books of one laptop without its server and threads, so that a property test can run hundreds of merges.

import { dayOf } from "../../../hub/api/calendar.ts";
import { newPerson } from "../../../hub/api/person.ts";
import { backUp } from "../../../hub/backup/back-up.ts";
import { stageMerge, stageTakingBack } from "../../../hub/backup/merge/merge.ts";
import { stage, swap } from "../../../hub/backup/restore.ts";
import { ClubFile } from "../../../hub/books/club-file.ts";
import { COMMANDS } from "../../../hub/books/commands.ts";
import { BooksFolder } from "../../../hub/books/folder.ts";
import { QUESTIONS } from "../../../hub/books/questions.ts";
import { openRegistry } from "../../../hub/cups/registry.ts";
import { startByHand } from "../../../hub/features/by-hand/start.ts";
import { startMembers } from "../../../hub/features/members/start.ts";
import { startPrices } from "../../../hub/features/prices/start.ts";
import { parseInput } from "../../../hub/http/input.ts";
import { Evenings } from "../../../hub/play/evening/evenings.ts";
import { PlayEvents } from "../../../hub/play/events.ts";
import { Lobby } from "../../../hub/play/lobby/lobby.ts";
import { createLog } from "../../../hub/runtime/log.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { PHONE } from "../../support/table.ts";

export class Laptop {
  #routes: Map<string, (input: unknown) => unknown>;
  #folder: BooksFolder;
  evenings: Evenings;

  /** With a `zip` it begins as that club. */
  constructor(
    readonly data: string,
    private readonly now: () => number,
    zip?: Uint8Array,
  ) {
    if (zip) stage(data, zip);
    this.#start();
  }

  #start(): void {
    const { data, now } = this;
    swap(data);
    openRegistry(data);
    this.#folder = new BooksFolder(data);
    this.#routes = new Map();
    const events = new PlayEvents(createLog("error"));
    this.evenings = new Evenings({ data, events, now });
    const handed = {
      ...{ data, events, now, evenings: this.evenings, lobby: new Lobby(data), live: { channel() {} } },
      books: { club: new ClubFile(data), ask: this.ask, tell: this.ask, requireClub() {} },
      router: { post: (path, handle) => this.#routes.set(path, handle), get() {} },
    };
    startPrices(handed);
    startByHand(handed, startMembers(handed).addPlayers);
    this.#routes.set("/api/cash/enter", (entry) => this.ask("enter", entry));
    this.#routes.set("/api/cash/strike", (correction) => this.ask("strike", correction));
  }

  get history() {
    return this.#folder.read(dayOf(this.now())).history;
  }

  readonly ask = (name: string, input?: unknown) => {
    const today = dayOf(this.now());
    return (QUESTIONS[name] ?? COMMANDS[name])({ ...this.#folder.read(today), folder: this.#folder, today }, input);
  };

  async post(path: string, body: object) {
    return this.#routes.get(path)(parseInput(`POST ${path}`, body));
  }

  /** One game, which the first loses. Gives the evening's uid. */
  play(names: readonly string[]): string {
    const people = names.map((name) => newPerson(name, PHONE));
    const table = this.evenings.open(PRESETS.dementia).openTable({ id: "1", place: 1, people });
    const { uid } = this.evenings.current.header;
    for (let half = 0; half < 2; half++) table.act({ type: "concede", player: names[0] });
    this.evenings.close();
    this.ask("postBills");
    return uid;
  }

  backUp(): Uint8Array {
    return backUp(this.data, { withTonight: true, now: this.now() }).zip;
  }

  takeIn(zip: Uint8Array, answer = (question) => question.usual) {
    const answers = {};
    for (;;) {
      const report = stageMerge(this.data, zip, { answers, preview: false });
      if (report.done) this.#start();
      if (report.done || report.nothingNew) return report;
      const open = report.questions.find(({ id }) => !(id in answers));
      answers[open.id] = answer(open);
    }
  }

  takeBack(): void {
    stageTakingBack(this.data);
    this.#start();
  }

  /** All that the books' pages show. */
  get reports() {
    const { bills } = this.history;
    const { years, accounts } = this.ask("cash", {});
    return {
      accounts,
      years: years.map((year) => this.ask("report", year)),
      papers: bills.map(({ id }) => this.ask("newspaper", { id })),
      league: this.ask("league", { season: "all" }),
      chronicle: this.ask("chronicle", {}),
    };
  }
}
