/** One side of the board as it comes from the fabricator, with each small part drawn in its value's colour. */
import { copperOf, outlineOf, padsOfSide, platedOf, type Routed } from "../circuit/copper.ts";
import { MOUNTING_HOLES } from "../circuit/netlist.ts";
import { type Part, type Side, sizeOnBoard } from "../circuit/part.ts";
import { SILK_WIDTH, silkscreen } from "../circuit/silkscreen.ts";
import { disc, rectangle } from "../geometry.ts";
import { BOARD } from "../layout.ts";
import { area, BOLD, box, dot, element, lines, sheet, text } from "./svg.ts";

const COLOURS: Record<string, string> = {
  red: "#f0342b",
  yellow: "#ffd21f",
  "470R": "#ff8a2b",
  "10k": "#4db8ff",
  "100n": "#f7f0dc",
  "22u": "#d17bf0",
  "74HC595": "#23242a",
  "1N4148W": "#ff9ec4",
  AO3400A: "#7be0b0",
  "B3F-1000": "#aeb3bd",
};

export function boardPicture(parts: Part[], routed: Routed, side: Side): string {
  const small = parts.filter((part) => part.side === side && COLOURS[part.component.value]);
  const bodies = small.flatMap((part) =>
    part.component.footprint.blocks.slice(0, 1).map(({ size }) => {
      const body = rectangle(part.at, sizeOnBoard(part, size), 0.15).offset(-0.15);
      return area(body, COLOURS[part.component.value] ?? "");
    }),
  );
  const legend = [...new Set(small.map(({ component }) => component.value))].flatMap((value, row) => [
    box([800, 96 + 30 * row], [26, 16], { fill: COLOURS[value] ?? "", stroke: "#555", rx: 3 }),
    text([834, 109 + 30 * row], `${small.filter((part) => part.component.value === value).length} × ${value}`, {
      "font-size": 14,
    }),
  ]);
  return sheet(
    [950, 800],
    element(
      "g",
      { transform: `translate(400 400) scale(${side === "top" ? 10.4 : -10.4} -10.4)` },
      area(disc([0, 0], 2 * BOARD.radius), "#14502f"),
      area(copperOf(parts, routed, side), "#23794a"),
      lines(silkscreen(parts, side), { stroke: "#fff", "stroke-width": SILK_WIDTH }),
      area(outlineOf(padsOfSide(parts, side)), "#d5d7d2"),
      ...bodies,
      ...platedOf(parts, routed).map(({ at, drill }) => dot(at, drill / 2, { fill: "#0b2416" })),
      ...MOUNTING_HOLES.map(({ at, diameter }) => dot(at, diameter / 2, { fill: "#fff" })),
    ),
    text([800, 48], side === "top" ? "Top" : "Bottom", { ...BOLD, "font-size": 22 }),
    text([800, 70], side === "top" ? "seen from above" : "seen from below", { "font-size": 14 }),
    ...legend,
  );
}
