import { seatOf } from "../../../shared/rules/position.ts";
import type { YearReport } from "../../api/cash.ts";
import type { Bill, ClubView, LeavingCost, Tab, TabRow } from "../../api/club.ts";
import { refuse } from "../../api/problems.ts";
import { giveWay } from "../../files/give-way.ts";
import { StoredFile } from "../../files/stored.ts";
import type { Evenings } from "../../play/evening/evenings.ts";
import type { Closing } from "../../play/events.ts";
import type { Lobby } from "../../play/lobby/lobby.ts";
import { Accounts } from "./accounts.ts";
import { billOf, forfeitsCost } from "./bill.ts";
import { Books } from "./books.ts";
import { Catalogue } from "./catalogue.ts";
import type { ClubFile } from "./files.ts";
import { CLUB_FILE, NEW_CLUB } from "./files.ts";
import type { Ledger } from "./ledger.ts";
import { Roster } from "./roster.ts";
import { tabOf } from "./tab.ts";
import { Tonight } from "./tonight.ts";

export interface ClubSurroundings {
  readonly data: string;
  readonly evenings: Evenings;
  readonly lobby: Lobby;
  /** The date that holds for an evening in place of its journal's, if there is one. */
  correctedDate(evening: string): string | undefined;
}

/** The club's side of a hub: who belongs to it, and who owes what. */
export class Club {
  readonly roster: Roster;
  readonly catalogue: Catalogue;
  readonly books: Books;
  readonly tonight: Tonight;
  readonly #file: StoredFile<ClubFile>;
  #accounts: Accounts | undefined;
  #changes = 0;

  constructor(
    private readonly hub: ClubSurroundings,
    onChange: () => void,
  ) {
    this.#file = new StoredFile(hub.data, CLUB_FILE, NEW_CLUB, onChange).load();
    this.roster = new Roster(this.#file);
    this.catalogue = new Catalogue(this.#file);
    this.books = new Books(hub.data, this.roster, onChange);
    this.tonight = new Tonight(hub.evenings);
  }

  get view(): ClubView {
    const { prices, fines, bank, league } = this.#file.content;
    return { members: this.roster.members, people: this.roster.people, prices, fines, bank, league };
  }

  configure(settings: Partial<Pick<ClubView, "bank" | "league">>): void {
    this.#file.change(settings);
  }

  ledger(): Ledger {
    return this.books.ledger(this.#openBill());
  }

  /** One change refreshes every phone's statement, and they all share this until the hub turns to something else. */
  accounts(): Accounts {
    if (!this.#accounts) queueMicrotask(() => (this.#accounts = undefined));
    this.#accounts ??= new Accounts(this.ledger(), this.hub.correctedDate);
    return this.#accounts;
  }

  /** It is begun again if the books change meanwhile, so its sums and its entries always agree. */
  async report(year: number | undefined): Promise<YearReport> {
    for (;;) {
      const changes = this.#changes;
      const report = await this.accounts().report(year);
      // Writing it out is a step of its own.
      await giveWay();
      if (changes === this.#changes) return report;
    }
  }

  changed(): void {
    this.#changes++;
    this.#accounts = undefined;
  }

  /** An evening's tab; by default the open evening's, or else the latest. Null if there is none. */
  tab(evening?: string): Tab | null {
    const open = this.#openBill();
    const ledger = this.books.ledger(open);
    const { bills } = ledger;
    const bill = evening === undefined ? (open ?? bills.at(-1)) : bills.find((one) => one.evening === evening);
    if (!bill) return null;
    const missing = this.hub.evenings.missingJournals(bills.map((one) => one.evening));
    const opened = this.hub.correctedDate(bill.evening) ?? bill.opened;
    const tab = tabOf(ledger, bill, bill !== open);
    const position = bill === open ? this.tonight.table?.state.position : undefined;
    const withForfeits = (row: TabRow): TabRow => {
      const gone = row.names.find((name) => position?.coasters.includes(name) && !seatOf(position, name));
      if (gone === undefined) return row;
      const { more, rounds } = this.#forfeits(gone);
      return { ...row, toCome: more, roundsToCome: rounds };
    };
    return { ...tab, rows: tab.rows.map(withForfeits), opened, missing };
  }

  costOfLeaving(name: string): LeavingCost {
    const forfeits = this.#forfeits(name);
    const row = this.tab()?.rows.find(({ names }) => names.includes(name));
    // A bot has no row, and pays nothing.
    return row ? { ...forfeits, due: row.due } : { ...forfeits, due: 0, more: 0, rounds: 0 };
  }

  /** Fixes the open evening's bill at today's prices. Only now is it known who has stayed away. */
  settle({ header, losses, note }: Closing): void {
    if (!losses) return;
    const { whoIs, members } = this.roster;
    const players = losses.people.filter(({ device }) => device.kind !== "bot");
    const there = new Set(players.map(({ name }) => whoIs(name, Number(header.id)).key));
    const absent = members.filter(
      ({ name, guest }) => !guest && !there.has(whoIs(name).key) && !there.has(whoIs(name, Number(header.id)).key),
    );
    const bill = billOf(header, losses, this.tonight.played(header.id), this.catalogue, absent);
    note("bill", bill);
    this.books.enterBill(bill);
    this.roster.remember(Number(header.id), players);
  }

  #openBill(): Bill | undefined {
    const { table } = this.tonight;
    if (!table) return undefined;
    const { header } = this.hub.evenings.require();
    return billOf(header, table.state, this.tonight.played(header.id), this.catalogue);
  }

  #forfeits(name: string): Omit<LeavingCost, "due"> {
    const { id } = this.hub.evenings.require().header;
    const { table } = this.tonight;
    if (!table) throw refuse("noTable");
    return forfeitsCost(table.state.position, name, this.tonight.played(id), this.catalogue);
  }
}
