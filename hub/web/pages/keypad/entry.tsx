import { thrownCount } from "../../../../shared/rules/keep.ts";
import { mayStopUnseen } from "../../../../shared/rules/moves.ts";
import { isDarkThrow } from "../../../../shared/rules/round.ts";
import { resultText } from "../../scene/overview.tsx";
import { DiceChoice, nextThrowText, StandButton } from "../../seat/choice.tsx";
import type { Controls } from "../../seat/controls.ts";
import { DiceKeys, TypedLift } from "../../seat/dice-keys.tsx";
import { words } from "./words.ts";

/** One leather cup's next step: a throw to type, a dark one to acknowledge, or a lifted one to type. */
export function Entry({ controls }: { controls: Controls }) {
  const t = words.value;
  const { table, person, turn, keep, busy, move } = controls;
  const { rules, round } = table.position;
  const count = thrownCount(keep);
  const regular = round?.kind === "regular";
  const goesDark = round !== null && isDarkThrow(rules, round, (turn?.throws.length ?? 0) + 1);

  if (person.moves.keeps.length === 0) {
    return (
      <>
        <TypedLift controls={controls} />
        <StandButton controls={controls} />
      </>
    );
  }
  return (
    <>
      {turn?.step === "open" && (
        <>
          <p>
            <strong>{resultText(table, turn)}</strong> · {t.hold}
          </p>
          <DiceChoice controls={controls} />
          <StandButton controls={controls} />
        </>
      )}
      <p>
        {regular && <strong>{nextThrowText(controls)} </strong>}
        {!goesDark && t.type(count)}
      </p>
      {!goesDark && (
        <DiceKeys
          key={`${person.permit} ${keep}`}
          count={count}
          disabled={busy}
          onFaces={(faces) => move("throw", faces)}
        />
      )}
      {(goesDark || (regular && mayStopUnseen(rules, round))) && (
        <button type="button" class={goesDark ? "primary big" : ""} disabled={busy} onClick={() => move("throw", null)}>
          {t.staysDark}
        </button>
      )}
    </>
  );
}
