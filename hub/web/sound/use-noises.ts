import { useEffect, useRef } from "preact/hooks";
import { nextToLift } from "../../../shared/rules/moves.ts";
import { isLastDarkCup } from "../../../shared/rules/progress.ts";
import type { Noise, SoundView } from "../../api/sound.ts";
import type { TableView } from "../../api/table.ts";
import { isLifted, turnsBetween } from "../../domain/moves-seen.ts";
import { nameToday, ownFile } from "../../domain/owners.ts";
import { decided } from "../scene/lying.ts";
import { callAloud } from "./calls.ts";
import type { Jukebox } from "./jukebox.ts";
import { LEVELS, muted } from "./use-jukebox.ts";

/** Until the first Deckel of a flight lands. */
const LANDING_S = 1.3;

function noisesBetween(before: TableView, after: TableView): [noise: Noise, player?: string][] {
  const moved = turnsBetween(before, after);
  const noises = moved.flatMap((one): [Noise, string?][] => {
    const { step, player } = one.turn;
    if (step === "shaking") return [["rattle", player]];
    if (isLifted(one)) return [["lift", player]];
    return one.was === "shaking" ? [["slam", player]] : [];
  });
  const { round } = after.position;
  const isNews = (entry = 0) => entry > before.entry && after.mended <= before.entry;
  const isDecided = isNews(after.outcome?.entry);
  const verdict = isDecided && decided(after, "round");
  const lastCup = moved.length > 0 && round && isLastDarkCup(after.position) && nextToLift(round);
  if (verdict) noises.push(["deckel", verdict.loser]);
  if ((isDecided && decided(after, "half")) || after.sightings.some(({ entry }) => isNews(entry)))
    noises.push(["crowd"]);
  if (lastCup) noises.push(["roll", lastCup.player]);
  return noises;
}

const TRACKS = { rattle: "cup", slam: "cup", lift: "cup", deckel: "chips", roll: "room", crowd: "room" } as const;

/** The table's noises and calls. They follow from its views, so they can tell no more than the screen does. */
export function useNoises(table: TableView, jukebox: Jukebox, choices: SoundView | undefined): void {
  const heard = useRef(table);
  useEffect(() => {
    const before = heard.current;
    heard.current = table;
    if (!choices || muted.value || before === table) return;
    if (isLastDarkCup(before.position) && !isLastDarkCup(table.position)) jukebox.stop("room");
    if (choices.calls) callAloud(before, table);
    const level = LEVELS[choices.loudness].noises;
    for (const [noise, player] of level > 0 ? noisesBetween(before, table) : []) {
      if (noise === "crowd" && choices.loudness !== "stadium") continue;
      const file = ownFile(choices.own, noise, nameToday(table.people, player)) ?? `${noise}.wav`;
      void jukebox.play(file, level, TRACKS[noise], noise === "deckel" ? LANDING_S : 0);
    }
  }, [table]);
}
