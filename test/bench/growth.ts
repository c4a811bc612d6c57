import { type Line, type Measured, rounded } from "./rig/figures.ts";
import { launch, program } from "./rig/processes.ts";

/** Ten times the work may take this many times as long. A cost that grew with the square would take a hundred. */
const IN_LINE = 15;

const WORK = {
  restore: "Resuming a journal",
  export: "Writing its record",
  referee: "Judging that record",
  players: "A move and its views, by players",
};

export async function benchGrowth(): Promise<Measured> {
  const growth = JSON.parse((await launch([program("tenfold")])).said[0]);
  const lines = Object.entries(WORK).map(([key, what]): Line => {
    const { usual, tenfold } = growth[key];
    const times = rounded(tenfold.ms / usual.ms);
    const figure = `${usual.ms} to ${tenfold.ms} ms, ${times} times`;
    return [`${what}, ${usual.size} to ${tenfold.size}`, figure, `${IN_LINE} times at most`, times <= IN_LINE];
  });
  return { figures: { growth }, lines };
}
