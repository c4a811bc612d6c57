/** Judges the LEDs by where they lie on the board, against dice drawn here by eye. */
import { FACE_BITS, HOLD_LAMP_BIT } from "../../firmware/board/pins.ts";
import { ofKind, type Part } from "../circuit/part.ts";
import { litBy } from "../circuit/shift.ts";
import { DIE_CENTRES, distance, holdButtonAt, type Point, plus } from "../layout.ts";

/** Rows from the top. */
const FACES = ["...|...|...", "...|.o.|...", "..o|...|o..", "..o|.o.|o..", "o.o|...|o.o", "o.o|.o.|o.o", "o.o|o.o|o.o"];

/** What a player sees of one die: its three rows, and whether the lamp by its button shines. */
function look(lit: Part[], centre: Point): string {
  const cell = (column: number, row: number) =>
    lit.some(({ at }) => distance(at, plus(centre, [5 * column, 5 * row])) < 1.5) ? "o" : ".";
  const rows = [1, 0, -1].map((row) => [-1, 0, 1].map((column) => cell(column, row)).join(""));
  const isHeld = lit.some(({ at }) => distance(at, holdButtonAt(centre)) < 10);
  return rows.join("|") + (isHeld ? " held" : "");
}

/** Each face of each die, held and not, with the other dice dark. */
export function checkPips(parts: Part[], faceBits: readonly number[] = FACE_BITS): string[] {
  const facingDown = ofKind(parts, "led").filter((led) => led.side !== "top");
  const wrongFaces = DIE_CENTRES.flatMap((_, die) =>
    FACES.flatMap((pattern, face) =>
      [false, true].flatMap((isHeld) => {
        const byte = (faceBits[face] ?? 0) | (isHeld ? HOLD_LAMP_BIT : 0);
        const lit = litBy(
          parts,
          DIE_CENTRES.map((_, other) => (other === die ? byte : 0)),
        );
        const seen = DIE_CENTRES.map((centre) => look(lit, centre)).join("  ");
        const wanted = DIE_CENTRES.map((_, other) => (other === die ? pattern + (isHeld ? " held" : "") : FACES[0]));
        return seen === wanted.join("  ") ? [] : [`A ${face} on die ${die + 1} looks like ${seen}`];
      }),
    ),
  );
  return [...facingDown.map(({ ref }) => `${ref} shines into the cup.`), ...wrongFaces];
}
