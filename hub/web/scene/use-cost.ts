import { isHuman } from "../../api/person.ts";
import { stakeOf } from "../../domain/stake.ts";
import { euros } from "../kit/figures.ts";
import { useLive } from "../kit/hub/live.ts";
import type { Scene } from "./scene.ts";
import { personOf } from "./table.ts";
import { words } from "./words.ts";

/** What the last game costs its loser, as the tab will charge it. */
export function useCost({ table, voice }: Scene) {
  const t = words.value;
  const club = useLive("club").view.value;
  const loser = personOf(table, table.lostGames.at(-1) ?? "");
  if (!club || !loser || !isHuman(loser)) return undefined;
  const { cents, round } = stakeOf(club);
  const name = voice.call(loser.name);
  if (cents > 0) return { round, text: (round ? t.both : t.pays)(name, euros(cents)) };
  return round ? { round, text: t.buys(name) } : undefined;
}
