import type { Standing } from "../../../api/chronicle.ts";
import type { Input } from "../../../api/contract.ts";
import { Bars } from "../../chronicle/charts/bars.tsx";
import { words } from "../../chronicle/charts/words.ts";
import { figure } from "../../chronicle/format.ts";
import { useAsked } from "../../kit/asked.ts";

/** Skill, beside luck. It takes longer than the other figures, so it is asked for by itself. */
export function Choices({ shown, span }: { shown: readonly Standing[]; span: Input<"GET /api/chronicle/choices"> }) {
  const t = words.value;
  const { players = [], pending = 0 } = useAsked("/api/chronicle/choices", span).view ?? {};
  const bars = players
    .filter((player) => shown.some(({ key }) => key === player.key))
    .map(({ label, choices, slips, cost }) => ({
      label,
      figure: figure((100 * cost) / choices, 1),
      detail: t.best(figure(100 - (100 * slips) / choices)),
      length: cost / choices,
    }));
  const note = (
    <>
      {t.choicesNote} {pending > 0 && <b>{t.judging(pending)}</b>}
    </>
  );
  return <Bars title={t.choices} bars={bars} note={note} />;
}
