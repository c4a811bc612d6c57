import "./seat.css";
import type { Voice } from "../../../shared/words/language.ts";
import type { Decision } from "../../api/table.ts";
import { keypadMayRedo, keypadMayUndo } from "../../domain/keypad.ts";
import { Button } from "../kit/controls/button.tsx";
import { type Asker, post } from "../kit/hub/request.ts";
import { voiceOf } from "../scene/table.ts";
import type { AtTable } from "./controls.ts";
import { words } from "./words.ts";

interface MendProps {
  place: number;
  undo: Decision | null | undefined;
  redo: Decision | null | undefined;
  voice: Pick<Voice, "call" | "rules">;
  /** At this table a lost half is a Strich. */
  strikes: boolean;
  credentials?: Asker;
}

/** Each names what it takes back or restores, and does nothing else if the table has moved on meanwhile. */
export function MendButtons({ place, undo, redo, voice: { call, rules }, strikes, credentials }: MendProps) {
  function button(way: "undo" | "redo", { target, what, player, from = "" }: Decision) {
    const texts = words.value[way](call(player), rules.words === "jule", call(from));
    return (
      <Button
        icon={way}
        label={texts[strikes && what === "concede" ? "strike" : what]}
        class="quiet"
        onClick={() => post(`/api/tables/:place/${way}`, { place, target }, credentials)}
      />
    );
  }
  if (!undo && !redo) return null;
  return (
    <div class="few undo">
      {undo && button("undo", undo)}
      {redo && button("redo", redo)}
    </div>
  );
}

/** With `typing` it is a keypad's, which offers to mend only what was typed. */
export function UndoButtons({ table, typing, credentials }: AtTable & { typing?: boolean }) {
  return (
    <MendButtons
      place={table.place}
      undo={!typing || keypadMayUndo(table) ? table.undo : null}
      redo={!typing || keypadMayRedo(table) ? table.redo : null}
      voice={voiceOf(table)}
      strikes={table.position.format.kind === "strikes"}
      credentials={credentials}
    />
  );
}
