import type { ChronicleView } from "../../../api/chronicle.ts";
import { figure } from "../format.ts";
import { words } from "./words.ts";

/** Chalks that can be told apart on slate. There are as many lines at most. */
const CHALKS = ["#f2c14e", "#ff9d8a", "#8fd3f4", "#a5e3b5", "#e2b3f5", "#fdf5e3"];
const MOST_POINTS = 150;
/** The least distance between two names, in per cent of the height. */
const LABEL_GAP = 9;
/** A longer name may take a second line, and more room. */
const SHORT_NAME = 9;

/** The games that each of the heaviest losers had lost, game by game. */
export function Course({ players, course: losers }: Pick<ChronicleView, "players" | "course">) {
  const t = words.value;
  const shown = players
    .map(({ label }, place) => ({ label, place, gamesLost: losers.filter((loser) => loser === place).length }))
    .filter(({ gamesLost }) => gamesLost > 0)
    .sort((a, b) => b.gamesLost - a.gamesLost)
    .slice(0, CHALKS.length);
  const most = shown[0]?.gamesLost ?? 0;
  if (losers.length < 2) return null;
  const step = Math.ceil(losers.length / MOST_POINTS);
  const heightOf = (lost: number) => 100 - (100 * lost) / most;
  const gap = LABEL_GAP * (shown.some(({ label }) => label.length > SHORT_NAME) ? 2 : 1);
  let above = -gap;
  const lines = shown.map(({ label, place, gamesLost }, rank) => {
    let lost = 0;
    const points = losers.flatMap((loser, game) => {
      lost += Number(loser === place);
      return (losers.length - 1 - game) % step === 0 ? `${(100 * (game + 1)) / losers.length},${heightOf(lost)}` : [];
    });
    above = Math.min(Math.max(heightOf(gamesLost), above + gap), 100 - (shown.length - 1 - rank) * gap);
    return { label, gamesLost, points: `0,100 ${points.join(" ")}`, top: `${above}%`, color: CHALKS[rank] };
  });
  return (
    <section class="slate chart course">
      <h2>{t.course}</h2>
      <div class="course-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="course-grid" d="M0 0H100M0 25H100M0 50H100M0 75H100M0 100H100" />
          {[...lines].reverse().map(({ points, color }) => (
            <polyline key={color} points={points} stroke={color} />
          ))}
        </svg>
        <ol>
          {lines.map(({ label, gamesLost, top, color }) => (
            <li key={color} style={{ top, color }}>
              <b>{figure(gamesLost)}</b> {label}
            </li>
          ))}
        </ol>
      </div>
      <p class="note">
        {t.courseNote(losers.length)} {players.some(({ imported }) => imported) && t.courseGuess}
      </p>
    </section>
  );
}
