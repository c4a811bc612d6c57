import { useMemo, useRef, useState } from "preact/hooks";
import { thrownCount } from "../../../../shared/rules/keep.ts";
import { resultOfTurn } from "../../../../shared/rules/result.ts";
import { useTimeout } from "../../kit/later.ts";
import { paintOf } from "../../kit/pieces/device.tsx";
import { LeatherCup } from "../../kit/pieces/leather-cup.tsx";
import type { Tip } from "../../odds/tip.ts";
import { StandButton } from "../../seat/choice.tsx";
import type { Controls } from "../../seat/controls.ts";
import { buzz } from "./buzz.ts";
import { shakes, useShake } from "./shake.ts";
import { words } from "./words.ts";

/** Dice that have just been lifted must be seen before a tap can throw them away or stand on them. */
const GUARD_MS = 500;
const SWIPE_PX = 40;

/**
 * Whether the controls have been shown for `ms`: `settled` for their look, and `seenBy` for an event, which a busy page
 * may hear of long after it happened.
 */
function useShownFor(key: string, ms: number) {
  const from = useMemo(() => performance.now() + ms, [key]);
  const [settled, settle] = useState("");
  useTimeout(() => settle(key), ms, [key]);
  return { settled: ms === 0 || settled === key, seenBy: ({ timeStamp }: Event) => timeStamp >= Math.floor(from) };
}

/** The big button under the thumb, and beside it the Stand. That is the big one where it is the better move. */
export function PhoneCup({ controls, tip }: { controls: Controls; tip: Tip | undefined }) {
  const t = words.value;
  const { person, turn, keep, busy } = controls;
  const isOpen = turn?.step === "open";
  const { settled, seenBy } = useShownFor(person.permit, isOpen ? GUARD_MS : 0);
  const next = person.moves.lift ? "lift" : "throw";
  const ready = settled && !busy;
  const touchedAt = useRef<{ x: number; y: number } | null>(null);

  function act(event?: Event): void {
    if (!ready || (event && !seenBy(event))) return;
    if (next === "throw") buzz("throw");
    controls.move(next);
  }
  useShake(() => next === "throw" && act());

  // A number or a Schock can get better. Throwing on would only ruin any other result.
  const isMade = isOpen && !["number", "schock"].includes(resultOfTurn(controls.table.position.rules, turn).kind);
  const standIsBig = (tip ? tip.keep === null : isMade) && !controls.touched && person.moves.stand;
  return (
    <div
      class={`choices ${standIsBig ? "stand-big" : ""}`}
      onClickCapture={(event) => seenBy(event) || event.stopPropagation()}
    >
      <StandButton controls={{ ...controls, busy: !ready }} />
      <button
        type="button"
        class={`phone-cup ${busy ? "busy" : ""} ${next}`}
        disabled={!ready}
        onClick={act}
        onPointerDown={({ clientX: x, clientY: y }) => (touchedAt.current = { x, y })}
        onPointerUp={(event) => {
          const from = touchedAt.current;
          touchedAt.current = null;
          if (from && Math.hypot(event.clientX - from.x, event.clientY - from.y) > SWIPE_PX) act(event);
        }}
      >
        <LeatherCup paint={paintOf(person)} />
        <span>
          <strong>{next === "lift" ? t.lift : t.throw}</strong>{" "}
          {next === "throw" && <small>{isOpen ? t.diceToThrow(thrownCount(keep)) : t.gestures(shakes.value)}</small>}
        </span>
      </button>
    </div>
  );
}
