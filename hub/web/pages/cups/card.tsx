import { type CupStatus, signalBars } from "../../../api/cups.ts";
import { chargeOf, lastsEvening } from "../../../domain/charge.ts";
import { Portrait } from "../../cups/portrait.tsx";
import { words as cupWords } from "../../cups/words.ts";
import { Button } from "../../kit/controls/button.tsx";
import { DialogButton } from "../../kit/controls/dialog.tsx";
import { post } from "../../kit/hub/request.ts";
import { language } from "../../kit/language.ts";
import { SignalBars } from "../../kit/pieces/cup.tsx";
import { Settings } from "./settings.tsx";
import { words } from "./words.ts";

const UNITS = [
  ["month", 30 * 24 * 60],
  ["week", 7 * 24 * 60],
  ["day", 24 * 60],
  ["hour", 60],
  ["minute", 1],
] as const;

function ago(atMs: number): string {
  const minutes = (Date.now() - atMs) / 60_000;
  const found = UNITS.find(([, length]) => minutes >= 2 * length);
  if (!found) return words.value.justNow;
  return new Intl.RelativeTimeFormat(language.value).format(-Math.floor(minutes / found[1]), found[0]);
}

/** What most needs saying of a real cup. Of one that is away, it is what was last heard. */
function conditionOf(cup: CupStatus, firmware: string) {
  const last = cup.online ? cup : cup.seen;
  if (!last) return undefined;
  if (last.protocol !== "ok") return last.protocol;
  if (cup.online && cup.fault) return "sensor";
  if (cup.online && cup.update !== "current") return cup.update;
  if (cup.settings === "pending") return cup.online ? "learning" : "willLearn";
  return cup.online || last.firmware === firmware ? "current" : "willUpdate";
}

const NEEDS_CABLE = ["older", "failed"];
const FAULTS = [...NEEDS_CABLE, "newer", "sensor"];

function Charge({ cup }: { cup: CupStatus }) {
  const charge = chargeOf(cup);
  if (!charge) return null;
  return (
    <div class={lastsEvening(charge) ? "charge" : "charge short"}>
      <span class="cell" aria-hidden="true">
        <span style={{ width: `${charge.percent}%` }} />
      </span>
      <b>{charge.percent}&nbsp;%</b>
      <span>{cupWords.value.hoursLeft(charge.hours)}</span>
    </div>
  );
}

function State({ cup, firmware }: { cup: CupStatus; firmware: string }) {
  const t = words.value;
  const condition = conditionOf(cup, firmware);
  return (
    <div class="state">
      <p>
        {cup.online && <SignalBars bars={signalBars(cup.rssi)} />}{" "}
        {cup.online ? t.signals[signalBars(cup.rssi)] : cup.seen ? t.lastSeen(ago(cup.seen.at)) : t.neverSeen}
      </p>
      {condition && (
        <p class={FAULTS.includes(condition) ? "error" : condition === "current" ? "good" : ""}>
          {t.conditions[condition]} {NEEDS_CABLE.includes(condition) && <a href="/add-cup">{cupWords.value.flashIt}</a>}
        </p>
      )}
    </div>
  );
}

export function CupCard({ cup, firmware }: { cup: CupStatus; firmware: string }) {
  const t = words.value;
  return (
    <li class={cup.online ? "card cup-card" : "card cup-card away"}>
      <Portrait colour={cup.colour} lit={cup.online} />
      <div class="who">
        <h2 dir="auto">{cup.name}</h2>
        <p class="muted">{cup.virtual ? t.onScreen : cup.owner ? t.ownedBy(cup.owner) : t.ownerless}</p>
        <Charge cup={cup} />
      </div>
      {!cup.virtual && <State cup={cup} firmware={firmware} />}
      <div class="answers">
        <Button
          label={t.blink}
          disabled={!cup.online || cup.protocol !== "ok"}
          onClick={() => post("/api/cups/blink", { id: cup.id })}
        />
        <DialogButton class="quiet" label={t.settings} title={cup.name}>
          <Settings cup={cup} />
        </DialogButton>
      </div>
    </li>
  );
}
