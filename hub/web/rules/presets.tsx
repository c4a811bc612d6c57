import { ownRules } from "../../../shared/rules/house-rules.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import { isHost } from "../kit/hub/host.tsx";
import { postInOrder } from "../kit/hub/request.ts";
import "./presets.css";
import { useReplacing } from "./replace.tsx";
import { words } from "./words.ts";

const OFFERED = ["dementia", "classic", "jule"] as const;

export function RulesChoice({ rules }: { rules: Rules }) {
  const t = words.value;
  const { replace, question } = useReplacing(rules);
  const changed = ownRules(rules);
  return (
    <section class="slate stack">
      <h2>{t.title}</h2>
      {OFFERED.filter((preset) => isHost.value || preset === rules.extends).map((preset) => {
        const chosen = preset === rules.extends;
        const text = (
          <>
            <b>{t.presets[preset]}</b> {t.gists[preset]} {chosen && changed.length > 0 && t.changed(changed.length)}
          </>
        );
        // Pressing the chosen one again must not wipe the house rules.
        const choose = () => chosen || replace(() => postInOrder("/api/lobby/rules", { extends: preset }));
        return isHost.value ? (
          <button key={preset} type="button" class="preset" aria-pressed={chosen} onClick={choose}>
            {text}
          </button>
        ) : (
          <p key={preset} class="preset">
            {text}
          </p>
        );
      })}
      <div class="row">
        {isHost.value && (
          <a class="button" href="/finder">
            {t.finder}
          </a>
        )}
        <a class="button quiet" href="/rules">
          {t.toSheet}
        </a>
      </div>
      {question}
    </section>
  );
}
