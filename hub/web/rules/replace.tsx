import { useSignal } from "@preact/signals";
import { makeHouseRules, ownRules } from "../../../shared/rules/house-rules.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import { offerUndo } from "../kit/controls/notices.tsx";
import { Question } from "../kit/controls/sure.tsx";
import { postInOrder } from "../kit/hub/request.ts";
import { words } from "./words.ts";

/** Asks before anything wipes the house rules, and offers them back afterwards. The page shows `question`. */
export function useReplacing(rules: Rules) {
  const t = words.value;
  const waiting = useSignal<() => Promise<unknown>>();
  const before = makeHouseRules(rules);
  const count = ownRules(rules).length;
  const asked = waiting.value;
  async function go(): Promise<void> {
    if (await asked?.()) offerUndo(t.replaced, () => postInOrder("/api/lobby/rules", before));
  }
  return {
    async replace(send: () => Promise<unknown>): Promise<void> {
      if (count > 0) waiting.value = send;
      else await send();
    },
    question: asked && (
      <Question title={t.replace} onYes={go} onClose={() => (waiting.value = undefined)}>
        <p>{t.cost(count)}</p>
      </Question>
    ),
  };
}
