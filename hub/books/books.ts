import { dayOf } from "../api/calendar.ts";
import { LIMITS } from "../api/limits.ts";
import { readStored } from "../files/stored.ts";
import { Changes } from "../runtime/changes.ts";
import { Workers } from "../runtime/workers.ts";
import { refuseAt, rosterLoss } from "./bookmark.ts";
import { CLUB_FILE, ClubFile, NEW_CLUB } from "./club-file.ts";
import type { COMMANDS } from "./commands.ts";
import type { QUESTIONS } from "./questions.ts";
import type { JOBS } from "./worker.ts";

type Asking<Jobs extends Record<string, (books: never, input: never) => unknown>> = <Name extends keyof Jobs & string>(
  name: Name,
  ...input: undefined extends Parameters<Jobs[Name]>[1] ? [Parameters<Jobs[Name]>[1]?] : [Parameters<Jobs[Name]>[1]]
) => Promise<ReturnType<Jobs[Name]>>;

/** The books as the table's thread reaches them. */
export class Books {
  /** A view that asks them follows these. */
  readonly changes = new Changes();
  readonly club: ClubFile;
  /** Each live view has one question waiting at most. */
  readonly #workers = new Workers(1, LIMITS.waitingReports + LIMITS.liveSockets);
  readonly #run = this.#workers.of<typeof JOBS>("books");
  readonly #dates = new Map<string, Promise<string | undefined>>();

  constructor(
    readonly data: string,
    readonly now: () => number = Date.now,
  ) {
    this.club = new ClubFile(data, {
      onChange: this.changes.note,
      before: () => this.requireClub(),
      after: (changes) => void this.#send("noteClubChange", changes).catch(() => {}),
    }).load();
  }

  /** Refuses while the roster and the prices on the disk are gone, or an older copy. */
  requireClub(): void {
    refuseAt(rosterLoss(this.data, readStored(this.data, CLUB_FILE) ?? NEW_CLUB));
  }

  readonly ask: Asking<typeof QUESTIONS> = (name, ...[input]) => {
    this.changes.watch();
    return this.#send(name, input);
  };

  readonly tell: Asking<typeof COMMANDS> = async (name, ...[input]) => {
    const answer = await this.#send(name, input);
    this.#dates.clear();
    this.changes.note();
    return answer;
  };

  /** When an evening was, as corrected. Nothing if the books cannot say, since play must not wait for them. */
  dateOf(evening: string): Promise<string | undefined> {
    this.changes.watch();
    const date = this.#dates.get(evening) ?? this.ask("opened", evening).catch(() => undefined);
    this.#dates.set(evening, date);
    return date;
  }

  stop(): Promise<void> {
    return this.#workers.stop();
  }

  #send(name: string, input: unknown): Promise<never> {
    return this.#run("run", { data: this.data, today: dayOf(this.now()), name, input }) as Promise<never>;
  }
}
