import "./reach.css";
import { useSignal } from "@preact/signals";
import { DialogButton } from "../kit/controls/dialog.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { AS_HOST, useLive } from "../kit/hub/live.ts";
import { post } from "../kit/hub/request.ts";
import { useTimeout } from "../kit/later.ts";
import { words } from "./words.ts";

/** Time enough to scan a code. */
const PATIENCE_MS = 45_000;

/** It turns yellow when nobody has come for a while. */
function HelpButton() {
  const t = words.value;
  const view = useLive("addresses", AS_HOST).view.value;
  const waited = useSignal(false);
  useTimeout(() => (waited.value = true), PATIENCE_MS, []);
  if (!view || view.choices.length === 0) return null;
  const worried = waited.value && !view.visited;
  const { choices, picked } = view;
  const pick = (network: string) => post("/api/network", { network: network || null });
  return (
    <DialogButton label={worried ? t.noPhone : t.title} title={t.title} class={worried ? "primary" : "quiet"}>
      <ol class="stack bullets">
        {t.checks.map((check) => (
          <li key={check}>{check}</li>
        ))}
      </ol>
      <label class="field">
        {t.address}
        <select value={picked ?? ""} onChange={(event) => pick(event.currentTarget.value)}>
          <option value="">{`${t.automatic} (${choices[0]?.ip})`}</option>
          {choices.map(({ network, ip }) => (
            <option key={ip} value={network}>{`${ip} · ${network}`}</option>
          ))}
        </select>
      </label>
    </DialogButton>
  );
}

/** What to type where a code cannot be scanned and, for the host, what to do if nobody gets through. */
export function Reach() {
  const t = words.value;
  const view = useLive("network").view.value;
  if (!view) return null;
  if (!view.short) return <p class="reach error">{t.noNetwork}</p>;
  return (
    <div class="stack reach">
      <p>
        {t.television} <b>{view.short}</b> {view.name && t.or} {view.name && <b>{view.name}</b>}
      </p>
      {isHost.value && <HelpButton />}
    </div>
  );
}
