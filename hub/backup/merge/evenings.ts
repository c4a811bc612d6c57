import { byText } from "../../files/lineage.ts";
import { readJournal } from "../../play/journal/read.ts";
import type { Ask } from "./doubts.ts";
import { numbersFor } from "./numbers.ts";
import type { Evening, Journal, Side } from "./side.ts";

function movesIn({ path }: Journal): string[] {
  return readJournal(path).entries.flatMap((entry) =>
    "table" in entry ? JSON.stringify([entry.at, entry.action]) : [],
  );
}

/** A backup may hold an evening that was still open, so that two laptops went on from there. */
function versionThatCounts(here: Evening, file: Evening, asides: Map<string, string>, ask: Ask): Evening {
  const [ours, theirs] = [here.journal, file.journal];
  if (!ours || !theirs || ours.hash === theirs.hash) return theirs && !ours ? file : here;
  if (asides.has(ours.hash) !== asides.has(theirs.hash)) return asides.has(ours.hash) ? file : here;
  const [mine, others] = [movesIn(ours), movesIn(theirs)];
  const isFileFurther =
    others.length > mine.length || (others.length === mine.length && (here.isOpen || theirs.hash < ours.hash));
  if (mine.every((move, at) => move === (others[at] ?? move))) return isFileFurther ? file : here;
  const doubt = { kind: "play", evening: here, here: mine.length, file: others.length } as const;
  const [kept, aside] =
    ask(`play ${here.uid}`, doubt, isFileFurther ? "file" : "here") === "file" ? [file, ours] : [here, theirs];
  asides.set(aside.hash, aside.path);
  return kept;
}

/** A name may be known to one roster only. Where the two differ, either laptop must arrive at the same. */
function namesOf(versions: readonly Evening[]): Map<string, string> {
  return new Map(versions.flatMap(({ names }) => [...names]).sort(([, a], [, b]) => byText(a, b)));
}

/** An evening that is open in the file is `leftOut`: it comes with a later file, once it is closed. */
export function joinEvenings(ours: Side, theirs: Side, ask: Ask) {
  const asides = new Map([...theirs.asides, ...ours.asides]);
  const closed = [...theirs.evenings.values()].filter(({ isOpen }) => !isOpen);
  const kept = new Map(ours.evenings);
  /** The evenings of which the file's version counts, and so its bill. */
  const fromFile = new Set<string>();
  for (const file of closed) {
    const here = ours.evenings.get(file.uid);
    const version = here ? versionThatCounts(here, file, asides, ask) : file;
    if (version === file) fromFile.add(file.uid);
    kept.set(file.uid, { ...version, names: namesOf(here ? [here, file] : [file]) });
  }
  const claims = [...ours.evenings.values(), ...closed].flatMap(({ uid, number }) => {
    const { isOpen, opened } = kept.get(uid) as Evening;
    // The table that is playing keeps its number.
    return isOpen && number !== ours.evenings.get(uid)?.number ? [] : { uid, number, rank: isOpen ? " " : opened };
  });
  const numbers = numbersFor(claims, Math.max(ours.lastEvening, theirs.lastEvening));
  const evenings = new Map([...kept].map(([uid, one]) => [uid, { ...one, number: numbers.get(uid) ?? one.number }]));
  const leftOut = [...theirs.evenings.values()].find(({ isOpen, uid }) => isOpen && (kept.get(uid)?.isOpen ?? true));
  return { evenings, fromFile, asides, leftOut };
}
