import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { signal } from "@preact/signals-core";
import { SEED_DIGITS } from "../../../shared/proof.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { refuse } from "../../api/problems.ts";
import { newUid } from "../../files/readable-id.ts";
import { ifPossible } from "../../files/safe-write.ts";
import type { SealedWriter } from "../../files/sealed-file.ts";
import type { PlayEvents } from "../events.ts";
import type { EntryBody, Header } from "../journal/entry.ts";
import { JOURNAL_FORMAT } from "../journal/entry.ts";
import { JOURNAL_VERSION } from "../journal/migrations.ts";
import type { ReadJournal } from "../journal/read.ts";
import { readJournal } from "../journal/read.ts";
import { journalWriter } from "../journal/writer.ts";
import type { Evening } from "./evening.ts";
import type { History, JournalSource } from "./history.ts";
import { readHistory } from "./history.ts";
import { inOrder, JournalFiles } from "./journal-files.ts";
import { resumeEvening } from "./resume.ts";

export interface EveningsOptions {
  readonly data: string;
  /** For simulations and tests; otherwise each evening draws its own. */
  readonly seed?: string;
  readonly events: PlayEvents;
  /** The time by which an evening is dated. By default the machine's. */
  now?(): number;
}

/** The journal that is being written. */
interface Tonight {
  readonly header: Header;
  readonly writer: SealedWriter;
}

/** Opens, resumes and closes evenings, and says where each one's journal is. A start reads only the open one. */
export class Evenings {
  readonly #current = signal<Evening>();
  readonly #fault = signal<Refused>();
  readonly #files: JournalFiles;
  readonly #events: PlayEvents;
  readonly #otherIds: (() => readonly string[])[] = [];
  #tonight: Tonight | undefined;
  /** An evening that is closed, and whose journal could not be moved yet. */
  #unfiled: string | undefined;
  readonly #closed = signal<readonly string[]>([]);

  constructor(private readonly options: EveningsOptions) {
    this.#files = new JournalFiles(options.data);
    this.#events = options.events;
    this.#closed.value = this.#files.closedIds();
    this.#resume();
  }

  get current(): Evening | undefined {
    return this.#current.value;
  }

  /** Why play has stopped. */
  get fault(): Refused | undefined {
    return this.#fault.value;
  }

  /** Oldest first, also those whose journal has gone missing. */
  closedIds(): readonly string[] {
    return this.#closed.value;
  }

  /** No evening has been closed yet, or entered by hand. */
  get isFirst(): boolean {
    return this.#closed.value.length === 0 && this.#files.highest <= (this.current ? 1 : 0);
  }

  /** For a feature that stores evenings' ids: no new evening gets one of them, whatever became of its journal. */
  avoidIds(ids: () => readonly string[]): void {
    this.#otherIds.push(ids);
  }

  /** A number for an evening that was played without the hub. */
  reserveId(): string {
    return this.#files.reserve(this.#others);
  }

  /** A damaged cash book must not keep the club from playing. */
  readonly #others = () => this.#otherIds.flatMap((ids) => ifPossible(ids) ?? []);

