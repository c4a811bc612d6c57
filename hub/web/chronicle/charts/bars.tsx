import "./charts.css";
import type { ComponentChildren } from "preact";
import type { Career, Standing } from "../../../api/chronicle.ts";
import { duration, figure, luckPercent, luckScore, share, told } from "../format.ts";
import { words } from "./words.ts";

const MOST_BARS = 12;

/** The charts show those who played most, in their order; the table shows everyone. */
export function regularsOf(players: readonly Career[]): Career[] {
  const most = [...players].sort((a, b) => b.evenings - a.evenings || (b.rounds ?? 0) - (a.rounds ?? 0));
  return players.filter((player) => most.indexOf(player) < MOST_BARS);
}

interface Bar {
  readonly label: string;
  readonly figure: string;
  /** It stands after the figure. */
  readonly detail?: string | false;
  readonly length: number;
  /** A line across the bar. */
  readonly mark?: number;
}

function Row({ label, figure, detail, children }: Omit<Bar, "length"> & { children: ComponentChildren }) {
  return (
    <li>
      <span class="bar-label">{label}</span>
      <span class="bar-track">{children}</span>
      <span class="bar-value">
        <b>{figure}</b> {detail && <small>{detail}</small>}
      </span>
    </li>
  );
}

export function Bars(props: { title: string; bars: readonly Bar[]; note?: ComponentChildren; on?: "slate" | "card" }) {
  const { title, bars, note, on = "slate" } = props;
  const most = Math.max(...bars.flatMap(({ length, mark = 0 }) => [length, mark]));
  if (bars.length === 0) return null;
  return (
    <section class={`${on} stack chart`}>
      <h2>{title}</h2>
      <ol class="bars">
        {bars.map((bar, at) => (
          <Row key={at} {...bar}>
            <i class="bar" style={{ width: share(bar.length, most) }} />
            {bar.mark !== undefined && <i class="bar-mark" style={{ left: share(bar.mark, most) }} />}
          </Row>
        ))}
      </ol>
      {note && <p class="note">{note}</p>}
    </section>
  );
}

/** Whether games played and games lost are of the same evenings. */
const isWhole = ({ imported }: Career) => !imported?.without.games && !imported?.without.gamesLost;

/** Where no game has ended, as in a tournament, it counts halves. */
export function Losses({ players }: { players: readonly Career[] }) {
  const t = words.value;
  if (!players.some(({ games, imported }) => games || imported)) {
    const bars = players.map(({ label, halvesLost }) => ({
      label,
      figure: figure(halvesLost ?? 0),
      length: halvesLost ?? 0,
    }));
    return <Bars title={t.halvesLost} bars={bars} />;
  }
  const bars = players.map((player) => ({
    label: player.label,
    figure: told(player, "gamesLost"),
    detail: isWhole(player) && t.of(told(player, "games")),
    length: player.gamesLost ?? 0,
    mark: player.imported ? undefined : (player.gamesExpected ?? 0),
  }));
  return <Bars title={t.gamesLost} bars={bars} note={players.some(({ imported }) => !imported) && t.expectedNote} />;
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
            <Row key={player.key} label={player.label} figure={luckPercent(player)}>
              <i class={score < 0 ? "bar unlucky" : "bar lucky"} style={{ width }} />
            </Row>
          );
        })}
        <li aria-hidden="true">
          <span class="luck-ends note">
            <span>{t.unlucky}</span>
            <span>{t.lucky}</span>
          </span>
        </li>
      </ol>
      <p class="note">{t.luckNote}</p>
    </section>
  );
}

export function KappTime({ players }: { players: readonly Standing[] }) {
  const longestFirst = players.filter(({ kappMs }) => kappMs >= 60_000).sort((a, b) => b.kappMs - a.kappMs);
  const bars = longestFirst.map(({ label, kappMs }) => ({ label, figure: duration(kappMs), length: kappMs }));
  return <Bars title={words.value.kapp} bars={bars} on="card" />;
}
