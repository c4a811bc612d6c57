import "./seat.css";
import type { TableView } from "../../api/table.ts";
import { keypadMayRedo, keypadMayUndo } from "../../domain/keypad.ts";
import { Icon } from "../kit/controls/icon.tsx";
import type { Asker } from "../kit/hub/request.ts";
import { post } from "../kit/hub/request.ts";
import { voiceOf } from "../kit/pieces/people.ts";
import { words } from "./words.ts";

interface Props {
  table: TableView;
  /** A keypad offers to mend only what was typed. */
  typing?: boolean;
  credentials?: Asker;
}

/** Each names what it takes back or restores, and does nothing else if the table has moved on meanwhile. */
export function UndoButtons({ table, typing, credentials }: Props) {
  const t = words.value;
  const { call, rules } = voiceOf(table);
  const { place } = table;
  const undo = !typing || keypadMayUndo(table) ? table.undo : null;
  const redo = !typing || keypadMayRedo(table) ? table.redo : null;
  if (!undo && !redo) return null;
  return (
    <div class="undo">
      {undo && (
        <button
          type="button"
          class="quiet"
          onClick={() => post("/api/tables/:place/undo", { place, target: undo.target }, credentials)}
        >
          <Icon name="undo" /> {t.undo(call(undo.player), rules.words === "jule")[undo.what]}
        </button>
      )}
      {redo && (
        <button
          type="button"
          class="quiet"
          onClick={() => post("/api/tables/:place/redo", { place, target: redo.target }, credentials)}
        >
          <Icon name="redo" /> {t.redo(call(redo.player))[redo.what]}
        </button>
      )}
    </div>
  );
}
