import type { Voice } from "../../../../../shared/words/language.ts";
import type { CupStatus } from "../../../../cups/status.ts";
import type { PersonView, TableView } from "../../../../table/view.ts";
import { language } from "../../../kit/language.ts";
import { outcomeBetween } from "./news.ts";
import { lingers } from "./reading.ts";
import { useNews } from "./use-news.ts";

const FRESH_MS = 6000;

/** What every part of the table is drawn from. */
export interface Scene {
  readonly table: TableView;
  readonly cups: readonly CupStatus[];
  readonly voice: Voice;
  /** The decided round still lies on the table. */
  readonly lingering: boolean;
}

export function personOf(table: TableView, player: string): PersonView | undefined {
  return table.people.find((person) => person.name === player);
}

export function useScene(table: TableView, cups: readonly CupStatus[]): Scene {
  const lingering = lingers(table, useNews(table, outcomeBetween, FRESH_MS) !== undefined);
  const call = (player: string) => personOf(table, player)?.label ?? player;
  return { table, cups, lingering, voice: { language: language.value, rules: table.position.rules, call } };
}
