import { useRef } from "preact/hooks";
import { isStale } from "../../kit/hub/live.ts";
import { useTimeout } from "../../kit/later.ts";
import type { Controls } from "../../seat/controls.ts";

/** For the cup to be seen coming down, and between two cups where all lift at once. */
const LANDING_MS = 350;
/** A lift ends the time in which the player before can take a Stand back. */
const REGRET_MS = 1500;

/** It follows from the view alone, which holds no covered die. */
function pauseMs({ table: { position, people }, person }: Controls): number {
  if (people.some(({ mayTakeBack }) => mayTakeBack)) return REGRET_MS;
  const covered =
    position.round?.kind === "regular" ? [] : position.round?.turns.filter(({ step }) => step === "covered");
  return LANDING_MS * (1 + Math.max(0, covered?.findIndex(({ player }) => player === person.name) ?? 0));
}

/** Lifts a throw by itself while that is `due`. A phone in a pocket waits until it is looked at. */
export function useLift(controls: Controls, due: boolean): void {
  const latest = useRef(controls);
  latest.current = controls;
  const lifts = due && !isStale.value;
  const { permit } = controls.person;
  const lift = () => document.hidden || latest.current.person.permit !== permit || latest.current.move("lift");
  useTimeout(() => lifts && lift(), pauseMs(controls), [lifts, permit]);
}
