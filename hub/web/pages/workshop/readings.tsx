import { ourCups } from "../../cups/our-cups.ts";
import { volts } from "../../kit/figures.ts";
import { CupIcon } from "../../kit/pieces/cup.tsx";
import { words } from "./words.ts";

/** What each real cup last told the hub. Only the host gets it. */
export function Readings() {
  const t = words.value;
  const cups = ourCups.value?.cups.filter(({ virtual }) => !virtual) ?? [];
  if (cups.length === 0) return null;
  return (
    <section class="card stack readings">
      <h2>{t.overTheAir}</h2>
      <ul>
        {cups.map((cup) => {
          const last = cup.online ? cup : cup.seen;
          const facts = last?.firmware
            ? [
                [t.firmware, last.firmware],
                [t.battery, volts(last.batteryMv)],
                [t.restarts, last.restarts],
              ]
            : [];
          return (
            <li key={cup.id} class="facts">
              <b>
                <CupIcon colour={cup.colour} /> <bdi>{cup.name}</bdi> ({cup.id})
              </b>
              {[...facts, [t.signal, cup.online ? `${cup.rssi}\u00a0dBm` : t.away]].map(([what, value]) => (
                <span key={what}>
                  {what} <b>{value}</b>
                </span>
              ))}
            </li>
          );
        })}
      </ul>
      <p class="muted">{t.restartsHelp}</p>
    </section>
  );
}
