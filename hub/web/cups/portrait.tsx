import "./cups.css";
import { useId } from "preact/hooks";
import type { CupColour } from "../../api/cups.ts";
import { CUP_PAINT } from "../kit/pieces/cup.tsx";

const BODY = "M17 24L7 100a53 22 0 0 0 106 0L103 24z";
const EDGE = "M7 98q-4 3-1 9a55 22 0 0 0 108 0q3-6-1-9a53 21 0 0 1-106 0z";
/** A Schock 6: each die's place across the face, and its pips. */
const DICE = [
  [-24, [[0, 0]]],
  [0, [[0, 0]]],
  [24, [-5, 5].flatMap((x) => [-5.5, 0, 5.5].map((y) => [x, y]))],
] as const;

interface PortraitProps {
  colour: CupColour;
  /** Its dice shine. */
  lit: boolean;
  cable?: boolean;
}

/** An electronic cup from a seat at the table. */
export function Portrait({ colour, lit, cable }: PortraitProps) {
  const shade = useId();
  const paint = CUP_PAINT[colour];
  return (
    <svg class="cup-portrait" viewBox="0 0 124 134" aria-hidden="true">
      <linearGradient id={shade}>
        <stop stop-opacity=".42" />
        <stop offset=".28" stop-color="#fff" stop-opacity=".26" />
        <stop offset=".55" stop-opacity=".04" />
        <stop offset="1" stop-opacity=".55" />
      </linearGradient>
      <ellipse cx="64" cy="109" rx="59" ry="23" opacity=".25" />
      <g stroke="#1d0e05" stroke-width="1.3" stroke-linejoin="round">
        {[BODY, EDGE].flatMap((d) =>
          [paint, `url(#${shade})`].map((fill) => <path key={d + fill} d={d} fill={fill} />),
        )}
        <ellipse cx="60" cy="24" rx="43" ry="21" fill={paint} />
        <ellipse cx="60" cy="24" rx="39" ry="18" fill="#1b1b1e" />
      </g>
      <g
        fill="none"
        stroke={colour === "white" || colour === "yellow" ? "#6b4a22" : "#f6e3bd"}
        stroke-width="1.2"
        stroke-linecap="round"
      >
        <path d="M17 33a43.5 21 0 0 0 86 0M9.5 93a51 21 0 0 0 101 0" stroke-dasharray="3 3.2" />
        {[0, 1, 2, 3, 4].map((nth) => (
          <path key={nth} d={`M${77 + nth} ${58 + 10 * nth}l7 4m-1-5l-5 7`} />
        ))}
      </g>
      {DICE.map(([across, pips]) => (
        <g key={across} transform={`translate(${60 + across} 24) scale(1 .72)`}>
          <rect x="-10" y="-10" width="20" height="20" rx="3.5" fill={lit ? "#f3ecdc" : "#b9b2a3"} />
          {lit && pips.map(([x, y]) => <circle key={`${x} ${y}`} fill="#e0240f" cx={x} cy={y} r="2.5" />)}
        </g>
      ))}
      {cable && (
        <g fill="none" stroke="#2a1a0e">
          <path d="M38 106q-3 24-37 25" stroke-width="3" stroke-linecap="round" />
          <path d="M38.5 99l-1 12" stroke-width="10" />
        </g>
      )}
    </svg>
  );
}
