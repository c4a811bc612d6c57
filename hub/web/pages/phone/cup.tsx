import { useEffect, useRef, useState } from "preact/hooks";
import { seatOf } from "../../../../shared/rules/position.ts";
import { awaited, loadsAhead } from "../../../../shared/rules/progress.ts";
import { paintOf } from "../../kit/pieces/device.tsx";
import { LeatherCup } from "../../kit/pieces/leather-cup.tsx";
import { lingers, lyingBefore } from "../../kit/pieces/lying-dice.ts";
import { personOf } from "../../kit/pieces/people.ts";
import { DiceChoice, nextThrowText, StandButton } from "../../seat/choice.tsx";
import type { Controls } from "../../seat/controls.ts";
import { startersChoice } from "../../seat/open-or-dark.ts";
import { resultText, TurnDice } from "../../seat/overview.tsx";
import { words as seatWords } from "../../seat/words.ts";
import { askForMotion, mustAsk, shakes, useShake } from "./shake.ts";
import { words } from "./words.ts";

/** A tap that was meant to lift must not throw the lifted dice away, so the cup rests this long after a lift. */
const GUARD_MS = 600;
const SWIPE_PX = 40;

export function taskText({ table, person, turn }: Controls): string {
  const t = words.value;
  const { position } = table;
  const { round } = position;
  if (!seatOf(position, person.name)) return position.format.kind === "games" ? t.tasks.waiting : t.tasks.nextHalf;
  if (!round) return t.tasks.over;
  if (table.leather === "now") return t.tasks.leather;
  if (turn?.step === "open") return t.tasks.choose;
  if (person.moves.lift) return startersChoice(position) === "choosing" ? seatWords.value.openOrDark : t.tasks.lift;
  if (turn && (person.moves.keeps.length > 0 || person.moves.slam)) {
    if (round.tied.length > 0) return t.tasks.tieBreak;
    return round.kind === "draw" ? t.tasks.draw : loadsAhead(position, round, turn) ? t.tasks.load : t.tasks.throw;
  }
  if (turn?.step === "dark") return t.tasks.dark;
  if (!turn && round.tied.length === 0) return t.tasks.out;
  return t.waitFor(
    awaited(position, round)
      .turns.map(({ player }) => personOf(table, player)?.label)
      .join(", "),
  );
}

/** True from shortly after `key` last changed. */
function useSettled(key: string): boolean {
  const [settled, settle] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => settle(key), GUARD_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return settled === key;
}

function OwnDice({ controls }: { controls: Controls }) {
  const { table, person, turn } = controls;
  const lying = lyingBefore(table, person.name, lingers(table, true));
  return (
    <div class={`own-dice ${lying?.age ?? ""}`}>
      <p class="result">{lying && resultText(table, lying.turn)}</p>
      {turn?.step === "open" ? (
        <DiceChoice controls={controls} />
      ) : (
        <div class="big-dice">{lying && <TurnDice turn={lying.turn} />}</div>
      )}
    </div>
  );
}

/** The phone as a cup: one big place under the thumb throws, and then lifts. */
export function PhoneCup({ controls }: { controls: Controls }) {
  const t = words.value;
  const { person, turn, busy } = controls;
  const { keeps, slam, lift } = person.moves;
  const settled = useSettled(person.permit);
  const next = keeps.length > 0 || slam ? "throw" : lift ? "lift" : undefined;
  const ready = next !== undefined && !busy && (settled || turn?.step !== "open");
  const touchedAt = useRef<{ x: number; y: number } | null>(null);

  function act(): void {
    if (!ready) return;
    if (next === "throw") navigator.vibrate?.([25, 30, 25, 30, 70]);
    controls.move(next);
  }
  useShake(() => next === "throw" && act());

  const wanted = next !== undefined && turn?.step !== "open";
  useEffect(() => {
    if (wanted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }, [wanted]);

  // After a change from a leather cup, the dice under it are still to be told.
  if (lift && person.needsFaces) return <p class="card">{t.underLeather}</p>;
  return (
    <>
      <OwnDice controls={controls} />
      <div class="thumb">
        <StandButton controls={controls} />
        <button
          type="button"
          class={`phone-cup ${busy ? "busy" : ""} ${next ?? "idle"}`}
          disabled={!ready}
          onClick={act}
          onPointerDown={({ clientX: x, clientY: y }) => (touchedAt.current = { x, y })}
          onPointerUp={({ clientX, clientY }) => {
            const from = touchedAt.current;
            if (from && Math.hypot(clientX - from.x, clientY - from.y) > SWIPE_PX) act();
          }}
        >
          <LeatherCup paint={paintOf(person, [])} />
          <span class={next ? "" : "unseen"}>
            <strong>{next === "lift" ? t.lift : t.throw}</strong>
            {next === "throw" && (
              <small>{turn?.step === "open" ? nextThrowText(controls) : t.gestures(shakes.value)}</small>
            )}
          </span>
        </button>
      </div>
      {mustAsk.value && !shakes.value && (
        <button type="button" class="quiet" onClick={askForMotion}>
          {t.allowShaking}
        </button>
      )}
    </>
  );
}
