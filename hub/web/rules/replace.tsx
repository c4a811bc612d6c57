import { useSignal } from "@preact/signals";
import { makeHouseRules, ownRules } from "../../../shared/rules/house-rules.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import { offerUndo } from "../kit/controls/notices.tsx";
import { Question } from "../kit/controls/sure.tsx";
import { postInOrder } from "../kit/hub/request.ts";
import { wordsIn } from "../kit/language.ts";

const words = wordsIn({
  de: {
    title: "Hausregeln ersetzen?",
    cost: (count: number) =>
      count === 1 ? "Eure Hausregel geht dabei verloren." : `Eure ${count} Hausregeln gehen dabei verloren.`,
    replaced: "Die Regeln sind ersetzt.",
  },
  en: {
    title: "Replace the house rules?",
    cost: (count) => (count === 1 ? "Your house rule is lost by it." : `Your ${count} house rules are lost by it.`),
    replaced: "The rules have been replaced.",
  },
});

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
      <Question title={t.title} onYes={go} onClose={() => (waiting.value = undefined)}>
        <p>{t.cost(count)}</p>
      </Question>
    ),
  };
}
