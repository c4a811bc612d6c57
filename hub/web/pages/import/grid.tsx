import { useSignal } from "@preact/signals";
import {
  CELL_KINDS,
  type Choice,
  FIELD_ROLES,
  type Grid,
  type GridLine,
  RECORD_ROLES,
  type Role,
} from "../../../api/import.ts";
import { addressOf, placeText, REASONS, ROLE_NAMES } from "../../../domain/sheet-words.ts";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { say } from "../../kit/language.ts";
import { TypedAnswer } from "./questions.tsx";
import { words } from "./words.ts";

/** What was tapped: a row or column with its role, a cell with its text, or a heading's cell with both. */
interface Tapped {
  readonly cell: string;
  readonly roles?: readonly Role[];
  readonly role?: Role | null;
  readonly text?: string;
}

interface Props {
  grid: Grid;
  onChoose(choice: Choice): void;
}

function Change({ grid, tapped, onChoose, onClose }: Props & { tapped: Tapped; onClose(): void }) {
  const { cell, roles, role, text } = tapped;
  const at = addressOf({ sheet: grid.name, cell });
  const choose = (choice: Choice) => {
    onClose();
    onChoose(choice);
  };
  return (
    <Dialog title={say(placeText({ sheet: "", cell }))} onClose={onClose}>
      <div class="answers">
        {roles?.map((is) => (
          <button key={is} type="button" aria-pressed={is === role} onClick={() => choose({ kind: "role", at, is })}>
            {say(ROLE_NAMES[is])}
          </button>
        ))}
      </div>
      {text !== undefined && <TypedAnswer choice={{ kind: "cell", at, is: text }} onChoose={choose} mayBeEmpty />}
    </Dialog>
  );
}

/** A sheet as it was understood. A tap on a row, column or cell changes that. */
export function SheetGrid({ grid, onChoose }: Props) {
  const t = words.value;
  const tapped = useSignal<Tapped>();
  const { name, across, leftOut, columns, rows, more } = grid;
  const [columnRoles, rowRoles] = across ? [RECORD_ROLES, FIELD_ROLES] : [FIELD_ROLES, RECORD_ROLES];
  const forSheet = (is: string) => () => onChoose({ kind: "sheet", at: name, is });
  const head = ({ name: cell, role }: GridLine, roles: readonly Role[]) => (
    <button
      type="button"
      class={`line ${role ?? "unclear"}`}
      aria-label={`${say(placeText({ sheet: "", cell }))}: ${t.roles[role ?? "unclear"]}`}
      onClick={() => (tapped.value = { cell, roles, role })}
    >
      <small>{cell}</small> {t.roles[role ?? "unclear"]}
    </button>
  );
  return (
    <>
      <div class="row">
        <p class="grow muted">{leftOut ? t.sheetLeftOut(say(REASONS[leftOut])) : t.tapToChange}</p>
        {!leftOut && (
          <button type="button" class="quiet" onClick={forSheet(across ? "down" : "across")}>
            {say(ROLE_NAMES[across ? "down" : "across"])}
          </button>
        )}
        {(name || leftOut) && (
          <button type="button" class="quiet" onClick={forSheet(leftOut ? "use" : "skip")}>
            {leftOut ? say(ROLE_NAMES.use) : t.dropSheet}
          </button>
        )}
      </div>
      <section class="grid" aria-label={name || t.sheet}>
        <table>
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th key={column.name} scope="col">
                  {head(column, columnRoles)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.name}>
                <th scope="row">{head(row, rowRoles)}</th>
                {columns.map((column, at) => {
                  const [cell, text = ""] = [column.name + row.name, row.cells[at]];
                  const [field, record] = across ? [row, column] : [column, row];
                  const roles = record.role === "heading" ? FIELD_ROLES : undefined;
                  return (
                    <td key={cell} id={`cell-${cell}`} class={CELL_KINDS[Number(row.kinds[at])]}>
                      <button
                        type="button"
                        tabIndex={-1}
                        aria-label={text ? undefined : cell}
                        onClick={() => (tapped.value = { cell, text, roles, role: field.role })}
                      >
                        {text}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {more > 0 && <p class="muted">{t.more(more)}</p>}
      {tapped.value && (
        <Change grid={grid} tapped={tapped.value} onChoose={onChoose} onClose={() => (tapped.value = undefined)} />
      )}
    </>
  );
}
