import { randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import * as v from "valibot";
import { KEY_DIGITS } from "../../shared/cup/keys.ts";
import { lookOf } from "../../shared/rules/name.ts";
import { MemberNumber } from "../api/belongings.ts";
import type { CupLabel } from "../api/cups.ts";
import { Brightness, CUP_COLOURS, type CupColour, Feel, MAX_CUP_NAME_LENGTH } from "../api/cups.ts";
import { Failure, messageOf } from "../api/failure.ts";
import { refuse } from "../api/problems.ts";
import { Refused } from "../api/refused.ts";
import { readableId } from "../files/readable-id.ts";
import type { ContentOf } from "../files/stored.ts";
import { readStored, StoredFile, storedFormat } from "../files/stored.ts";
import { NO_WIFIS, WIFI_FILE, type Wifi, type Wifis, withoutWifi, withWifi } from "./wifis.ts";

export const MAX_CUPS = 1000;
const TOO_MANY = {
  de: `Ein Hub koppelt höchstens ${MAX_CUPS} Becher. Entferne erst einen.`,
  en: `A hub pairs at most ${MAX_CUPS} cups. Revoke one first.`,
};
const ID_LENGTH = 6;

const Id = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,16}$/, "an id is up to 16 lower-case letters and digits"));
const Key = v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${KEY_DIGITS}}$`), `a key is ${KEY_DIGITS} hex digits`));

const StoredCup = v.object({
  id: Id,
  key: Key,
  name: v.string(),
  colour: v.picklist(CUP_COLOURS),
  virtual: v.boolean(),
  owner: v.optional(v.object({ name: v.string(), member: MemberNumber })),
  /** Where one of these is missing, the cup keeps what it has. */
  feel: v.optional(Feel),
  brightness: v.optional(Brightness),
});
export type PairedCup = v.InferOutput<typeof StoredCup>;

/** What the pages may know. */
export function publicPartOf({ id, name, colour, virtual, owner, feel, brightness }: PairedCup) {
  return { id, name, colour, virtual, owner: owner?.name ?? null, feel: feel ?? null, brightness: brightness ?? null };
}

export const CUPS_FILE = storedFormat("cups.json", v.object({ hub: Id, key: Key, cups: v.array(StoredCup) }));

/** Every change is on the disk before its call returns. Bad input throws `Refused` and changes nothing. */
export interface Registry {
  readonly dataDir: string;
  /** The hub's id, which its topics carry. */
  readonly hub: string;
  /** The broker passwords of the hub and of the pub's lights derive from it. */
  readonly key: string;
  list(): PairedCup[];
  get(id: string): PairedCup | undefined;
  pair(cup?: CupLabel & { virtual?: boolean }): PairedCup;
  /** Changes the name, the colour or both. */
  relabel(id: string, label: CupLabel): PairedCup;
  /** What `change` leaves out stays. */
  set(id: string, change: Partial<Pick<PairedCup, "owner" | "feel" | "brightness">>): void;
  revoke(id: string): void;
  /** What every real cup is to know, and to forget. */
  wifis(): Wifis;
  teachWifi(wifi: Wifi): void;
  forgetWifi(ssid: string): void;
  /** Calls the listener with each cup that a change concerns, until the returned function is called. */
  watch(listener: (id: string) => void): () => void;
}

const newId = () => readableId(ID_LENGTH);
const newKey = () => randomBytes(KEY_DIGITS / 2).toString("hex");

function parseName(typed: string): string {
  const name = typed.normalize().replace(/\s+/g, " ").trim();
  if (lookOf(name) === "" || [...name].length > MAX_CUP_NAME_LENGTH || /[\p{Cc}\p{Bidi_Control}]/u.test(name)) {
    const de = `Der Name eines Bechers hat 1 bis ${MAX_CUP_NAME_LENGTH} Zeichen und keine Steuerzeichen.`;
    const en = `A cup's name has 1 to ${MAX_CUP_NAME_LENGTH} characters, and no control characters.`;
    throw new Refused("badCupName", { de, en }, 400);
  }
  return name;
}

