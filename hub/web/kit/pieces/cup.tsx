import { type CupColour, type CupStatus, signalBars } from "../../../api/cups.ts";
import { chargeOf } from "../../../domain/charge.ts";
import { words } from "../words.ts";

/** Each cup's colour as it is painted on screens. */
export const CUP_PAINT: Readonly<Record<CupColour, string>> = {
  red: "#dc3a2c",
  blue: "#3479dc",
  green: "#36a552",
  yellow: "#f7d530",
  orange: "#f58a1f",
  purple: "#9752cf",
  white: "#f7f4ec",
  black: "#17171a",
  pink: "#f78fbd",
  turquoise: "#2ccbc2",
  brown: "#a9713f",
  grey: "#989ca3",
};

/** A small cup in its colour. The size is `--cup`. */
export function CupIcon({ colour }: { colour: CupColour }) {
  return (
    <svg class="cup-icon" viewBox="0 0 24 24" aria-hidden="true">
      <g fill={CUP_PAINT[colour]} stroke-linejoin="round">
        <path d="M3.5 3h17l-2.5 19H6z" stroke="#fdf5e3" stroke-width="3" />
        <path d="M3.5 3h17l-2.5 19H6zM4 7h16" stroke="#2a1a0e" stroke-width="1.3" />
      </g>
    </svg>
  );
}

function troubleOf(cup: CupStatus): string | undefined {
  const t = words.value;
  if (!cup.online) return t.cupOffline;
  if (cup.protocol !== "ok") return t.cupProtocol;
  if (cup.fault) return t.cupSensor;
  return cup.batteryLow ? t.cupBatteryLow : undefined;
}

export function SignalBars({ bars }: { bars: number }) {
  if (bars === 0) return null;
  return (
    <svg viewBox="0 0 20 20" role="img" aria-label={words.value.cupSignal(bars)}>
      {[1, 2, 3, 4].map((bar) => (
        <rect key={bar} x={5 * bar - 5} y={18 - 4 * bar} width="3.6" height={4 * bar} opacity={bar > bars ? 0.25 : 1} />
      ))}
    </svg>
  );
}

/** A real cup's signal and charge, or in words what is wrong with the cup. `brief` leaves the figure out. */
export function CupHealth({ cup, brief }: { cup: CupStatus; brief?: boolean }) {
  const trouble = troubleOf(cup);
  if (trouble) return <span class="cup-health error">{trouble}</span>;
  if (cup.virtual) return null;
  const percent = chargeOf(cup)?.percent;
  return (
    <span class="cup-health">
      <SignalBars bars={signalBars(cup.rssi)} />
      {percent !== undefined && (
        <>
          <svg viewBox="0 0 20 20" role="img" aria-label={words.value.cupBattery(percent)}>
            <path d="M1 5.5h16v11H1zM19 9v4" fill="none" stroke="currentColor" stroke-width="1.6" />
            <rect x="3" y="7.5" width={0.12 * percent} height="7" />
          </svg>
          {!brief && <span aria-hidden="true">{percent}&nbsp;%</span>}
        </>
      )}
    </span>
  );
}
