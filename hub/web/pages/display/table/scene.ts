import type { Voice } from "../../../../../shared/words/language.ts";
import type { CupStatus } from "../../../../cups/status.ts";
import type { PersonView, TableView } from "../../../../table/view.ts";
import { language } from "../../../kit/language.ts";

/** What every part of the table is drawn from. */
export interface Scene {
  readonly table: TableView;
  readonly cups: readonly CupStatus[];
  readonly voice: Voice;
}

export function personOf(table: TableView, player: string): PersonView | undefined {
  return table.people.find((person) => person.name === player);
}

export function sceneOf(table: TableView, cups: readonly CupStatus[]): Scene {
  const call = (player: string) => personOf(table, player)?.label ?? player;
  return { table, cups, voice: { language: language.value, rules: table.position.rules, call } };
}
