import { duration, share } from "../format.ts";
import type { Story } from "./stories.tsx";
import { words } from "./words.ts";

/** As many wearers as fit the page; those who wore it longest. */
export const MOST_LANES = 8;

/** The evening from left to right, with a lane for each wearer. */
export function KappTravels({ paper: { kapp, players, rules }, voice }: Story) {
  const t = words.value;
  const { stints, playedMs, forEvening } = kapp;
  const [first, last] = [stints[0], stints[stints.length - 1]];
  if (rules.honecker === "off") return null;
  const lanes = [...new Set(stints.map(({ player }) => player))]
    .map((player) => {
      const own = stints.filter((stint) => stint.player === player);
      return { player, own, ms: own.reduce((sum, { ms }) => sum + ms, 0) };
    })
    .sort((a, b) => b.ms - a.ms);
  const honeckers = players.reduce((sum, player) => sum + (player.honeckers ?? 0), 0);
  return (
    <section class="kapp">
      <h2>{t.kapp}</h2>
      <p>
        {first ? t.kappStory(honeckers, stints.length - 1, voice.call(first.player)) : t.kappStayed}{" "}
        {last && (forEvening || last !== first) && (forEvening ? t.hattrick : t.kappEnd)(voice.call(last.player))}
      </p>
      <ol class="lanes">
        {lanes.slice(0, MOST_LANES).map(({ player, own, ms }) => (
          <li key={player}>
            <span>{voice.call(player)}</span>
            <span class="lane">
              {own.map((stint, at) => (
                <i key={at} style={{ left: share(stint.fromMs, playedMs), width: share(stint.ms, playedMs) }} />
              ))}
            </span>
            <span>{duration(ms)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
