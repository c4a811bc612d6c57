import "./seat.css";
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { thrownCount } from "../../../shared/rules/keep.ts";
import { IconButton } from "../kit/controls/icon.tsx";
import { topDialog } from "../kit/input/second-tap.ts";
import { useListener } from "../kit/input/use-listener.ts";
import { Dice, Die } from "../kit/pieces/die.tsx";
import type { Controls } from "./controls.ts";
import { words } from "./words.ts";

const FACES = [1, 2, 3, 4, 5, 6];

interface Props {
  count: number;
  disabled?: boolean;
  onFaces(faces: number[]): unknown;
}

/** Six big dice. The last one needed sends the throw: a slip is undone faster than every throw is confirmed. */
export function DiceKeys({ count, disabled, onFaces }: Props) {
  const typed = useSignal<number[]>([]);
  const keys = useRef<HTMLDivElement>(null);
  const erase = () => (typed.value = typed.value.slice(0, -1));

  function type(face: number): void {
    if (disabled) return;
    const faces = [...typed.value, face];
    typed.value = faces.length === count ? [] : faces;
    if (faces.length === count) onFaces(faces);
  }

  useListener(["keydown"], ({ key, repeat }) => {
    if (topDialog()?.contains(keys.current) === false) return;
    if (key === "Backspace") erase();
    else if (FACES.includes(Number(key)) && !repeat) type(Number(key));
  });

  // Two like dice are typed as fast as a double tap. Only the last key sends anything.
  const moreToCome = typed.value.length < count - 1;
  return (
    <>
      <div class="row typed">
        <Dice faces={Array.from({ length: count }, (_, at) => typed.value[at] ?? 0)} />
        <IconButton
          icon="undo"
          label={words.value.erase}
          disabled={typed.value.length === 0}
          data-repeats
          onClick={erase}
        />
      </div>
      <div class="keys" ref={keys}>
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={String(face)}
            disabled={disabled}
            data-repeats={moreToCome}
            onClick={() => type(face)}
          >
            <Die face={face} />
          </button>
        ))}
      </div>
    </>
  );
}

/** A leather cup that stayed down is lifted by typing what is under it. */
export function TypedLift({ controls: { person, keep, busy, move } }: { controls: Controls }) {
  return (
    <>
      <p class="ask-dice">{words.value.typeLifted}</p>
      <DiceKeys
        key={person.permit}
        count={thrownCount(keep)}
        disabled={busy}
        onFaces={(faces) => move("lift", faces)}
      />
    </>
  );
}
