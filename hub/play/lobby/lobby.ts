import * as v from "valibot";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { StoredRules } from "../../../shared/rules/stored-rules.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import type { LobbyView } from "../../api/hub.ts";
import { LIMITS } from "../../api/limits.ts";
import { PaceSchema, type PaceSettings, USUAL_PACE } from "../../api/pace.ts";
import { type Person, PersonSchema } from "../../api/person.ts";
import { refuse } from "../../api/problems.ts";
import type { Named } from "../../domain/names.ts";
import { parseName } from "../../domain/names.ts";
import { flat } from "../../files/lineage.ts";
import { StoredFile, type StoredFormat, storedFormat } from "../../files/stored.ts";
import type { Log } from "../../runtime/log.ts";

/** A name that a phone took, and whom that replaced: null for nobody at all. */
const ClaimSchema = v.object({ phone: v.string(), name: v.string(), before: v.nullable(PersonSchema) });
export type Claim = v.InferOutput<typeof ClaimSchema>;

type Stored = LobbyView & { readonly claims: readonly Claim[] };

export const LOBBY_FILE: StoredFormat<Stored> = {
  ...storedFormat<Stored>(
    "lobby.json",
    v.object({
      people: v.array(PersonSchema),
      rules: StoredRules,
      pace: v.optional(PaceSchema, USUAL_PACE),
      claims: v.optional(v.array(ClaimSchema), []),
    }),
  ),
  shared: { keys: /^lobby\//, factsOf: ({ rules, pace }) => flat("lobby", { rules, pace }) },
};

/** Who will play the next evening, and by which rules. It is stored, so a club finds last week's table laid. */
export class Lobby {
  readonly #file: StoredFile<Stored>;

  constructor(data: string) {
    this.#file = new StoredFile(data, LOBBY_FILE, {
      people: [],
      rules: PRESETS.dementia,
      pace: USUAL_PACE,
      claims: [],
    }).load();
  }

  get view(): LobbyView {
    const { claims: _, ...view } = this.#file.content;
    return view;
  }

  /** Those since the last evening was closed, so that "That's not me" can put a seat back also after a restart. */
  get claims(): readonly Claim[] {
    return this.#file.content.claims;
  }

  setClaims(claims: readonly Claim[]): void {
    this.#file.change({ claims });
  }

  person(name: string): Person {
    const person = this.view.people.find((known) => known.name === name);
    if (!person) throw refuse("unknownPlayer");
    return person;
  }

  /** The name as it would be stored, or the refusal of a newcomer of that name. */
  admit(typed: string, members: readonly Named[]): string {
    if (this.view.people.length >= LIMITS.playersAtTable) throw refuse("tableFull");
    return parseName(typed, this.view.people, members);
  }

  /** For someone whose name was admitted. */
  add(person: Person): void {
    this.setPeople([...this.view.people, person]);
  }

  /** `seat` counts from 0. */
  change(player: string, change: Partial<Person>, seat?: number): void {
    const old = this.person(player);
    const people = this.view.people.filter((person) => person !== old);
    people.splice(seat ?? this.view.people.indexOf(old), 0, { ...old, ...change });
    this.setPeople(people);
  }

  remove(player: string): void {
    const gone = this.person(player);
    this.setPeople(this.view.people.filter((person) => person !== gone));
  }

  setPeople(people: readonly Person[]): void {
    this.#file.change({ people });
  }

  setRules(rules: Rules): void {
    this.#file.change({ rules });
  }

  setPace(change: Partial<PaceSettings>): void {
    this.#file.change({ pace: { ...this.view.pace, ...change } });
  }

  /** For `--rules`. */
  startWith(rules: Rules, log: Log): void {
    this.#file.insist({ rules }, log);
  }
}
