import "./tray.css";
import { thrownCount } from "../../../../../shared/rules/keep.ts";
import { lastThrow, type Throw } from "../../../../../shared/rules/position.ts";
import { Die } from "../../../kit/pieces/die.tsx";
import { LeatherCup } from "../../../kit/pieces/leather-cup.tsx";
import type { Lying } from "../../../scene/lying.ts";
import { words } from "./words.ts";

const PLACES = [0, 1, 2] as const;

/** Thrown dice never lie straight. In degrees, the same for the same die so that nothing twitches. */
function tilt(face: number, place: number): number {
  return ((face * 7 + place * 11) % 23) - 11;
}

/** `keep` says which of the dice show as set aside. */
function DiceGroup({ last, keep, places }: { last: Throw; keep: string; places: readonly (0 | 1 | 2)[] }) {
  return places.map((at, nth) => {
    const held = keep[at] === "h" || keep[at] === "t";
    const style = { "--tilt": `${held ? 0 : tilt(last.dice[at], at)}deg`, "--from": (places.length - 1) / 2 - nth };
    return (
      <span key={at} class={last.keep[at] === "-" ? "lying fresh" : "lying"} style={style}>
        <Die face={keep[at] === "t" ? 1 : last.dice[at]} state={held ? "held" : "open"} />
      </span>
    );
  });
}

interface TrayDiceProps {
  lying: Lying;
  /** The player's latest choice of dice to set aside. */
  choice: string;
  paint: string;
}

/** Open dice lie in the order of the cup's lamps and the keys 1 to 3. Beside a cup that is down lie those that were held. */
export function TrayDice({ lying: { turn }, choice, paint }: TrayDiceProps) {
  const last = lastThrow(turn);
  if (!last) return null;
  const open = turn.step === "open" || turn.step === "done";
  const keep = turn.step === "open" ? choice : last.keep;
  const held = PLACES.filter((at) => last.keep[at] === "h" || last.keep[at] === "t");
  const label = open ? undefined : words.value.covered(thrownCount(last.keep));
  return (
    <div class={`dice step-${open ? "lifted" : turn.step} ${turn.dark ? "was-dark" : ""}`}>
      {!open && held.length > 0 && (
        <div class="aside">
          <DiceGroup last={last} keep={keep} places={held} />
        </div>
      )}
      <div class="thrown" key={turn.throws.length}>
        {open && <DiceGroup last={last} keep={keep} places={PLACES.filter((at) => last.keep[at] !== "_")} />}
        <LeatherCup key="cup" paint={paint} label={label} />
      </div>
    </div>
  );
}
