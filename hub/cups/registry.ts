import { randomBytes } from "node:crypto";
import * as v from "valibot";
import { KEY_DIGITS } from "../../shared/cup/keys.ts";
import { lookOf } from "../../shared/rules/name.ts";
import { Refused } from "../../shared/words/refused.ts";
import type { CupColour, CupLabel, Pairing, PairingWish, Wifi } from "../api/cups.ts";
import { Brightness, CUP_COLOURS, Feel, MAX_CUP_NAME_LENGTH, rarestColour, Sighting } from "../api/cups.ts";
import { MemberNumber } from "../api/members.ts";
import { refuse } from "../api/problems.ts";
import { flat } from "../files/lineage.ts";
import { readableId } from "../files/readable-id.ts";
import type { ContentOf, StoredFormat } from "../files/stored.ts";
import { readStored, StoredFile, storedFormat } from "../files/stored.ts";
import { NO_WIFIS, WIFI_FILE, type Wifis, withoutWifi, withWifi } from "./wifis.ts";

export const MAX_CUPS = 1000;
const TOO_MANY = {
  de: `Knobelbecher koppelt höchstens ${MAX_CUPS} Becher. Entferne erst einen.`,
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
  /** `taken` names the settings that it had stored by then. */
  seen: v.optional(v.object({ ...Sighting.entries, taken: v.string() })),
});
export type PairedCup = v.InferOutput<typeof StoredCup>;

/** What the pages may know. `ClubCups` adds when it was last seen. */
export function publicPartOf({ id, name, colour, virtual, owner, feel, brightness }: PairedCup) {
  const chosen = { owner: owner?.name ?? null, feel: feel ?? null, brightness: brightness ?? null };
  return { id, name, colour, virtual, ...chosen, seen: null };
}

const factsOfCup = ({ id, owner, seen: _, ...chosen }: PairedCup) =>
  flat(`cup/${id}`, { ...chosen, owner: owner?.name });

export const CUPS_FILE: StoredFormat<{ hub: string; key: string; cups: PairedCup[] }> = {
  ...storedFormat("cups.json", v.object({ hub: Id, key: Key, cups: v.array(StoredCup) })),
  shared: { keys: /^cup\//, factsOf: ({ cups }) => Object.assign({}, ...cups.map(factsOfCup)) },
};

const newId = () => readableId(ID_LENGTH);
const newKey = () => randomBytes(KEY_DIGITS / 2).toString("hex");

function parseName(typed: string): string {
  const name = typed.normalize().replace(/\s+/g, " ").trim();
  if (lookOf(name) === "" || [...name].length > MAX_CUP_NAME_LENGTH || /[\p{Cc}\p{Bidi_Control}]/u.test(name)) {
    const de = `Der Name eines Bechers hat 1 bis ${MAX_CUP_NAME_LENGTH} Zeichen und keine Steuerzeichen.`;
    const en = `A cup's name has 1 to ${MAX_CUP_NAME_LENGTH} characters, and no control characters.`;
    throw new Refused({ de, en }, "badCupName");
  }
  return name;
}

function parseColour(typed: string): CupColour {
  const colour = CUP_COLOURS.find((known) => known === typed.trim().toLowerCase());
  if (colour) return colour;
  const all = CUP_COLOURS.join(", ");
  throw new Refused({ de: `Becher gibt es in: ${all}.`, en: `A cup's colour is one of: ${all}.` }, "badCupColour");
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

export type Registry = ReturnType<typeof openRegistry>;

/**
 * For the one process that has locked the data folder. Every change is on the disk before its call returns. Bad input
 * throws `Refused` and changes nothing.
 */
export function openRegistry(dataDir: string) {
  const file = new StoredFile(dataDir, CUPS_FILE, { hub: newId(), key: newKey(), cups: [] });
  if (!file.exists) file.change({});
  const { hub, key } = file.content;
  const wifiFile = new StoredFile(dataDir, WIFI_FILE, NO_WIFIS).load();
  const listeners = new Set<(id: string) => void>();
  const list = () => [...file.content.cups];
  const get = (id: string) => file.content.cups.find((cup) => cup.id === id);

  function change(id: string, cup: PairedCup | undefined): void {
    const cups = list().flatMap((old) => (old.id === id ? (cup ?? []) : old));
    file.change({ cups: cup && !get(id) ? [...cups, cup] : cups });
    for (const listener of listeners) listener(id);
  }

  function changeWifis(wifis: Wifis): void {
    wifiFile.change(wifis);
    for (const { id, virtual } of list()) if (!virtual) for (const listener of listeners) listener(id);
  }

  function label(cup: PairedCup, { name, colour, feel, brightness }: CupLabel): PairedCup {
    const labelled = {
      ...cup,
      name: name === undefined ? cup.name : parseName(name),
      colour: colour === undefined ? cup.colour : parseColour(colour),
      feel: feel ?? cup.feel,
      brightness: brightness ?? cup.brightness,
    };
    change(cup.id, labelled);
    return labelled;
  }

  function paired(id: string): PairedCup {
    const cup = get(id);
    if (!cup) throw refuse("unknownCup");
    return cup;
  }

  function pair({ virtual = false, ...wanted }: CupLabel & { virtual?: boolean } = {}): PairedCup {
    if (list().length >= MAX_CUPS) throw new Refused(TOO_MANY, "tooManyCups", 409);
    let id = newId();
    while (get(id)) id = newId();
    return label({ id, key: newKey(), name: freeName(list()), colour: rarestColour(list()), virtual }, wanted);
  }

  return {
    dataDir,
    /** The hub's id, which its topics carry. */
    hub,
    /** The broker passwords of the hub and of the pub's lights derive from it. */
    key,
    list,
    get,
    paired,
    pair,
    /** A cup that is still paired here keeps its id, its key and so its seat. */
    pairOrRelabel({ known, ...wanted }: PairingWish): Pairing {
      const stillPaired = known?.hub === hub && get(known.id);
      const { id, key, name, colour } = stillPaired ? label(stillPaired, wanted) : pair(wanted);
      return { hub, id, key, name, colour };
    },
    /** What is left out stays. */
    relabel: (id: string, wanted: CupLabel) => label(paired(id), wanted),
    set: (id: string, wanted: Partial<Pick<PairedCup, "owner" | "feel" | "brightness">>) =>
      change(id, { ...paired(id), ...wanted }),
    /** By id. No watcher hears of it. */
    storeSightings: (sightings: ReadonlyMap<string, PairedCup["seen"]>) =>
      file.change({ cups: list().map((cup) => ({ ...cup, seen: sightings.get(cup.id) ?? cup.seen })) }),
    /** Forgets the cup's key, and so closes its connection. */
    revoke: (id: string) => change(paired(id).id, undefined),
    /** What every real cup is to know, and to forget. */
    wifis: () => wifiFile.content,
    teachWifi: (wifi: Wifi) => changeWifis(withWifi(wifiFile.content, wifi)),
    forgetWifi: (ssid: string) => changeWifis(withoutWifi(wifiFile.content, ssid)),
    /** Calls the listener with each cup that a change concerns, until the returned function is called. */
    watch(listener: (id: string) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
