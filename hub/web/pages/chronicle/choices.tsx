import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ChoicesView, Standing } from "../../../api/chronicle.ts";
import { figure } from "../../chronicle/format.ts";
import { tryGet } from "../../kit/hub/request.ts";
import { Bar, share } from "./bars.tsx";
import { query } from "./span.tsx";
import { words } from "./words.ts";

const WHILE_JUDGING_MS = 300;

/** Skill, beside luck. It takes longer than the other figures, so it is asked for by itself. */
export function Choices({ shown }: { shown: readonly Standing[] }) {
  const t = words.value;
  const view = useSignal<ChoicesView>();
  useEffect(() => {
    let wanted = true;
    async function ask(): Promise<void> {
      if (!wanted) return;
      const answer = await tryGet("/api/chronicle/choices", Object.fromEntries(new URLSearchParams(query.peek())));
      if (!answer.ok) return;
      view.value = answer.value;
      if (answer.value.pending > 0) setTimeout(ask, WHILE_JUDGING_MS);
    }
    void ask();
    return () => {
      wanted = false;
    };
  }, []);
  const { players = [], pending = 0 } = view.value ?? {};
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
