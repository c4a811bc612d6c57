import "./charts.css";
import type { ComponentChildren } from "preact";
import type { Career, Standing } from "../../../api/chronicle.ts";
import { duration, figure, luckPercent, luckScore, told } from "../format.ts";
import { words } from "./words.ts";

export const share = (part: number, whole: number) => `${(100 * part) / (whole || 1)}%`;

const MOST_BARS = 12;

/** The charts show those who played most, in their order; the table shows everyone. */
export function regularsOf(players: readonly Career[]): Career[] {
  const most = [...players].sort((a, b) => b.evenings - a.evenings || (b.rounds ?? 0) - (a.rounds ?? 0));
  return players.filter((player) => most.indexOf(player) < MOST_BARS);
}

export function Bar({
  label,
  value,
  children,
}: {
  label: string;
  value: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <li>
      <span class="bar-label">{label}</span>
      <span class="bar-track">{children}</span>
      <span class="bar-value">{value}</span>
    </li>
  );
}

/** Whether games played and games lost are of the same evenings. */
const isWhole = ({ imported }: Career) => !imported?.without.games && !imported?.without.gamesLost;

/** Where no game has ended, as in a tournament, it counts halves. */
export function Losses({ players }: { players: readonly Career[] }) {
  const t = words.value;
  const byGames = players.some(({ games, imported }) => games || imported);
  const lostBy = (player: Career) => (byGames ? player.gamesLost : player.halvesLost) ?? 0;
  const most = Math.max(...players.flatMap((player) => [lostBy(player), player.gamesExpected ?? 0]));
  return (
    <section class="slate stack chart">
      <h2>{byGames ? t.gamesLost : t.halvesLost}</h2>
      <ol class="bars">
        {players.map((player) => (
          <Bar
            key={player.key}
            label={player.label}
            value={
              <>
                <b>{byGames ? told(player, "gamesLost") : figure(lostBy(player))}</b>{" "}
                {byGames && isWhole(player) && <small>{t.of(told(player, "games"))}</small>}
              </>
            }
          >
            <i class="bar" style={{ width: share(lostBy(player), most) }} />
            {byGames && !player.imported && (
              <i class="bar-mark" style={{ left: share(player.gamesExpected ?? 0, most) }} />
            )}
          </Bar>
        ))}
      </ol>
      {byGames && players.some(({ imported }) => !imported) && <p class="note">{t.expectedNote}</p>}
    </section>
  );
}

/** In standard deviations to either side. The light band is two of them. */
const LUCK_SCALE = 3.5;

export function Luck({ players }: { players: readonly Standing[] }) {
  const t = words.value;
  const luckiestFirst = [...players].sort((a, b) => luckScore(b) - luckScore(a));
  return (
    <section class="slate stack chart">
      <h2>{t.luck}</h2>
      <ol class="bars luck" style={{ "--band": share(LUCK_SCALE - 2, 2 * LUCK_SCALE) }}>
        {luckiestFirst.map((player) => {
          const score = luckScore(player);
          const width = share(Math.min(Math.abs(score), LUCK_SCALE), 2 * LUCK_SCALE);
          return (
            <Bar key={player.key} label={player.label} value={<b>{luckPercent(player)}</b>}>
              <i class={score < 0 ? "bar unlucky" : "bar lucky"} style={{ width }} />
            </Bar>
          );
        })}
        <li aria-hidden="true">
          <span />
          <span class="luck-ends note">
            {t.luckEnds.map((end) => (
              <span key={end}>{end}</span>
            ))}
          </span>
          <span />
        </li>
      </ol>
      <p class="note">{t.luckNote}</p>
    </section>
  );
}

export function KappTime({ players }: { players: readonly Standing[] }) {
  const longestFirst = players.filter(({ kappMs }) => kappMs >= 60_000).sort((a, b) => b.kappMs - a.kappMs);
  const most = longestFirst[0]?.kappMs ?? 0;
  if (most === 0) return null;
  return (
    <section class="card stack chart">
      <h2>{words.value.kapp}</h2>
      <ol class="bars">
        {longestFirst.map(({ key, label, kappMs }) => (
          <Bar key={key} label={label} value={<b>{duration(kappMs)}</b>}>
            <i class="bar" style={{ width: share(kappMs, most) }} />
          </Bar>
        ))}
      </ol>
    </section>
  );
}
