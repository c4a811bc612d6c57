import { Sure } from "../kit/controls/sure.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { strike } from "./enter.tsx";
import { words } from "./words.ts";

/** The host's button that strikes a closed evening out, or lets it count again. */
export function TrialButton({ evening, struck, onChanged }: { evening: string; struck: boolean; onChanged?(): void }) {
  const t = words.value;
  if (!isHost.value) return null;
  const change = async () => (await strike(evening, !struck)) && onChanged?.();
  if (!struck) return <Sure label={t.trial} question={t.trialSure} onYes={change} />;
  return (
    <button type="button" class="primary" onClick={change}>
      {t.trialBack}
    </button>
  );
}

export function TrialNote() {
  return <p class="card error">{words.value.isTrial}</p>;
}
