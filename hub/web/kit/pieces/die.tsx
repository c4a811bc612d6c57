import { words } from "../words.ts";

export type DieState = "open" | "held" | "covered" | "void";

/** The places of each face's pips, on a grid of three by three. */
export const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const IVORY = { side: "#bfae8a", top: "#fffaf0" };
const LEATHER = { side: "#2c1608", top: "#6e3d1b" };
const AMBER = { side: "#a87a14", top: "#ffdc7d" };

/** Face 0 is a die that nobody has seen. The size is `--die`. */
export function Die({ face, state = "open" }: { face: number; state?: DieState }) {
  const seen = state === "covered" ? 0 : face;
  const look = seen === 0 && state !== "void" ? "covered" : state;
  const { side, top } = seen === 0 ? LEATHER : look === "held" ? AMBER : IVORY;
  return (
    <svg class={`die die-${look}`} viewBox="0 0 100 100" role="img" aria-label={words.value.die[look](seen)}>
      <rect x="4" y="9" width="97" height="96" rx="21" opacity=".3" />
      <rect x="2" y="2" width="96" height="96" rx="19" fill={side} stroke="#2a1a0e" stroke-width="1.5" />
      <rect x="4" y="3.5" width="90" height="87" rx="17" fill={top} />
      {PIPS[seen]?.map((place) => (
        <circle
          key={place}
          cx={25 + 24 * (place % 3)}
          cy={23.5 + 23.5 * Math.floor(place / 3)}
          r={seen === 1 ? 15 : 9.5}
          fill={seen === 1 ? "#b3231a" : "#1d130b"}
        />
      ))}
      {seen === 0 && (
        <path
          d="M35 35c0-18 29-18 29-1 0 11-14 10-14 22M50 72v.1"
          fill="none"
          stroke="#e8c48d"
          stroke-width="9"
          stroke-linecap="round"
        />
      )}
      {look === "void" && <path d="M4 96L96 4" stroke="#d8281c" stroke-width="11" stroke-linecap="round" />}
    </svg>
  );
}

export function Dice({ faces, state }: { faces: readonly number[]; state?: DieState }) {
  return faces.map((face, at) => <Die key={at} face={face} state={state} />);
}
