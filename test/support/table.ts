import { newPerson } from "../../hub/api/person.ts";
import { Evening } from "../../hub/play/evening/evening.ts";
import { historyOf } from "../../hub/play/evening/history.ts";
import { JOURNAL_FORMAT } from "../../hub/play/journal/entry.ts";
import { JOURNAL_VERSION } from "../../hub/play/journal/migrations.ts";
import { facesOf, ticketOf } from "../../shared/proof.ts";
import { thrownCount } from "../../shared/rules/keep.ts";
import { PRESETS } from "../../shared/rules/presets.ts";

export const SEED = "5eed".repeat(16);
export const PHONE = { kind: "phone" };
export const KEYPAD = { kind: "keypad" };
export const cup = (id: string) => ({ kind: "cup", cup: id });

/** The noise under which a player's next throw falls as `dice`, such as "221". Only one who knows the seed can find it. */
export function noiseFor(table, player: string, dice: string): string {
  const ticket = ticketOf(table.seed, { table: table.id, player, number: table.nextThrowNumber(player) });
  for (let tried = 0; ; tried++) {
    const noise = tried.toString(16).padStart(16, "0");
    if (facesOf(noise, ticket, dice.length).join("") === dice) return noise;
  }
}

/** Swaps each throw's noise for one that gives `diceOf(player)`. Cups still roll, and the hub still checks them. */
export function steerDice(table, diceOf: (player: string) => number | string | undefined): void {
  const move = table.move.bind(table);
  table.move = (made) => {
    const dice = made.noise && diceOf(made.player);
    return move(dice ? { ...made, noise: noiseFor(table, made.player, String(dice)) } : made);
  };
}

/** Plays chosen dice at a real table, through its one door. */
export function playerAt(table) {
  const person = (name: string) => table.view.people.find((known) => known.name === name);
  const move = (player: string, kind: string, more = {}) =>
    table.move({ player, permit: table.permits.get(player).id, move: kind, ...more });
  /** Throws and leaves the cup down. */
  function cover(player: string, dice: string, keep = dice.length === 1 ? "-__" : "---") {
    if (thrownCount(keep) !== dice.length) throw new Error(`${keep} does not throw ${dice}`);
    move(player, "throw", { keep, noise: noiseFor(table, player, dice) });
  }
  function open(player: string, dice: string, keep?: string) {
    cover(player, dice, keep);
    move(player, "lift");
  }
  /** An opening round, lifted in the order given. */
  function opening(throws: Record<string, string>) {
    for (const [player, dice] of Object.entries(throws)) cover(player, dice);
    for (const player of Object.keys(throws)) move(player, "lift");
  }
  const undo = () => table.act({ type: "undo", target: table.view.undo.target });
  const chips = () => Object.fromEntries(table.view.position.seats.map((seat) => [seat.name, seat.chips]));
  return { table, person, move, cover, open, opening, undo, chips };
}

/** An evening whose journal is a list, for tests that need thousands of entries. It goes on from `entries`. */
export function eveningInMemory(rules = {}, entries = []) {
  const header = {
    format: JOURNAL_FORMAT,
    version: JOURNAL_VERSION,
    id: "0001",
    uid: "0123456789abcdef",
    kind: "club",
    opened: "2026-01-09T19:00:00.000Z",
    rules: { ...PRESETS[rules.extends ?? "dementia"], ...rules },
    seed: SEED,
  };
  const published = [];
  const evening = new Evening(header, {
    nextEntry: () => entries.length + 1,
    store: (body) => entries.push(JSON.parse(JSON.stringify({ n: entries.length + 1, at: 0, ...body }))),
    publish: (_table, events) => published.push(events),
  });
  for (const entry of entries) evening.restore(entry);
  return { evening, header, entries, published };
}

/** Such an evening's one table. `devices` maps names to devices. */
export function tableInMemory(devices: Record<string, object>, rules = {}, format = undefined) {
  const { evening, header, entries, published } = eveningInMemory(rules);
  const people = Object.entries(devices).map(([name, device]) => newPerson(name, device));
  return {
    ...playerAt(evening.openTable({ id: "1", place: 1, people, format })),
    entries,
    published,
    restarted: () => eveningInMemory(rules, [...entries]).evening.tableAt(1),
    history: () => historyOf({ header, entries }).tables[0],
  };
}
