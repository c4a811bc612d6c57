import "./seat.css";
import { diceOf, type Keep, throwsAllowed } from "../../../shared/rules/position.ts";
import { Button } from "../kit/controls/button.tsx";
import { Die } from "../kit/pieces/die.tsx";
import { startersChoice } from "../scene/table.ts";
import { words as sceneWords } from "../scene/words.ts";
import type { Controls } from "./controls.ts";
import { words } from "./words.ts";

const heldIn = (keep: Keep) => keep.replaceAll("t", "-");

/** As on the cup: the most that can be turned while what is held stays held. */
function turned(keep: Keep, legal: readonly Keep[]): Keep | undefined {
  const turning = legal.filter((other) => other.includes("t"));
  return turning.find((other) => heldIn(other) === keep) ?? turning[0];
}

/** An open throw: each die is a button that holds it or lets it go. */
export function DiceChoice({ controls: { person, turn, keep, busy, choose } }: { controls: Controls }) {
  const t = words.value;
  const legal = person.moves.keeps;
  const other = keep.includes("t") ? heldIn(keep) : turned(keep, legal);
  if (!turn) return null;
  return (
    <div class="stack dice-choice">
      <div class="big-dice">
        {diceOf(turn).map((face, at) => {
          const kept = keep[at] !== "-";
          const toggled = keep.slice(0, at) + (kept ? "-" : "h") + keep.slice(at + 1);
          const shown = keep[at] === "t" ? 1 : face;
          return (
            <button
              key={at}
              type="button"
              aria-label={t.die(at + 1, shown)}
              aria-pressed={kept}
              disabled={busy || !legal.includes(toggled)}
              onClick={() => choose(toggled)}
            >
              <Die face={face} state={kept ? "held" : "open"} />
              {keep[at] === "t" && (
                <span class="turned">
                  <Die face={1} state="held" />
                </span>
              )}
            </button>
          );
        })}
      </div>
      {other !== undefined && (
        <Button label={keep.includes("t") ? t.turnBack : t.turnSixes} disabled={busy} onClick={() => choose(other)} />
      )}
    </div>
  );
}

/** Turned sixes count only if the player throws again, so a Stand is on the dice as they fell. */
export function StandButton({ controls: { table, person, turn, busy, move } }: { controls: Controls }) {
  const t = words.value;
  if (!person.moves.stand) return null;
  const unseen = startersChoice(table) === "choosing" ? t.leaveDark : t.standUnseen;
  return (
    <Button
      label={turn?.step === "open" ? t.stand : unseen}
      class="big stand"
      disabled={busy}
      onClick={() => move("stand")}
    />
  );
}

export function TakeBackButton({ controls: { person, busy, move } }: { controls: Controls }) {
  if (!person.mayTakeBack) return null;
  return <Button icon="undo" label={words.value.takeBack} class="quiet" disabled={busy} onClick={() => move("back")} />;
}

/** "Throw 2 of 3", for the throw that comes next. */
export function nextThrowText({ table, turn }: Controls): string {
  const { round } = table.position;
  return round ? sceneWords.value.nthThrow((turn?.throws.length ?? 0) + 1, throwsAllowed(round)) : "";
}
