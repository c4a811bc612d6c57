import { lookOf } from "../../../shared/rules/name.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { type OwnFine, originOf } from "../../api/catalogue.ts";
import type { Prices } from "../../api/club.ts";
import { LIMITS } from "../../api/limits.ts";
import { refuse } from "../../api/problems.ts";
import type { Fine } from "../../api/table.ts";
import type { ClubFile } from "../../books/club-file.ts";
import { tidy } from "../../domain/names.ts";

const UNKNOWN = { de: "Diese Strafe steht nicht im Katalog.", en: "The catalogue has no such fine." };

/** What things cost. A change holds for the open evening too; a closed one has its own copy. */
export class Catalogue {
  constructor(private readonly file: ClubFile) {}

  get prices(): Prices {
    return this.file.content.prices;
  }

  get fines(): readonly OwnFine[] {
    return this.file.content.fines;
  }

  setPrices(prices: Partial<Prices>): void {
    this.file.change({ prices: { ...this.prices, ...prices } });
  }

  /** `round` names the fine that makes a lost game cost a round of drinks, should there be none yet. */
  playFor(cents: number, round: string | null): void {
    const own = this.fines.filter(({ trigger }) => trigger === "game");
    if (round !== null && !own.some((fine) => fine.round))
      this.put({ name: round, trigger: "game", cents: 0, round: true });
    for (const fine of own) {
      const left = { ...fine, cents: cents > 0 ? fine.cents : 0, round: fine.round && round !== null };
      if (left.cents > 0 || left.round) this.put(left);
      else this.remove(fine.id);
    }
    this.setPrices({ game: cents });
  }

  put({ id: wanted, ...typed }: Omit<OwnFine, "id"> & { id?: number }): void {
    const { fines, lastFine } = this.file.content;
    const name = tidy(typed.name);
    if (lookOf(name) === "") throw refuse("nameEmpty");
    const id = wanted === undefined ? lastFine + 1 : this.#given(wanted);
    if (fines.some((fine) => fine.id !== id && lookOf(fine.name) === lookOf(name))) throw refuse("nameTaken");
    const others = fines.filter((fine) => fine.id !== id);
    if (others.length >= LIMITS.ownFines) throw refuse("catalogueFull");
    const first = originOf(fines.find((fine) => fine.id === id) ?? { ...typed, name });
    const origin = others.some((fine) => originOf(fine) === first) ? `${first} ${id}` : first;
    const all = [...others, { id, ...typed, name, ...(origin !== lookOf(name) && { origin }) }].sort(
      (a, b) => a.id - b.id,
    );
    this.file.change({ fines: all, lastFine: Math.max(id, lastFine) });
  }

  remove(wanted: number): void {
    const id = this.#given(wanted);
    this.file.change({ fines: this.fines.filter((fine) => fine.id !== id) });
  }

  reportable(id: number | undefined): Fine["own"] {
    const fine = this.fines.find((one) => one.id === id && one.trigger === "reported");
    return fine && { id: fine.id, name: fine.name };
  }

  /** An id that was removed may come back, and tonight's reports of it with it. */
  #given(id: number): number {
    if (id < 1 || id > this.file.content.lastFine) throw new Refused(UNKNOWN, "unknownFine", 404);
    return id;
  }
}
