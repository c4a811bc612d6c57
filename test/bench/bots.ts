import { fileURLToPath } from "node:url";
import { PRESETS } from "../../shared/rules/presets.ts";
import { duel } from "./duel.ts";
import { leastLost } from "./perfect-play.ts";

const GAMES = 20_000;

const { dementia, classic, jule } = PRESETS;

/** How often the strong bot loses a game against the rule of thumb. */
export async function benchBots() {
  return { ...duel(dementia, GAMES), perfectPlay: leastLost(dementia) };
}

/** With `--others`; it takes several minutes. */
function otherTables() {
  return {
    classic: { ...duel(classic, GAMES), perfectPlay: leastLost(classic) },
    jule: duel(jule, GAMES),
    dementiaAtFive: duel(dementia, GAMES / 10, 5),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(JSON.stringify(process.argv[2] === "--others" ? otherTables() : await benchBots(), null, 2));
}
