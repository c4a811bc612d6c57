import "./cup.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { VirtualCupView } from "../../api/virtual-cups.ts";
import { Fit } from "../kit/controls/fit.tsx";
import { CupButton } from "./button.tsx";
import { useDrag } from "./drag.ts";
import { Drawing } from "./drawing.tsx";
import { touch } from "./touches.ts";
import { words } from "./words.ts";

const HOLDS = ["hold1", "hold2", "hold3"] as const;
/** Longer than any rattle; the next view ends it. */
const VIBRATE_MS = 3000;

export const isWanted = ({ task }: VirtualCupView) => task === "throw" || task === "lift" || task === "choose";

function hintFor(cup: VirtualCupView): string {
  const t = words.value;
  if (cup.mayTurn) return t.turn;
  if (cup.mayTakeBack && !isWanted(cup)) return `${t.tasks[cup.task]} ${t.takeBack}`;
  if (cup.task === "lift" && cup.mayStand) return t.liftOrStand;
  return cup.task === "choose" && !cup.mayStand ? t.mustThrow : t.tasks[cup.task];
}

function useVibration(on: boolean): void {
  useEffect(() => {
    if (!on || !navigator.userActivation?.hasBeenActive) return undefined;
    navigator.vibrate?.(VIBRATE_MS);
    return () => navigator.vibrate?.(0);
  }, [on]);
}

/** A virtual cup to pick up and play. It fills its container's width. `keys` shows the keys that `useKeys` gives it, and `children` take the place of its hint. */
export function VirtualCup({
  cup,
  keys,
  children,
}: {
  cup: VirtualCupView;
  keys: boolean;
  children?: ComponentChildren;
}) {
  const t = words.value;
  const { lamps, task } = cup;
  const drag = useDrag(cup);
  const key = (name: string) => keys && <kbd>{name}</kbd>;
  useVibration(lamps.rattle);
  return (
    <section class="stack vcup" data-task={task} aria-label={cup.player ? t.cupOf(cup.player) : cup.name}>
      <Fit class="vcup-name">
        <h2>{cup.player ?? cup.name}</h2>
      </Fit>
      <div
        class="vcup-body"
        data-pose={drag.transform ? "held" : cup.pose}
        data-control
        data-rattle={lamps.rattle}
        style={{ transform: drag.transform }}
        {...drag.handlers}
      >
        <Drawing cup={cup} />
        <CupButton cup={cup} button="stand" class="vcup-button stand" aria-label={t.stand} />
        {HOLDS.map((button, die) => (
          <CupButton
            key={button}
            cup={cup}
            button={button}
            class={`vcup-button ${button}`}
            aria-label={t.die(die + 1, lamps.dice[die] ?? 0)}
            aria-pressed={lamps.holds[die]}
          >
            {key(String(die + 1))}
          </CupButton>
        ))}
      </div>
      <p class="vcup-hint" aria-live="polite">
        {children || hintFor(cup)}
      </p>
      <div class="vcup-moves">
        <button type="button" class={isWanted(cup) ? "primary" : "quiet"} onClick={() => touch(cup, { do: "go" })}>
          {task === "lift" ? t.lift : task === "choose" ? t.again : t.throw}
          {key(t.spaceKey)}
        </button>
        <CupButton cup={cup} button="stand" class={cup.mayStand ? "" : "quiet"}>
          {t.stand}
          {key("Enter")}
        </CupButton>
      </div>
    </section>
  );
}
