import type { Standing } from "../../../api/chronicle.ts";
import type { Input } from "../../../api/contract.ts";
import { useAsked } from "../../chronicle/asked.ts";
import { Bar, share } from "../../chronicle/charts/bars.tsx";
import { words } from "../../chronicle/charts/words.ts";
import { figure } from "../../chronicle/format.ts";

/** Skill, beside luck. It takes longer than the other figures, so it is asked for by itself. */
export function Choices({ shown, span }: { shown: readonly Standing[]; span: Input<"GET /api/chronicle/choices"> }) {
  const t = words.value;
  const { players = [], pending = 0 } = useAsked("/api/chronicle/choices", span).view ?? {};
  const charted = players.filter((player) => shown.some(({ key }) => key === player.key));
  if (charted.length === 0) return null;
  const most = Math.max(...charted.map(({ cost, choices }) => cost / choices));
  return (
    <section class="slate stack chart choices">
      <h2>{t.choices}</h2>
      <ol class="bars">
        {charted.map(({ key, label, choices, slips, cost }) => (
          <Bar
            key={key}
            label={label}
            value={
              <>
                <b>{figure((100 * cost) / choices, 1)}</b>{" "}
                <small>{t.best(figure(100 - (100 * slips) / choices))}</small>
              </>
            }
          >
            <i class="bar" style={{ width: share(cost / choices, most) }} />
          </Bar>
        ))}
      </ol>
      <p class="note">
        {t.choicesNote} {pending > 0 && <b>{t.judging(pending)}</b>}
      </p>
    </section>
  );
}
