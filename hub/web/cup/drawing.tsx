// The cup as it is built, from above and a little in front. The face is in millimetres from the cup's axis.
import { useId } from "preact/hooks";
import type { VirtualCupView } from "../../api/virtual-cups.ts";
import { CUP_PAINT } from "../kit/pieces/cup.tsx";

const DIE_PITCH = 23.2;
const LAMP_PITCH = 19.5;
const PIP_PITCH = 5.1;
/** A die's seven LEDs: the column, the row, and the faces in which it shines. */
const LEDS = [
  [-1, -1, "456"],
  [1, -1, "23456"],
  [-1, 0, "6"],
  [0, 0, "135"],
  [1, 0, "6"],
  [-1, 1, "23456"],
  [1, 1, "456"],
] as const;
const BODY = "M-41 0C-41 16-42 24-45 34A45 36 0 0 0 45 34C42 24 41 16 41 0Z";

function Lamp({ x, y, on }: { x: number; y: number; on: boolean }) {
  return <rect class={on ? "vcup-lamp lit" : "vcup-lamp"} x={x - 4.5} y={y - 1.8} width="9" height="3.6" rx="1.7" />;
}

function Leds({ x, face }: { x: number; face: number }) {
  return (
    <g transform={`translate(${x})`}>
      <rect class="vcup-tile" x="-8.6" y="-8.6" width="17.2" height="17.2" rx="2.6" />
      {LEDS.map(([column, row, faces]) => (
        <circle
          key={3 * row + column}
          class={faces.includes(String(face)) ? "vcup-pip lit" : "vcup-pip"}
          cx={PIP_PITCH * column}
          cy={PIP_PITCH * row}
          r="2.1"
        />
      ))}
    </g>
  );
}

/** The buttons are not in it: they lie on top, as real buttons of the page. */
export function Drawing({ cup: { colour, lamps } }: { cup: VirtualCupView }) {
  const id = useId();
  const paint = CUP_PAINT[colour];
  return (
    <svg viewBox="-50 -44 100 120" aria-hidden="true">
      <linearGradient id={`${id}-side`}>
        <stop offset="0" stop-opacity=".55" />
        <stop offset=".3" stop-opacity=".08" />
        <stop offset=".6" stop-opacity=".25" />
        <stop offset="1" stop-opacity=".68" />
      </linearGradient>
      <linearGradient id={`${id}-rim`} x2="1" y2="1">
        <stop offset=".1" stop-color="#fff" stop-opacity=".5" />
        <stop offset=".9" stop-color="#fff" stop-opacity="0" />
      </linearGradient>
      <ellipse cx="1.5" cy="39" rx="47.5" ry="36.5" opacity=".35" />
      <ellipse cy="37" rx="45.5" ry="36" fill="#1b1b1e" />
      <path d={BODY} fill={paint} />
      <path d={BODY} fill={`url(#${id}-side)`} />
      <path d="M-43.4 28A43.4 36 0 0 0 43.4 28" fill="none" stroke="#000" stroke-opacity=".25" stroke-width=".7" />
      <circle r="41" fill={paint} />
      <circle r="41" fill={`url(#${id}-rim)`} />
      <circle r="37.8" fill="#08080a" />
      <circle cy=".9" r="36.7" fill="#232327" />
      <Lamp x={0} y={-15.6} on={lamps.stand} />
      {[-1, 0, 1].map((side, die) => (
        <g key={side}>
          <Leds x={side * DIE_PITCH} face={lamps.dice[die] ?? 0} />
          <Lamp x={side * LAMP_PITCH} y={14.7} on={lamps.holds[die] ?? false} />
        </g>
      ))}
      {lamps.rattle && (
        <path class="vcup-buzz" d="M-44-10q-2 10 0 20M-48-7q-1.5 7 0 14M44-10q2 10 0 20M48-7q1.5 7 0 14" />
      )}
    </svg>
  );
}
