/** The white print on the board. The bottom's is for whoever solders, and lies beside the pads that it names. */
import { onBoard, type Part, padsOf, type Side } from "../circuit/part.ts";
import { type Point, plus } from "../layout.ts";

export interface Words {
  words: string;
  at: Point;
  side: Side;
  size: number;
  degrees: number;
}

const below = (words: string, at: Point, size = 1.1, degrees = 0): Words => ({
  words,
  at,
  side: "bottom",
  size,
  degrees,
});

const above = (words: string, at: Point, size: number): Words => ({ ...below(words, at, size), side: "top" });

function notes(part: Part): Words[] {
  const beside = (name: string, shift: Point, words = name) =>
    padsOf(part).flatMap((pad) => (pad.name === name ? [below(words, plus(pad.at, shift))] : []));
  switch (part.component.kind) {
    case "motor":
      return [below("MOTOR", part.at), ...beside("+", [1.8, 0.4]), ...beside("-", [-1.8, 0])];
    case "button":
      return part.nets["1A"] === "boot" ? [above("BOOT", plus(part.at, [0, -4.2]), 1.3)] : [];
    case "slide":
      return [below("POWER", plus(part.at, [-1, -3.4])), ...beside("ON", [-5, -0.4])];
    case "controller":
      return [below("USB", onBoard(part, [0, 30]), 2, 90), ...beside("RST", [3, 0])];
    default:
      return [];
  }
}

export const legend = (parts: Part[]): Words[] => [
  ...parts.flatMap(notes),
  below("KNOBELBECHER", [0, 0], 2.2),
  above("KNOBELBECHER", [-13.5, -29.6], 1),
];
