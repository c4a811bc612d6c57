// Random years of a club beside a notebook. RUNS=200 looks for longer.

import { cpSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { DAY_MS, dayOf } from "../../../hub/api/calendar.ts";
import { backUp } from "../../../hub/backup/back-up.ts";
import { stage } from "../../../hub/backup/restore.ts";
import { COMMANDS as BOOKS_COMMANDS } from "../../../hub/books/commands.ts";
import { BooksFolder } from "../../../hub/books/folder.ts";
import { QUESTIONS } from "../../../hub/books/questions.ts";
import { checkStored } from "../../../hub/cli/doctor/stored.ts";
import { contentOf, scratch } from "../../support/folders.ts";
import { get, post, restart, tabOf, viewOf } from "../../support/hub.ts";
import { clubHub, open } from "./books.ts";
import { ABSENCE_CENTS, Notebook, rootOf } from "./notebook.ts";

afterEach(() => void vi.useRealTimers());

const byName = (rows, ...keys) => Object.fromEntries(rows.map((row) => [row.name, keys.map((key) => row[key])]));
const owing = (accounts) =>
  byName(
    accounts.filter(({ debt, rounds }) => debt || rounds),
    "debt",
    "rounds",
  );
const problemsIn = async (data) => (await checkStored(data)).filter(({ level }) => level === "problem");

/** The books of a folder on which no hub runs. */
function booksIn(data) {
  const folder = new BooksFolder(data);
  return { ...folder.read(), folder, today: dayOf(Date.now()) };
}

/** Every figure of the books, or that there are none. */
function figuresIn(data) {
  try {
    const books = booksIn(data);
    const { loss: _, ...cash } = QUESTIONS.cash(books, { page: 0 });
    const { players } = QUESTIONS.chronicle(books, {});
    return JSON.stringify([cash, players, QUESTIONS.league(books, { season: "all" }).rows]);
  } catch {
    return "none";
  }
}

/** What each kind books, for an amount that is also a number of rounds. */
const KINDS = {
  payment: (cents, bank) => [{ cents, bank }, { debt: -cents, [bank ? "bank" : "box"]: cents }, "one"],
  charge: (cents) => [{ cents, rounds: cents % 2 }, { debt: cents, rounds: cents % 2 }, "one"],
  dues: (cents) => [{ cents }, { debt: cents }, "all"],
  income: (cents, bank) => [{ cents, bank }, { [bank ? "bank" : "box"]: cents }],
  expense: (cents, bank) => [{ cents, bank }, { [bank ? "bank" : "box"]: -cents }],
  deposit: (cents) => [{ cents }, { box: -cents, bank: cents }],
  opening: (cents) => [{ cents: -cents }, { debt: -cents }, "one"],
  count: (cents) => [{ cents }, {}],
  drinks: () => [{ rounds: 1 }, { rounds: -1 }, "one"],
};

class Club {
  hub;
  readonly book = new Notebook();
  /** The folder as it was at some earlier steps. */
  readonly earlier = [];
  #sheets = 0;
  #names = 0;

  get tonight() {
    return this.book.evenings.find(({ open }) => open);
  }

  async ask(path, body = {}) {
    const answer = await post(this.hub, path, body);
    expect(answer, `${path} ${JSON.stringify(body)}`).toMatchObject({ status: 200 });
    return answer;
  }

  async refuses(code, path, body) {
    expect((await post(this.hub, path, body)).error?.code, path).toBe(code);
  }

  daysAgo = (days) => dayOf(Date.now() - days * DAY_MS);
  newName = () => `Name ${String.fromCharCode(65 + (this.#names % 26))}${this.#names++}`;

  async whileStopped(work) {
    await this.hub.stop();
    work(this.hub.data);
    this.hub = await restart(this.hub);
  }

  async closeEvening() {
    const { tonight, book } = this;
    const absent = tonight.losers.length > 0 ? book.members : [];
    const there = tonight.players.map(rootOf);
    await this.ask("/api/evening/close");
    Object.assign(tonight, { open: false, price: book.price, absent: absent.filter((root) => !there.includes(root)) });
    // A retired person who plays again is a guest.
    for (const root of there) if (root.retired) Object.assign(root, { retired: false, guest: true });
  }

  /** Each gives false where it has nothing to do. */
  readonly commands = {
    wait: (pick) => void vi.setSystemTime(Date.now() + pick([1, 6, 30, 200]) * DAY_MS),

    evening: async (pick) => {
      if (this.tonight) await this.closeEvening();
      vi.setSystemTime(Date.now() + pick([0, 7, 7, 60]) * DAY_MS);
      const players = this.book.people.filter((_, at) => at < 2 || pick([true, false]));
      const { table } = await open(this.hub, ...players.map(({ name }) => name));
      const evening = { id: this.hub.evenings.current.header.id, day: this.daysAgo(0), typed: this.book.next() };
      const losers = Array.from({ length: pick([0, 1, 2, 3]) }, () => pick(players));
      for (const { name } of [...losers, players[0]])
        for (const _ of [1, 2]) table.act({ type: "concede", player: name });
      for (const _ of [1, 2]) table.act({ type: "undo", target: table.view.undo.target });
      this.book.evenings.push({ ...evening, players, losers, absent: [], open: true });
    },

    close: () => !!this.tonight && this.closeEvening(),

    /** The hub dies between closing the journal and posting the bill. */
    crash: async () => {
      if (!this.tonight) return false;
      await this.hub.books.ask("imports");
      const before = contentOf(this.hub.data);
      await this.closeEvening();
      await this.whileStopped((data) => {
        for (const name of ["cash.jsonl", "bookmark.json"])
          name in before ? writeFileSync(join(data, name), before[name]) : rmSync(join(data, name));
      });
    },

    enter: async (pick) => {
      const { book } = this;
      const kind = pick(Object.keys(KINDS));
      const [typed, effect, whose] = KINDS[kind](pick([1, 50, 333, 5000]), pick([false, false, true]));
      const person = pick(book.people);
      const day = this.daysAgo(pick([0, 0, 0, 3, 7, 90, 400]));
      const entry = { id: `sent ${book.next()}`, kind, day, ...typed, ...(whose === "one" && { name: person.name }) };
      if (kind === "drinks" && book.total("rounds", ({ root }) => root === rootOf(person)) < 1)
        return this.refuses("noRoundDue", "/api/cash/enter", entry);
      if (whose === "all" && book.members.length === 0) return false;
      await this.refuses("noDay", "/api/cash/enter", { ...entry, day: "2062-01-01" });
      const { id } = await this.ask("/api/cash/enter", entry);
      expect((await this.ask("/api/cash/enter", entry)).id).toBe(id);
      await this.refuses("sentBefore", "/api/cash/enter", { ...entry, cents: 7 });
      const people = { one: [person], all: book.members }[whose] ?? [];
      book.entries.push({ id, kind, day, typed: book.next(), people, ...effect });
    },

    pay: async (pick) => {
      const { book } = this;
      const evening = pick(book.evenings);
      if (!evening) return false;
      const { rows } = await tabOf(this.hub, evening.id);
      // What is paid under a merged name goes with that name's card, which the notebook cannot see on a tab.
      const alone = book.roots.filter((root) => !book.people.some(({ into }) => into === root));
      const root = pick(alone.filter((one) => book.due(one, evening) > 0));
      const row = rows.find(({ shown }) => shown === root?.name);
      if (!row) return false;
      const cents = book.due(root, evening);
      await this.ask("/api/club/paid", { evening: evening.id, name: row.shown, paid: true });
      const { id } = (await tabOf(this.hub, evening.id)).rows.find(({ shown }) => shown === root.name).payments.at(-1);
      const payment = { id, kind: "payment", people: [root], debt: -cents, box: cents, tab: evening };
      book.entries.push({ ...payment, day: this.daysAgo(0), typed: book.next() });
    },

    strike: async (pick) => {
      const target = pick(pick([this.book.entries, this.book.evenings.filter(({ open }) => !open)]));
      if (!target) return false;
      target.struck = !target.struck;
      await this.ask("/api/cash/strike", { target: target.id, struck: target.struck });
    },

    date: async (pick) => {
      const evening = pick(this.book.evenings);
      if (!evening) return false;
      evening.day = this.daysAgo(pick([0, 7, 30, 370]));
      await this.ask(`/api/evenings/${evening.id}/date`, { day: evening.day });
    },

    price: (pick) => {
      this.book.price = pick([0, 100, 250]);
      return this.ask("/api/club/prices", { game: this.book.price });
    },

    add: async (pick) => {
      await this.refuses("nameTaken", "/api/club/member/add", { name: pick(this.book.people).name });
      const person = { name: this.newName(), guest: pick([true, false]) };
      await this.ask("/api/club/member/add", person);
      this.book.people.push(person);
    },

    rename: async (pick) => {
      const [person, to] = [pick(this.book.roots), this.newName()];
      await this.ask("/api/club/rename", { name: person.name, to });
      expect((await viewOf(this.hub, `statement?name=${person.name}`)).name).toBe(to);
      person.name = to;
    },

    merge: async (pick) => {
      const [one, other] = [pick(this.book.roots), pick(this.book.roots)];
      if (one === other) return false;
      await this.ask("/api/club/merge", { name: one.name, into: other.name });
      Object.assign(other, { retired: other.retired && one.retired });
      one.into = other;
    },

    split: async (pick) => {
      const person = pick(this.book.people.filter(({ into }) => into));
      if (!person) return false;
      await this.ask("/api/club/split", { name: person.name });
      person.into = undefined;
    },

    retire: async (pick) => {
      const person = pick(this.book.roots.filter((root) => !this.book.people.some(({ into }) => into === root)));
      if (!person) return false;
      await this.ask("/api/club/remove", { name: person.name });
      person.retired = true;
    },

    import: async (pick) => {
      const day = `${pick([2019, 2020])}-${String(1 + (++this.#sheets % 12)).padStart(2, "0")}-${10 + Math.floor(this.#sheets / 12)}`;
      const [games, lost] = pick([
        [4, 1],
        [4, 3],
        [null, 2],
        [4, null],
      ]);
      const person = pick(this.book.people);
      const content = btoa(`date,name,games,lost\n${day},${person.name},${games ?? "?"},${lost ?? "?"}`);
      await this.ask("/api/imports", { file: "old.csv", content });
      this.book.imports.push({ takenBack: false, results: [{ day, person, games, lost }] });
    },

    takeBack: async (pick) => {
      const known = pick(this.book.imports);
      if (!known) return false;
      known.takenBack = !known.takenBack;
      await this.ask("/api/imports/take-back", {
        id: this.book.imports.indexOf(known) + 1,
        takenBack: known.takenBack,
      });
    },

    /** A synced folder brings an entry from another laptop. */
    elsewhere: async () => {
      await this.hub.books.ask("imports");
      const other = scratch();
      cpSync(this.hub.data, other, { recursive: true });
      const id = BOOKS_COMMANDS.enter(booksIn(other), {
        kind: "income",
        cents: 7000,
        rounds: 0,
        bank: false,
        text: "",
      });
      cpSync(join(other, "cash.jsonl"), join(this.hub.data, "cash.jsonl"));
      this.book.entries.push({
        id,
        kind: "income",
        day: this.daysAgo(0),
        typed: this.book.next(),
        people: [],
        box: 7000,
      });
      const own = await this.ask("/api/cash/enter", { kind: "income", cents: 100 });
      this.book.entries.push({ ...this.book.entries.at(-1), id: own.id, typed: this.book.next(), box: 100 });
    },

    restart: () => this.whileStopped((data) => rmSync(join(data, "chronicle"), { recursive: true, force: true })),

    restore: () => this.whileStopped((data) => stage(data, backUp(data, { withTonight: true, now: Date.now() }).zip)),

    loseJournal: async (pick) => {
      const evening = pick(this.book.evenings.filter(({ open }) => !open));
      if (!evening) return false;
      const path = join(this.hub.data, "evenings", `${evening.id}.jsonl`);
      await this.hub.books.ask("imports");
      renameSync(path, `${path}.away`);
      expect(owing((await viewOf(this.hub, "cash")).accounts)).toEqual(owing(this.book.accounts()));
      renameSync(`${path}.away`, path);
    },

    /** In a copy of the folder one file is lost, spoilt or old. The doctor notices, or else no figure has changed. */
    mishap: async (pick) => {
      await this.hub.books.ask("imports");
      const [copy, files] = [scratch(), contentOf(this.hub.data)];
      cpSync(this.hub.data, copy, { recursive: true, filter: (path) => !path.includes("before-restore") });
      const figures = figuresIn(copy);
      const names = Object.keys(files).filter((name) => /^(cash|club|bookmark|evenings|tonight)/.test(name));
      const older = pick(this.earlier) ?? {};
      for (const name of names) {
        const [path, text] = [join(copy, name), files[name]];
        const at = Math.floor(text.length * pick([0.2, 0.5, 0.9]));
        const flipped = `${text.slice(0, at)}${String.fromCharCode(text.charCodeAt(at) ^ 1)}${text.slice(at + 1)}`;
        // The open journal cannot be told from one that was not played further, and club.json may be edited by hand.
        const spoilt = pick([
          undefined,
          ...(name === "tonight.jsonl" ? [] : [text.replace(/[^\n]*\n$/, ""), older[name]]),
          ...(name.endsWith(".jsonl") ? [flipped] : []),
        ]);
        spoilt === undefined ? rmSync(path) : writeFileSync(path, spoilt);
        rmSync(join(copy, "chronicle"), { recursive: true, force: true });
        if (figuresIn(copy) !== figures) expect(await problemsIn(copy), `${name}: ${spoilt}`).not.toEqual([]);
        writeFileSync(path, text);
      }
      this.earlier.push(files);
    },
  };

  async compare(pick) {
    const { hub, book } = this;
    const cash = await viewOf(hub, "cash");
    expect([cash.box, cash.bank, cash.loss]).toEqual([book.total("box"), book.total("bank"), null]);
    expect(owing(cash.accounts)).toEqual(owing(book.accounts()));

    const year = Number(this.daysAgo(pick([0, 200, 400])).slice(0, 4));
    const [report, noted] = [await get(hub, `/api/cash/report?year=${year}`), book.report(year)];
    expect([report.money.start, report.money.end, owing(report.people)]).toEqual([
      noted.start,
      noted.end,
      owing(noted.accounts),
    ]);
    expect(report.entries.flatMap(({ count }) => count?.expected ?? [])).toEqual(noted.expected);

    const person = pick(book.people);
    const own = (last) => book.report(last).accounts.find(({ name }) => name === rootOf(person).name);
    expect(await viewOf(hub, `statement?name=${person.name}&year=${year}`)).toMatchObject({
      ...own(9999),
      carried: own(year - 1).debt,
    });

    const rows = (await get(hub, `/api/chronicle/league?season=all`)).rows;
    expect(
      byName(
        rows.filter(({ value }) => value !== null),
        "value",
      ),
    ).toEqual(byName(book.league(), "value"));
    const season = (await get(hub, `/api/chronicle/league?season=${year}`)).rows;
    expect(byName(season, "value")).toEqual(byName(book.league(year), "value"));
    await expect.poll(async () => (await get(hub, "/api/chronicle")).pending).toBe(0);
    const { players, evenings } = await get(hub, "/api/chronicle");
    expect(byName(players, "evenings", "gamesLost")).toEqual(byName(book.careers(), "evenings", "gamesLost"));
    expect(evenings.map(({ id }) => id)).toEqual(book.tabs.map(({ id }) => id));

    const evening = pick(book.evenings);
    if (!evening) return;
    const tab = await tabOf(hub, evening.id);
    const dues = book.roots.map((root) => [root.name, book.due(root, evening)]);
    const shown = tab.rows.map((row) => [row.shown, row.due]);
    const owed = (all) => all.filter(([, due]) => due !== 0).sort();
    expect([dayOf(tab.opened), tab.struck, owed(shown)]).toEqual([evening.day, !!evening.struck, owed(dues)]);
    expect(tab.earlier).toBe(book.tabs[book.tabs.indexOf(evening) - 1]?.id ?? null);
    if (evening.open) return;
    const paper = await get(hub, `/api/chronicle/newspaper/${evening.id}`);
    expect([dayOf(paper.evening.opened), !!paper.evening.struck, paper.tab]).toEqual([evening.day, tab.struck, tab]);
    const lostBy = (root) => evening.losers.filter((one) => rootOf(one) === root).length;
    expect(paper.players.map(({ label, gamesLost }) => [label, gamesLost]).sort()).toEqual(
      [...new Set(evening.players.map(rootOf))].map((root) => [root.name, lostBy(root)]).sort(),
    );
  }
}

const OFTEN = "evening evening evening enter enter enter enter enter enter pay strike merge date".split(" ");
const NAMES = Object.keys(new Club().commands);

test(
  "through random years every page has the notebook's figures, and the doctor notices what would change one",
  async () => {
    const done = new Set<string>();
    const Step = fc.tuple(
      fc.constantFrom(...NAMES, ...OFTEN),
      fc.array(fc.nat(9999), { minLength: 23, maxLength: 23 }),
    );
    async function play(steps): Promise<void> {
      vi.useFakeTimers({ toFake: ["Date"], now: new Date(2026, 9, 2, 12) });
      const club = new Club();
      club.hub = await clubHub();
      await club.ask("/api/club/fine", { name: "Gefehlt", trigger: "absence", cents: ABSENCE_CENTS });
      await club.ask("/api/club/fine", { name: "Runde", trigger: "game", cents: 0, round: true });
      for (const name of ["Anna", "Bert", "Cleo", "Dora"]) {
        await club.ask("/api/club/member/add", { name });
        club.book.people.push({ name });
      }
      for (const [name, lots] of steps) {
        let drawn = 0;
        const pick = (choices) => choices[lots[drawn++ % lots.length] % choices.length];
        if ((await club.commands[name](pick)) === false) continue;
        done.add(name);
        await club.compare(pick);
      }
      await club.hub.stop();
      expect(await problemsIn(club.hub.data)).toEqual([]);
    }
    await fc.assert(fc.asyncProperty(fc.noBias(fc.array(Step, { minLength: 60, maxLength: 60 })), play), {
      numRuns: Number(process.env.RUNS ?? 5),
      endOnFailure: true,
    });
    expect(done).toEqual(new Set(NAMES));
  },
  Number(process.env.RUNS ?? 5) * 60_000,
);
