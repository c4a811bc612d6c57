import type { Position } from "../../../shared/rules/position.ts";
import type { Voice } from "../../../shared/words/language.ts";
import type { CupStatus } from "../../api/cups.ts";
import type { HubView } from "../../api/hub.ts";
import { TEMPO } from "../../api/pace.ts";
import type { TableView } from "../../api/table.ts";
import { lingers } from "../kit/pieces/lying-dice.ts";
import { voiceOf } from "../kit/pieces/people.ts";
import { outcomeBetween } from "./news.ts";
import type { Ending } from "./use-ending.ts";
import { useEnding } from "./use-ending.ts";
import { useNews } from "./use-news.ts";

const FRESH_MS = 6000;
/** Until the slowest cup is up and its dice have rolled out. */
const LIFT_MS = 700;

/** What every part of the table is drawn from. */
export interface Scene {
  readonly table: TableView;
  readonly cups: readonly CupStatus[];
  readonly voice: Voice;
  /** Scales how long things are shown. */
  readonly tempo: number;
  /** The decided round still lies on the table. */
  readonly lingering: boolean;
  readonly ending: Ending | undefined;
  /** It moves only once the dice that move it are in sight. */
  readonly kapp: Position["kapp"];
  /** The game and half that the table is looking at. The position has moved on as soon as a half is lost. */
  readonly shown: Pick<Position, "game" | "half" | "finalists" | "coasters">;
}

function kappBefore({ position: { kapp } }: TableView, after: TableView) {
  const { wearer, forEvening } = after.position.kapp;
  return kapp.wearer === wearer && kapp.forEvening === forEvening ? [] : [kapp];
}

export function useScene(table: TableView, { cups, lobby }: HubView): Scene {
  const tempo = TEMPO[lobby.pace.tempo];
  const lingering = lingers(table, useNews(table, outcomeBetween, FRESH_MS * tempo) !== undefined);
  const ending = useEnding(table, tempo);
  const kapp = useNews(table, kappBefore, LIFT_MS)?.items[0] ?? table.position.kapp;
  return { table, cups, tempo, lingering, ending, kapp, shown: ending?.held ?? table.position, voice: voiceOf(table) };
}
