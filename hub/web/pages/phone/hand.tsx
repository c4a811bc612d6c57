import "./hand.css";
import { useRef } from "preact/hooks";
import { traitsOf } from "../../../api/person.ts";
import { Fit } from "../../kit/controls/fit.tsx";
import { isStale } from "../../kit/hub/live.ts";
import { useTimeout } from "../../kit/later.ts";
import { cupFor, deviceName } from "../../kit/pieces/device.tsx";
import { EscapeOdds } from "../../odds/escape-odds.tsx";
import type { Tip } from "../../odds/tip.ts";
import { lyingBefore } from "../../scene/lying.ts";
import { resultText, TurnDice } from "../../scene/overview.tsx";
import type { Scene } from "../../scene/scene.ts";
import { DiceChoice, StandButton, TakeBackButton } from "../../seat/choice.tsx";
import type { Controls } from "../../seat/controls.ts";
import { TypedLift } from "../../seat/dice-keys.tsx";
import { useBuzz } from "./buzz.ts";
import { Away } from "./chores.tsx";
import { PhoneCup } from "./cup.tsx";
import { TakeOver } from "./name.tsx";
import { isTask, situationOf } from "./situation.ts";
import { words } from "./words.ts";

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
function useLift(controls: Controls, due: boolean): void {
  const latest = useRef(controls);
  latest.current = controls;
  const lifts = due && !isStale.value;
  const { permit } = controls.person;
  const lift = () => document.hidden || latest.current.person.permit !== permit || latest.current.move("lift");
  useTimeout(() => lifts && lift(), pauseMs(controls), [lifts, permit]);
}

interface Props {
  scene: Scene;
  controls: Controls;
  tip: Tip | undefined;
}

/** A throw that the phone is about to lift can be lifted sooner by a tap. One that comes too late only holds a die. */
function OwnDice({ scene, controls, looking }: Pick<Props, "scene" | "controls"> & { looking: boolean }) {
  const lying = lyingBefore(controls.table, controls.person.name, scene.lingering);
  const dice = <div class={`big-dice ${lying?.age ?? ""}`}>{lying && <TurnDice turn={lying.turn} />}</div>;
  if (!looking) return dice;
  return (
    <button type="button" class="peek" aria-label={words.value.lift} onClick={() => controls.move("lift")}>
      {dice}
    </button>
  );
}

function restText(controls: Controls): string {
  const t = words.value;
  const { table, person, turn } = controls;
  const situation = situationOf(controls);
  if (situation === "done" && turn) return t.youHave(resultText(table, turn));
  if (!isTask(situation)) return t.rests[situation];
  if (traitsOf(person).onPhone) return "";
  return cupFor(person.device)?.virtual ? t.onScreen : t.yourDevice(deviceName(person.device));
}

function Thumb({ controls, tip, acts }: Props & { acts: boolean }) {
  const { table, person } = controls;
  if (person.away) return <Away table={table} person={person} />;
  return (
    <>
      <TakeBackButton controls={controls} />
      {acts ? (
        <PhoneCup controls={controls} tip={tip} />
      ) : (
        <Fit class="at-rest">
          <p>{restText(controls)}</p>
          <EscapeOdds table={table} />
        </Fit>
      )}
      <TakeOver person={person} />
    </>
  );
}

/** The player's own dice, and under them all that a thumb can do. */
export function Hand(props: Props) {
  const { scene, controls } = props;
  const { person } = controls;
  const situation = situationOf(controls);
  const plays = traitsOf(person).onPhone && !person.away;
  const looking = plays && situation === "looking";
  const acts = plays && isTask(situation) && !looking;
  // A lifted die would end the loser's moment on every screen.
  useLift(controls, looking && scene.ending?.act !== "lost");
  useBuzz("turn", plays && isTask(situation));

  if (acts && situation === "type") {
    return (
      <div class="own-dice typing">
        <TypedLift controls={controls} />
        <StandButton controls={controls} />
      </div>
    );
  }
  return (
    <>
      <div class="own-dice">
        {acts && situation === "choose" ? (
          <DiceChoice controls={controls} />
        ) : (
          <OwnDice scene={scene} controls={controls} looking={looking} />
        )}
      </div>
      <div class="thumb">
        <Thumb {...props} acts={acts} />
      </div>
    </>
  );
}
