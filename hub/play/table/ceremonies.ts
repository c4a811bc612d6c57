// The wig and the fines. The hub cannot hear, so people report an offence and the hub rules on it.

import { LIMITS } from "../../api/limits.ts";
import type { Problem } from "../../api/problems.ts";
import type { Ceremony, Fine } from "../../api/table.ts";
import type { TableEvent } from "./action.ts";
import { peopleHere, personOf, type TableState } from "./state.ts";

export function setWig(state: TableState, ceremony: Ceremony | null, events: TableEvent[]): TableState | Problem {
  const { wig, position } = state;
  const { widow } = position;
  if (widow === null) return "noWidow";
  if (ceremony === null) return wig?.on ? takeWigOff(state, events) : "wigOff";
  if (wig?.on) return "wigOn";
  if (!peopleHere(state).some(({ name }) => name === widow)) return "noWidow";
  events.push({ type: "wig", player: widow, ceremony });
  return { ...state, wig: { ceremony, on: true, witnesses: [] } };
}

function takeWigOff(state: TableState, events: TableEvent[]): TableState {
  const { wig, position } = state;
  if (!wig || position.widow === null) return state;
  events.push({ type: "wig", player: position.widow, ceremony: null });
  return { ...state, wig: { ...wig, on: false } };
}

/** After each entry: notes who can see the wig, and ends a ceremony whose time is up. */
export function watchWig(state: TableState, events: TableEvent[]): TableState {
  const { wig } = state;
  if (!wig) return state;
  const gameEnded = events.some(({ type }) => type === "game");
  if (!wig.on) return gameEnded ? { ...state, wig: null } : state;
  const here = peopleHere(state);
  const witnesses = [...new Set([...wig.witnesses, ...here.filter(({ away }) => !away).map(({ name }) => name)])];
  const watched = { ...state, wig: { ...wig, witnesses } };
  const over = wig.ceremony === "song" ? gameEnded : !here.some(({ name }) => name === state.position.widow);
  return over ? takeWigOff(watched, events) : watched;
}

/** Lex Pressesprecher: only someone who had a chance to see the wig is fined for breaking its spell. */
function rulingOn({ wig, position }: TableState, player: string, offence: Fine["offence"]): Fine["ruling"] | undefined {
  switch (offence) {
    case "own":
      return position.format.kind === "games" ? "upheld" : undefined;
    case "title":
      return position.rules.titles ? "upheld" : undefined;
    case "lustwurf":
      return position.rules.lustwurf === "fine" ? "upheld" : undefined;
    case "talking":
    case "notSinging":
      if (wig?.ceremony !== (offence === "talking" ? "silence" : "song")) return undefined;
      return wig.witnesses.includes(player) ? "upheld" : "barred";
  }
}

export function reportFine(
  state: TableState,
  report: Omit<Fine, "ruling">,
  events: TableEvent[],
): TableState | Problem {
  if (!personOf(state, report.player)) return "unknownPlayer";
  if (state.fines.filter(({ ruling }) => ruling === "upheld").length >= LIMITS.finesAtTable) return "tooManyFines";
  const ruling = rulingOn(state, report.player, report.offence);
  if (!ruling) return "noOffence";
  const fine = { ...report, ruling };
  events.push({ type: "fine", fine });
  return { ...state, fines: [...state.fines, fine] };
}

/** Waives a fine, or lets a waived one stand again. */
export function ruleAgain(state: TableState, id: number, waived: boolean, events: TableEvent[]): TableState | Problem {
  const ruled = state.fines.find((fine) => fine.id === id && fine.ruling === (waived ? "upheld" : "pardoned"));
  if (!ruled) return "unknownFine";
  const fine: Fine = { ...ruled, ruling: waived ? "pardoned" : "upheld" };
  events.push({ type: "fine", fine });
  return { ...state, fines: state.fines.map((old) => (old === ruled ? fine : old)) };
}

/**
 * The fine that a report only repeats: one for the same slip since the entry that the reporter had `seen`, or one that
 * has just been reported. Only the host can enter a second at once.
 */
export function alreadyReported(
  { fines }: TableState,
  { player, offence, own, reporter, at = 0 }: Omit<Fine, "id" | "ruling">,
  seen = Number.POSITIVE_INFINITY,
): Fine | undefined {
  const isRecent = (fine: Fine) => fine.at !== undefined && Math.abs(at - fine.at) < LIMITS.oneSlipMs;
  const isHostAgain = (fine: Fine) => fine.reporter === null && reporter === null;
  return fines
    .filter((fine) => fine.player === player && fine.offence === offence && fine.own?.id === own?.id)
    .findLast((fine) => fine.id > seen || (!isHostAgain(fine) && isRecent(fine)));
}
