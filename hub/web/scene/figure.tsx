import { traitsOf } from "../../api/person.ts";
import { portraitOf } from "../identity/identity.ts";
import { paintOf } from "../kit/pieces/device.tsx";
import type { Mood, Scene } from "./scene.ts";
import { personOf } from "./table.ts";
import { words } from "./words.ts";

const INK = "#2a1a0e";

const FACES: Record<Mood, string> = {
  calm: "M41 55v3M59 55v3M43 68q7 4 14 0",
  glad: "M37 57q4-5 8 0M55 57q4-5 8 0M40 65q10 11 20 0z",
  worried: "M41 57v2M59 57v2M35 52l9-3M65 52l-9-3M43 71q7-6 14 0",
  asleep: "M37 56q4 4 8 0M55 56q4 4 8 0M48 69h4",
};

// biome-ignore format: pairs of coordinates
const CURLS = [[22, 68], [78, 68], [20, 55], [80, 55], [50, 15], [24, 42], [76, 42], [35, 33], [65, 33], [50, 30]];

function Wig() {
  return (
    <g class="wig" fill="#cdbbe6" stroke={INK} stroke-width="2">
      {CURLS.map(([x = 0, y = 0]) => (
        <g key={`${x} ${y}`}>
          <circle cx={x} cy={y} r="11" />
          <path d={`M${x - 5} ${y + 1}a5 5 0 1 1 5 4`} fill="none" stroke="#7d66a3" stroke-linecap="round" />
        </g>
      ))}
    </g>
  );
}

function Kapp({ forEvening }: { forEvening: boolean }) {
  return (
    <g transform="translate(-8 -7) scale(1.14)">
      <g class="kapp" stroke={INK} stroke-width="2.5" stroke-linejoin="round">
        <path d="M22 39C8 28 14 9 46 5c32-4 48 13 33 31z" fill={forEvening ? "#f2c14e" : "#d8281c"} />
        <path d="M22 39q28-9 57-3l-1-7q-28-7-58 3z" fill={forEvening ? "#d8281c" : "#f2c14e"} />
        <path d="M22 39q28-9 57-3l5 8q-30 5-62-5z" fill="#3a2a22" />
        <path
          d="M48 9l2 5 6 .5-4.5 3.5 1.5 6-5-3-5 3 1.5-6-4.5-3.5 6-.5z"
          fill={forEvening ? "#d8281c" : "#fff3c9"}
          stroke="none"
        />
      </g>
    </g>
  );
}

interface FigureProps {
  paint: string;
  mood?: Mood;
  bot?: boolean;
  /** The address of a portrait, which takes the place of the face. */
  photo?: string;
  wig?: boolean;
  kapp?: "now" | "forEvening";
  /** Says what the figure wears; without it the figure is decoration. */
  label?: string;
}

/** A player as a wooden playing piece, so that there is a head for the Kapp and the wig. */
export function Figure({ paint, mood = "calm", bot, photo, wig, kapp, label }: FigureProps) {
  return (
    <svg class="figure" viewBox="0 0 100 116" overflow="visible" role="img" aria-label={label} aria-hidden={!label}>
      <g stroke={INK} stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
        <path d="M15 109c2-22 14-31 35-31s33 9 35 31q-35 10-70 0z" fill={paint} />
        <path d="M24 103q2-12 11-16" fill="none" stroke="#fff" opacity=".45" stroke-width="4" />
        {bot && <path d="M50 33V22a3.5 3.5 0 1 0-.1 0M24 52h-5v13h5M76 52h5v13h-5" fill="#d8281c" />}
        <rect x="24" y="32" width="52" height="52" rx={bot ? 10 : 26} fill={bot ? "#d5dbe2" : "#eec78c"} />
        <path d={FACES[mood]} fill={mood === "glad" ? "#fff" : "none"} stroke-width="3.5" />
      </g>
      {photo && <image href={photo} x="19" y="28" width="62" height="62" />}
      {photo && <circle cx="50" cy="59" r="31" fill="none" stroke={INK} stroke-width="2.5" />}
      {wig && <Wig />}
      {kapp && <Kapp forEvening={kapp === "forEvening"} />}
    </svg>
  );
}

/** A player's figure with all that it wears just now. */
export function Portrait({ scene: { table, kapp }, player, mood }: { scene: Scene; player: string; mood: Mood }) {
  const person = personOf(table, player);
  if (!person) return null;
  const { widow } = table.position;
  const worn = kapp.wearer !== player ? undefined : kapp.forEvening ? "forEvening" : "now";
  const wig = widow === player && table.wig?.on === true;
  const label = [worn && words.value.wearsKapp[worn], wig && words.value.wearsWig].filter(Boolean).join(", ");
  return (
    <Figure
      paint={paintOf(person)}
      mood={person.away ? "asleep" : mood}
      bot={traitsOf(person).automatic}
      photo={portraitOf(person.shown ?? player)}
      kapp={worn}
      wig={wig}
      label={label || undefined}
    />
  );
}
