// The joined club as files. What belongs to the laptop, such as its secret, its speaker and tonight's seats, stays.

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { nameKey } from "../../../shared/rules/name.ts";
import type { Owned } from "../../api/members.ts";
import { isHuman } from "../../api/person.ts";
import { BOOKMARK_FILE } from "../../books/bookmark.ts";
import { CASH_FILE, cashBookText } from "../../books/cash-book/cash-book.ts";
import { CLUB_FILE } from "../../books/club-file.ts";
import { ClubHistory } from "../../books/club-history.ts";
import { bearersIn, rootOf } from "../../books/identities.ts";
import { CUPS_FILE } from "../../cups/registry.ts";
import { TOURNAMENT_FILE } from "../../features/tournament/start.ts";
import { type Facts, under } from "../../files/lineage.ts";
import { MEDIA_FOLDER } from "../../files/media.ts";
import { linkOrCopy, writeSafely } from "../../files/safe-write.ts";
import { SETTINGS_FILE, soundKey } from "../../files/settings.ts";
import { type ContentOf, readStored, type StoredFormat, storedText } from "../../files/stored.ts";
import { EVENINGS_FILE, eveningId, JournalFiles, TONIGHT_FILE } from "../../play/evening/journal-files.ts";
import { LOBBY_FILE } from "../../play/lobby/lobby.ts";
import { filesIn, isClubs, isLaptops } from "../inventory.ts";
import { type Joined, valuesOf } from "./join.ts";
import type { Side } from "./side.ts";

/** What either laptop has of a kind, ours first, with its owner's number in the joined roster. */
function ownedBy<One extends Owned>(
  { ours, theirs, numbers }: Joined,
  listIn: (side: Side) => readonly One[] | undefined,
) {
  return [ours, theirs].flatMap((side) =>
    (listIn(side) ?? []).map((one) => ({ ...one, member: numbers.get(side.uids.get(one.member ?? 0) ?? "") })),
  );
}

function settingsOf(joined: Joined, facts: Facts): ContentOf<typeof SETTINGS_FILE> {
  const stored = (side: Side) => readStored(side.folder, SETTINGS_FILE);
  const [here, file] = [stored(joined.ours), stored(joined.theirs)];
  const chosen = <One extends { file: string }>(kind: string, all: One[], keyOf: (one: One) => string) =>
    Object.entries(under(kind, facts)).flatMap(
      ([key, name]) => all.find((one) => keyOf(one) === key && one.file === name) ?? [],
    );
  const portraits = chosen(
    "portrait",
    ownedBy(joined, (side) => stored(side)?.identity?.portraits),
    ({ name }) => nameKey(name),
  );
  const own = chosen(
    "sound",
    ownedBy(joined, (side) => stored(side)?.sounds?.own),
    soundKey,
  );
  const sounds = under("sounds", facts);
  return v.parse(SETTINGS_FILE.schema, {
    ...here,
    identity: (here?.identity ?? file?.identity) && {
      name: null,
      ...under("identity", facts),
      words: under("word", facts),
      portraits,
    },
    sounds: sounds.loudness ? { ...sounds, own } : undefined,
  });
}

function cupsOf(joined: Joined, facts: Facts): ContentOf<typeof CUPS_FILE> | undefined {
  const stored = (side: Side) => readStored(side.folder, CUPS_FILE);
  const [here, file] = [stored(joined.ours), stored(joined.theirs)];
  const all = [...(here?.cups ?? []), ...(file?.cups ?? [])];
  const owners = ownedBy(joined, (side) =>
    stored(side)?.cups.flatMap(({ id, owner }) => (owner ? { ...owner, id } : [])),
  );
  const cups = [...new Set(all.map(({ id }) => id))].flatMap((id) => {
    const cup = under(`cup/${id}`, facts);
    const owner = owners.find((one) => one.id === id && one.name === cup.owner);
    return cup.key ? { id, ...cup, owner, seen: all.find((one) => one.id === id)?.seen } : [];
  });
  return (here ?? file) && v.parse(CUPS_FILE.schema, { ...(here ?? file), cups });
}