function parseColour(typed: string): CupColour {
  const colour = CUP_COLOURS.find((known) => known === typed.trim().toLowerCase());
  if (colour) return colour;
  const all = CUP_COLOURS.join(", ");
  throw new Refused("badCupColour", { de: `Becher gibt es in: ${all}.`, en: `A cup's colour is one of: ${all}.` }, 400);
}

function rarestColour(cups: PairedCup[]): CupColour {
  const uses = (colour: CupColour) => cups.filter((cup) => cup.colour === colour).length;
  return CUP_COLOURS.reduce((rarest, colour) => (uses(colour) < uses(rarest) ? colour : rarest));
}

function freeName(cups: PairedCup[]): string {
  const taken = new Set(cups.map((cup) => cup.name));
  let number = 1;
  while (taken.has(`Becher ${number}`)) number++;
  return `Becher ${number}`;
}

/** The registry's content without creating one, for commands that only look. */
export function readRegistry(dataDir: string): ContentOf<typeof CUPS_FILE> | undefined {
  return readStored(dataDir, CUPS_FILE);
}

/** One process at a time may hold a data folder's registry: it is read once. */
export function openRegistry(dataDir: string): Registry {
  const file = new StoredFile(dataDir, CUPS_FILE, { hub: newId(), key: newKey(), cups: [] });
  const { hub, key } = file.content;
  let cups = new Map(file.content.cups.map((cup) => [cup.id, cup]));
  const wifiFile = new StoredFile(dataDir, WIFI_FILE, NO_WIFIS).load();
  const listeners = new Set<(id: string) => void>();
  const list = () => [...cups.values()];

  function save(next: typeof cups): void {
    file.change({ cups: [...next.values()] });
    cups = next;
  }

  function change(id: string, cup: PairedCup | undefined): void {
    const next = new Map(cups);
    if (cup) next.set(id, cup);
    else next.delete(id);
    save(next);
    for (const listener of listeners) listener(id);
  }

  function changeWifis(wifis: Wifis): void {
    wifiFile.change(wifis);
    for (const { id, virtual } of list()) if (!virtual) for (const listener of listeners) listener(id);
  }

  function label(cup: PairedCup, { name, colour }: CupLabel): PairedCup {
    const labelled = {
      ...cup,
      name: name === undefined ? cup.name : parseName(name),
      colour: colour === undefined ? cup.colour : parseColour(colour),
    };
    change(cup.id, labelled);
    return labelled;
  }

  function paired(id: string): PairedCup {
    const cup = cups.get(id);
    if (!cup) throw refuse("unknownCup");
    return cup;
  }

  if (!file.exists) {
    try {
      mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new Failure({
        de: `Der Datenordner ${dataDir} lässt sich nicht anlegen (${messageOf(error)}).`,
        en: `The data folder ${dataDir} cannot be made (${messageOf(error)}).`,
      });
    }
    save(cups);
  }

  return {
    dataDir,
    hub,
    key,
    list,
    get: (id) => cups.get(id),
    pair({ virtual = false, ...wanted } = {}) {
      if (cups.size >= MAX_CUPS) throw new Refused("tooManyCups", TOO_MANY);
      let id = newId();
      while (cups.has(id)) id = newId();
      return label({ id, key: newKey(), name: freeName(list()), colour: rarestColour(list()), virtual }, wanted);
    },
    relabel: (id, wanted) => label(paired(id), wanted),
    set: (id, wanted) => change(id, { ...paired(id), ...wanted }),
    revoke: (id) => change(paired(id).id, undefined),
    wifis: () => wifiFile.content,
    teachWifi: (wifi) => changeWifis(withWifi(wifiFile.content, wifi)),
    forgetWifi: (ssid) => changeWifis(withoutWifi(wifiFile.content, ssid)),
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