  sourceOf(id: string): JournalSource {
    const { tonight } = this.#files;
    if (id === this.#tonight?.header.id) return { id, path: tonight, entries: this.#tonight.writer.nextEntry - 1 };
    if (!this.#closed.value.includes(id)) throw refuse("unknownEvening");
    return { id, path: id === this.#unfiled ? tonight : this.#files.closedPath(id), entries: null };
  }

  /** Reads the whole journal here and now. Beside a live table, `read` with a worker. */
  history(id: string): History {
    return readHistory(this.sourceOf(id));
  }

  /** Has `work` read a journal, and again if that was moved from under it. */
  async read<Report>(id: string, work: (source: JournalSource) => Promise<Report>): Promise<Report> {
    const source = this.sourceOf(id);
    const report = work(source);
    await report.catch(() => {});
    return this.sourceOf(id).path === source.path ? report : work(this.sourceOf(id));
  }

  /** The open evening, or the refusal that says why there is none. */
  require(): Evening {
    if (this.current) return this.current;
    throw this.fault ?? refuse("noEvening");
  }

  /** The evening has no table yet: the caller opens them. */
  open(rules: Rules, kind: Header["kind"] = "club"): Evening {
    // A journal that was put there while the hub ran is taken up, and never written over.
    if (!this.#tonight && !this.#unfiled && this.#resume()) this.#events.tell("evening");
    if (this.current) throw refuse("eveningOpen");
    if (this.fault) throw this.fault;
    if (this.#unfiled) this.#file(this.#unfiled);
    const seed = this.options.seed ?? randomBytes(SEED_DIGITS / 2).toString("hex");
    const header = {
      format: JOURNAL_FORMAT,
      version: JOURNAL_VERSION,
      uid: newUid(),
      kind,
      opened: new Date(this.options.now?.() ?? Date.now()).toISOString(),
      rules,
      seed,
    } as const;
    this.#takeUp(this.#files.create(header, this.#others));
    this.#events.tell("evening");
    return this.require();
  }

  /** Returns the evening's id. From now on its seed is public. If it throws, the evening is still open. */
  close(): string {
    const { header } = this.#tonight ?? this.require();
    const { id } = header;
    this.#tonight?.writer.check();
    this.#files.checkFiling(id);
    this.#events.emit("closing", {
      header,
      history: this.history(id),
      note: (topic, note) => this.#store({ topic, note }),
    });
    this.#store({ closed: true });
    this.stop();
    this.#setFault(undefined);
    this.#fileIfPossible(id);
    this.#events.tell("evening");
    return id;
  }

  /** Moves a damaged journal out of the way, whole, so that a new evening can open. Returns where it is now. */
  setAside(): string {
    if (this.current || !this.fault) throw refuse("notDamaged");
    const path = this.#files.setAside();
    this.stop();
    this.#setFault(undefined);
    return path;
  }

  stop(): void {
    this.#tonight = undefined;
    this.#current.value = undefined;
  }

  /** False if there is no journal to take up. */
  #resume(): boolean {
    this.#setFault(undefined);
    if (!existsSync(this.#files.tonight)) return false;
    try {
      const journal = readJournal(this.#files.tonight);
      const { id } = journal.header;
      const isClosed = journal.entries.some((entry) => "closed" in entry);
      if (!isClosed || this.#files.filedIds().includes(id)) this.#files.checkNotClosed(id);
      if (isClosed) this.#fileIfPossible(id);
      else this.#takeUp(journal);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#setFault(error);
    }
    return true;
  }

  #takeUp(journal: ReadJournal): void {
    const tonight = { header: journal.header, writer: journalWriter(this.#files.tonight, journal) };
    this.#tonight = tonight;
    this.#current.value = resumeEvening(this.#files.tonight, journal, {
      nextEntry: () => tonight.writer.nextEntry,
      store: (body) => {
        // A timer may outlive its evening, and must not write into the next one.
        if (this.#tonight !== tonight) throw refuse("noEvening");
        this.#store(body);
      },
      publish: (table, events) => this.#events.tell("table", table, events),
    });
  }

  /** Until it has worked, the journal is read where it is, and the next opening tries again and names the cause. */
  #fileIfPossible(id: string): void {
    this.#unfiled = id;
    this.#closed.value = inOrder([...this.#closed.value, id]);
    ifPossible(() => this.#file(id));
  }

  #file(id: string): void {
    this.#files.file(id);
    this.#unfiled = undefined;
  }

  #store(body: EntryBody): void {
    try {
      this.#tonight?.writer.append({ at: Date.now(), ...body });
    } catch (error) {
      if (this.current && error instanceof Refused) this.#setFault(error);
      throw error;
    }
    if (this.current) this.#setFault(undefined);
  }

  #setFault(fault: Evenings["fault"]): void {
    if (fault?.message === this.fault?.message) return;
    this.#fault.value = fault;
    this.#events.tell("fault");
  }
}