/** Those who wait at the table follow a rename on the other laptop, or they would play as strangers. */
function lobbyOf({ ours, club }: Joined, facts: Facts): ContentOf<typeof LOBBY_FILE> | undefined {
  const stored = readStored(ours.folder, LOBBY_FILE);
  const bearerOf = bearersIn(ours.history.club.members);
  const people = (stored?.people ?? []).map((person) => {
    const old = isHuman(person) ? bearerOf(person.name) : undefined;
    const member = old && club.members.find(({ uid }) => uid === old.uid);
    if (!old || !member) return person;
    const { name, title } = rootOf(club.members, member);
    const was = rootOf(ours.history.club.members, old);
    return {
      ...person,
      name: name === was.name ? person.name : name,
      title: title === was.title ? person.title : title,
    };
  });
  const once = people.filter(
    (person, at) => people.findIndex(({ name }) => nameKey(name) === nameKey(person.name)) === at,
  );
  const chosen = under("lobby", facts);
  return chosen.rules ? v.parse(LOBBY_FILE.schema, { ...stored, ...chosen, people: once }) : undefined;
}

/** A journal that is lost stays on the list, so that it is still missed. */
function listOf({ ours, theirs, evenings }: Joined): ContentOf<typeof EVENINGS_FILE> {
  const all = [...evenings.values()];
  const files = new JournalFiles(ours.folder);
  const known = [...all, ...ours.evenings.values()].map(({ number }) => eveningId(number));
  const taken = new Set([...known, ...files.filedIds(), ...ours.history.bills.map(({ id }) => id)]);
  const lost = files.closedIds().filter((id) => !taken.has(id));
  const byHand = new Set([ours, theirs].flatMap(({ history }) => [...history.byHand.keys()]));
  const kept = [...lost, ...all.flatMap(({ uid, number }) => (byHand.has(uid) ? [] : eveningId(number)))].sort();
  const highest = Math.max(ours.lastEvening, theirs.lastEvening, ...all.map(({ number }) => number));
  const open = all.find(({ isOpen }) => isOpen);
  return open ? { last: open.number, kept, reserved: highest } : { last: highest, kept };
}

function tournamentOf({ ours, evenings }: Joined): ContentOf<typeof TOURNAMENT_FILE> | undefined {
  const stored = readStored(ours.folder, TOURNAMENT_FILE);
  const last = [...ours.evenings.values()].find(({ number }) => eveningId(number) === stored?.last);
  const now = last && evenings.get(last.uid);
  return stored && { ...stored, last: now ? eveningId(now.number) : null };
}

/** Writes it into the folder `to`. Gives the files of `data` that must make way. */
export function writeJoined(joined: Joined, data: string, to: string): string[] {
  const { ours, theirs, evenings, asides, club, entries } = joined;
  const facts = valuesOf(joined.facts);
  function store<Content extends object>(format: StoredFormat<Content>, content: Content | undefined): void {
    const own = [...joined.facts].filter(([key, { past }]) => past.length > 0 && format.shared?.keys.test(key));
    if (content)
      writeSafely(
        join(to, format.file),
        storedText(format, content, Object.fromEntries(own.map(([key, { past }]) => [key, past]))),
      );
  }
  const settings = settingsOf(joined, facts);
  store(CLUB_FILE, club);
  store(SETTINGS_FILE, settings);
  store(CUPS_FILE, cupsOf(joined, facts));
  store(LOBBY_FILE, lobbyOf(joined, facts));
  store(EVENINGS_FILE, listOf(joined));
  store(TOURNAMENT_FILE, tournamentOf(joined));
  store(BOOKMARK_FILE, { lastEntry: entries.at(-1)?.uid ?? null, clubChanges: club.changes });
  writeSafely(join(to, CASH_FILE), cashBookText(entries));

  const { identity, sounds } = settings;
  const own = [...(identity?.portraits ?? []), ...(sounds?.own ?? [])].map(({ file }) => file);
  for (const name of [...own, identity?.crest ?? [], new ClubHistory(club, entries, undefined, "").photos].flat()) {
    const from = [ours, theirs].map(({ folder }) => join(folder, MEDIA_FOLDER, name)).find(existsSync);
    if (from) linkOrCopy(from, join(to, MEDIA_FOLDER, name));
  }
  for (const [hash, path] of asides) linkOrCopy(path, join(to, "evenings", `aside-${hash}.jsonl`));
  // The open journal may grow meanwhile, so it stays where it is.
  const staying = [...evenings.values()].find(
    ({ isOpen, journal }) => isOpen && journal?.path === join(data, TONIGHT_FILE),
  );
  const files = new JournalFiles(to);
  for (const evening of evenings.values())
    if (evening.journal && evening !== staying)
      linkOrCopy(evening.journal.path, evening.isOpen ? files.tonight : files.closedPath(eveningId(evening.number)));
  return filesIn(data).filter((name) => isClubs(name) && !isLaptops(name) && !(staying && name === TONIGHT_FILE));
}
