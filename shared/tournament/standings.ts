/** The places for which a tie is played out. */
export const PODIUM = 3;

/** What one table has come to. */
export interface TableScore {
  /** In seat order: as drawn, and then latecomers. */
  readonly players: readonly string[];
  /** Who lost each half: a Strich at a stage's table, the lowest open place at a final table. */
  readonly losers: readonly string[];
  /** Those who left before the table had finished, and those who left after. */
  readonly quit: readonly string[];
  readonly gone: readonly string[];
  /** Those who had a seat, and did not leave it before the end. By default, all. */
  readonly stayed?: readonly string[];
  readonly finished: boolean;
}

export interface Scores {
  readonly entrants: readonly string[];
  readonly plannedStages: number;
  /** Those drawn so far. */
  readonly stages: readonly (readonly TableScore[])[];
  /** Oldest first. */
  readonly finals: readonly TableScore[];
  /** The Striche that latecomers were given for what they missed, by stage. */
  readonly missed?: readonly { readonly player: string; readonly byStage: readonly number[] }[];
}

export interface Standing {
  readonly player: string;
  readonly strikes: number;
  /** Null for a stage that the player had no seat in. */
  readonly byStage: readonly (number | null)[];
  /** Null for someone who has not played everything: few Striche mean nothing then. */
  readonly place: number | null;
}

export function strikesOf(table: TableScore, player: string): number {
  return table.losers.filter((loser) => loser === player).length;
}

/** Those who would be drawn for another stage. */
export function remaining({ entrants, stages }: Scores): string[] {
  const left = new Set(stages.flat().flatMap(({ quit, gone }) => [...quit, ...gone]));
  return entrants.filter((player) => !left.has(player));
}

export function stagesOver(scores: Scores): boolean {
  const { stages, plannedStages } = scores;
  if (!stages.at(-1)?.every((table) => table.finished)) return false;
  return stages.length >= plannedStages || remaining(scores).length < 2;
}

/** Whether all of a player's Striche would be for what was missed, as a latecomer's are whose stage was dropped. */
export function neverPlayed(stages: Scores["stages"], player: string): boolean {
  return !stages.flat().some(({ players, stayed = players }) => stayed.includes(player));
}

function totals(scores: Scores): (Standing & { ranked: boolean })[] {
  const { entrants, stages, plannedStages } = scores;
  const quit = new Set(stages.flat().flatMap((table) => table.quit));
  const staying = new Set(remaining(scores));
  const isOver = stagesOver(scores);
  return entrants.map((player) => {
    const tables = stages.map((stage) => stage.find((table) => table.players.includes(player)));
    const missed = scores.missed?.filter((one) => one.player === player) ?? [];
    const byStage = tables.map((table, at) => {
      const counts = [...(table ? [strikesOf(table, player)] : []), ...missed.flatMap((one) => one.byStage[at] ?? [])];
      return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : null;
    });
    const playedAll = stages.length >= plannedStages && !byStage.includes(null) && !quit.has(player);
    const strikes = byStage.reduce<number>((sum, count) => sum + (count ?? 0), 0);
    const ranked = (playedAll || staying.has(player)) && !(isOver && neverPlayed(stages, player));
    return { player, strikes, byStage, place: null, ranked };
  });
}

/** The ranked players, in groups of equal Striche, fewest first. */
function groups(scores: Scores): { place: number; members: Standing[] }[] {
  const ranked = totals(scores).filter((total) => total.ranked);
  const counts = [...new Set(ranked.map(({ strikes }) => strikes))].sort((a, b) => a - b);
  return counts.map((count) => ({
    place: 1 + ranked.filter(({ strikes }) => strikes < count).length,
    members: ranked.filter(({ strikes }) => strikes === count),
  }));
}

export interface Tie {
  /** The best of the places that the group plays for. */
  readonly place: number;
  readonly players: readonly string[];
}

/** The groups that share a place on the podium once all stages are played. */
export function ties(scores: Scores): Tie[] {
  if (!stagesOver(scores)) return [];
  const shared = groups(scores).filter(({ place, members }) => place <= PODIUM && members.length > 1);
  return shared.map(({ place, members }) => ({ place, players: members.map(({ player }) => player) }));
}

/** A final table counts only for the very group that sat at it; a corrected Strich may call for another. */
export function finalOf<Table extends TableScore>(finals: readonly Table[], { players }: Tie): Table | undefined {
  return finals.findLast(
    (table) => table.players.length === players.length && players.every((one) => table.players.includes(one)),
  );
}

/** Best first; those who left come last. Whoever is still at a final table shares its best place. */
export function standings(scores: Scores): Standing[] {
  const played = ties(scores);
  const places = new Map<string, number>();
  for (const { place, members } of groups(scores)) {
    const tie = played.find((group) => group.place === place);
    const losers = (tie && finalOf(scores.finals, tie)?.losers) ?? [];
    for (const { player } of members) {
      const knockedOut = losers.indexOf(player);
      places.set(player, knockedOut < 0 ? place : place + members.length - 1 - knockedOut);
    }
  }
  const all = totals(scores).map(({ player, strikes, byStage }) => ({
    player,
    strikes,
    byStage,
    place: places.get(player) ?? null,
  }));
  const order = ({ place }: Standing) => place ?? all.length + 1;
  return all.sort((a, b) => order(a) - order(b));
}

/** `wait` while tables play; then the next stage, the final tables, or the podium. */
export function nextStep(scores: Scores): "wait" | "stage" | "finals" | "podium" {
  if (!stagesOver(scores)) return scores.stages.at(-1)?.some((table) => !table.finished) ? "wait" : "stage";
  const finals = ties(scores).map((tie) => finalOf(scores.finals, tie));
  if (finals.includes(undefined)) return "finals";
  return finals.every((table) => table?.finished) ? "podium" : "wait";
}
