import { linkWords, SENSOR_FAULT } from "../../../../shared/flash/link-words.ts";
import { attempt, board, busy, inspect, plugIn, status, terminal } from "../../cable/bench.ts";
import { hasWebSerial, noSerial } from "../../cable/serial.ts";
import { Button, LinkButton } from "../../kit/controls/button.tsx";
import { volts } from "../../kit/figures.ts";
import { say } from "../../kit/language.ts";
import { chooseDevice, releaseDevice } from "./device.ts";
import { words } from "./words.ts";

/** A port that is open already is only asked again. */
function connect(): void {
  const open = terminal.value;
  if (open) void attempt(() => inspect(open));
  else chooseDevice((cable) => attempt(() => inspect(plugIn(cable))));
}

export function Connection() {
  const t = words.value;
  const found = board.value;
  const cup = status.value;
  return (
    <section class="card row connection">
      <div class="stack grow">
        <h2>{t.cable}</h2>
        {!hasWebSerial && <p>{noSerial.value}</p>}
        {hasWebSerial && !found && <p>{t.plugIn}</p>}
        {found && (
          <p class="facts">
            <span>
              Espruino <b>{found.version}</b>
            </span>
            <span>
              {t.firmware} <b>{cup?.id ?? t.noFirmware}</b>
            </span>
            {cup && (
              <span>
                {t.battery} <b>{volts(cup.batteryMv)}</b>
              </span>
            )}
          </p>
        )}
        {cup && <p class={cup.link === "online" ? "good" : "muted"}>{say(linkWords(cup))}</p>}
        {cup?.fault && <p class="error">{say(SENSOR_FAULT)}</p>}
      </div>
      <div class="row">
        {hasWebSerial && !found && (
          <Button
            label={busy.value ? t.connecting : terminal.value ? t.again : t.connect}
            class="primary"
            disabled={busy.value}
            onClick={connect}
          />
        )}
        <LinkButton label={t.setUp} class="quiet" href="/add-cup" />
        {terminal.value && <Button label={t.disconnect} disabled={busy.value} onClick={releaseDevice} />}
      </div>
    </section>
  );
}
