// A table's history as a game record and as a verdict. Both come from the journal's events; nothing is judged again.
import { fingerprintOf } from "../../../shared/proof.ts";
import type { RecordEvent } from "../../../shared/record/reading.ts";
import type { Remark } from "../../../shared/record/remark.ts";
import { emptyVerdict, type RecordVerdict, tally } from "../../../shared/record/verdict.ts";
import { makeRecord } from "../../../shared/record/write.ts";
import { cleanName } from "../../../shared/rules/name.ts";
import type { History, TableHistory } from "../../play/evening/history.ts";
import { RESTORED } from "../../play/journal/entry.ts";

function remark(about: Remark["about"], player: string, text: string): Remark {
  return { type: "remark", about, player, text };
}

function titlesOf(table: TableHistory): Remark[] {
  return [...table.people.values()].flatMap(({ name, title }) => {
    const text = cleanName((title ?? "").replace(/[#\p{Cc}]/gu, " "));
    return text === "" ? [] : remark("title", name, text);
  });
}

/**
 * What a record holds. The round in play is left out with its Honeckers; closing the evening calls it off, and so
 * they stand. A fine stands once, where it was last ruled on.
 */
function recordedEvents({ closed }: History, { events }: TableHistory): RecordEvent[] {
  const settled = closed ? events.length : events.findLastIndex(({ type }) => type === "round" || type === "calledOff");
  const rulings = new Map(events.flatMap((event) => (event.type === "fine" ? [[event.fine.id, event]] : [])));
  const recorded = events.flatMap((event, at): RecordEvent | [] => {
    if (event.type === "person") return [];
    if (event.type === "honecker" && !event.called && at > settled) return [];
    if (event.type === "wig") return remark("wig", event.player, event.ceremony ?? "off");
    if (event.type !== "fine") return event;
    const { id, player, offence, own, ruling } = event.fine;
    const what = own ? `"${own.name.replace(/["#]/g, "'")}"` : offence;
    return rulings.get(id) === event ? remark("fine", player, `${what} ${ruling}`) : [];
  });
  return closed ? [...recorded, { type: "calledOff" }] : recorded;
}

/** The seed and the proof go in only once the evening is closed: with them, every covered die could be worked out. */
export function recordOf(history: History, table: TableHistory): string {
  const { rules, seed } = history.header;
  const { id, players, format, rolls } = table;
  const events = [...titlesOf(table), ...recordedEvents(history, table)];
  const dice = history.closed ? { proof: { table: id, seed, rolls } } : { fingerprint: fingerprintOf(seed) };
  const restored = history.notes.some(({ topic }) => topic === RESTORED);
  return makeRecord({ rules, players, format, events, restored, ...dice });
}

/** The hub's own verdict, which the referee must reach from `recordOf` too. */
export function verdictOf(history: History, table: TableHistory): RecordVerdict {
  const verdict = emptyVerdict();
  const events = recordedEvents(history, table);
  for (const event of events) if (event.type !== "remark") tally(verdict, event);
  const turns = events.flatMap((event) => ("passes" in event ? event.passes.flat() : []));
  verdict.verified = history.closed && turns.every(({ throws }) => throws.every(({ number }) => number > 0));
  return verdict;
}
