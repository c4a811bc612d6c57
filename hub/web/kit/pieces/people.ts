import type { Voice } from "../../../../shared/words/language.ts";
import type { PersonView, TableView } from "../../../api/table.ts";
import { screenVoice } from "../../identity/identity.ts";

export function personOf(table: TableView, player: string): PersonView | undefined {
  return table.people.find((person) => person.name === player);
}

/** How this table is spoken of: in the page's language, and with board members called by their titles. */
export function voiceOf(table: TableView): Voice {
  return screenVoice(table.position.rules, (player) => personOf(table, player)?.label ?? player);
}

/** Those with a seat, and then those who wait for one. */
export function peopleAt(table: TableView): PersonView[] {
  return [...table.position.seats, ...table.position.waiting].flatMap(({ name }) => personOf(table, name) ?? []);
}
