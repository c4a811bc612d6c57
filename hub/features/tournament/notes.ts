// What a tournament stores in the journal beside its tables, and what follows from it. These shapes are a stored format.

import type { DrawnSeats, TournamentView } from "../../api/tournament.ts";
import type { Equipment, Setup } from "../../api/tournament-setup.ts";
import type { History } from "../../play/evening/history.ts";

export const TOPIC = "tournament";

/** A latecomer, or someone who comes back. */
export interface EntryNote {
  readonly type: "entry";
  readonly entrant: Setup["entrants"][number];
  /** The Striche for what was missed, by stage. */
  readonly byStage: readonly number[];
  /** The ids of the tables that he left, which no longer count as a withdrawal. */
  readonly forgiven: readonly string[];
  /** The table at which he sits down, and its newest entry before that. */
  readonly seat: { readonly table: string; readonly after: number } | null;
}

export type Note =
  | { readonly type: "start"; readonly setup: Setup }
  | { readonly type: "equipment"; readonly place: number; readonly equipment: Equipment }
  | { readonly type: "stages"; readonly stages: number }
  | { readonly type: "rename"; readonly player: string; readonly shown: string }
  | EntryNote
  /** Takes back the entry of someone who has not been seated since. */
  | { readonly type: "noEntry"; readonly player: string }
  | ({ readonly type: "draw" } & DrawnSeats)
  | { readonly type: "result"; readonly view: TournamentView };

export function notesIn({ notes }: History): Note[] {
  return notes.flatMap(({ topic, note }) => (topic === TOPIC ? [note as Note] : []));
}

export function drawsIn(notes: readonly Note[]): DrawnSeats[] {
  return notes.flatMap((note) =>
    note.type === "draw" ? { number: note.number, final: note.final, tables: note.tables } : [],
  );
}

/** The entries that stand. */
export function entriesIn(notes: readonly Note[]): EntryNote[] {
  let entries: EntryNote[] = [];
  for (const note of notes) {
    if (note.type === "entry") entries.push(note);
    if (note.type !== "noEntry") continue;
    const last = entries.findLast(({ entrant }) => entrant.name === note.player);
    entries = entries.filter((entry) => entry !== last);
  }
  return entries;
}

/** The set-up of the start, with every change since. */
export function setupIn(notes: readonly Note[]): Setup {
  const [start] = notes;
  if (start?.type !== "start") throw new Error("A tournament's first note is its start");
  const entrants = new Map(start.setup.entrants.map((entrant) => [entrant.name, entrant]));
  for (const { entrant } of entriesIn(notes)) if (!entrants.has(entrant.name)) entrants.set(entrant.name, entrant);
  let { stages, equipment } = start.setup;
  for (const note of notes) {
    if (note.type === "equipment") equipment = { ...equipment, [note.place]: note.equipment };
    if (note.type === "stages") stages = note.stages;
    const renamed = note.type === "rename" && entrants.get(note.player);
    if (renamed) entrants.set(renamed.name, { ...renamed, shown: note.shown });
  }
  return { ...start.setup, entrants: [...entrants.values()], stages, equipment };
}
