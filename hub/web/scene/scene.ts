import { isIn } from "../../../shared/rules/position.ts";
import { lowestSoFar } from "../../../shared/rules/ranking.ts";
import { TEMPO } from "../../api/pace.ts";
import type { TableView } from "../../api/table.ts";
import { hubView } from "../kit/hub/hub-view.ts";
import { decided, type Lying, lingers, lyingBefore } from "./lying.ts";
import { outcomeBetween, useNews } from "./news.ts";
import { dueAt, personOf, timesIn, voiceOf } from "./table.ts";
import { useEnding } from "./use-ending.ts";

export type Mood = "calm" | "glad" | "worried" | "asleep";

const FRESH_MS = 6000;
/** Until the slowest cup is up and its dice have rolled out. */
const LIFT_MS = 700;

function kappBefore({ position: { kapp } }: TableView, after: TableView) {
  const { wearer, forEvening } = after.position.kapp;
  return kapp.wearer === wearer && kapp.forEvening === forEvening ? [] : [kapp];
}

function isLowest(table: TableView, player: string, lying: Lying | undefined): boolean {
  const { position } = table;
  if (lying?.age === "live") return lowestSoFar(position).some((lowest) => lowest.player === player);
  return lying?.age === "decided" && !position.round?.tied.length && decided(table, "round")?.loser === player;
}

/** `you` is the player whose own phone this is. */
export function useScene(table: TableView, you?: string) {
  const { position } = table;
  const tempo = TEMPO[hubView()?.lobby.pace.tempo ?? "usual"];
  const lingering = lingers(table, useNews(table, outcomeBetween, FRESH_MS * tempo) !== undefined);
  const ending = useEnding(table, tempo);
  const due = dueAt(table);
  const places = position.seats.flatMap((seat) => {
    const { name, chips } = seat;
    const person = personOf(table, name);
    const lying = lyingBefore(table, name, lingering);
    const out = !isIn(position, seat) && !(ending?.held && lying);
    const lowest = isLowest(table, name, lying);
    const mood: Mood = lowest ? "worried" : out ? "glad" : "calm";
    return person ? { name, chips, person, lying, out, lowest, mood, due: due.includes(name) } : [];
  });
  return {
    table,
    you,
    voice: voiceOf(table),
    /** Scales how long things are shown. */
    tempo,
    /** The decided round still lies on the table. */
    lingering,
    ending,
    places,
    /** It moves only once the dice that move it are in sight. */
    kapp: useNews(table, kappBefore, LIFT_MS)?.items[0] ?? position.kapp,
    /** For the game and half that the table is looking at. The position has moved on as soon as a half is lost. */
    shown: ending?.held ?? position,
  };
}

/** What every part of the table is drawn from. */
export type Scene = ReturnType<typeof useScene>;
export type SeatScene = Scene["places"][number];

/** A player's lost halves: this game's coasters, or in a tournament the Striche. */
export function lostHalvesOf({ table, shown }: Scene, player: string): number {
  return timesIn(shown.format.kind === "games" ? shown.coasters : table.lostHalves, player);
}
