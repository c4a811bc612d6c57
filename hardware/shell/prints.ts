/** Everything that is printed: each piece where it sits in the cup, and how to print it. */
import type { Solid } from "../geometry.ts";
import { base, foot } from "./base.ts";
import { body, lens } from "./body.ts";
import { LENS_AXIS } from "./dimensions.ts";
import { face } from "./face.ts";
import { chamber, hood } from "./hood.ts";
import { grid, skin } from "./skin.ts";

export const makePrints = () => ({
  body: body(),
  face: face(),
  skin: skin(),
  grid: grid(),
  lens: lens(),
  hood: hood(),
  chamber: chamber(),
  base: base(),
  foot: foot(),
});

export type Prints = ReturnType<typeof makePrints>;
/** The lens is printed with the skin. */
export type PrintName = Exclude<keyof Prints, "lens">;

export interface Recipe {
  material: "PETG" | "TPU";
  colour: string;
  /** In millimetres. Thin where it shows or must be exact. */
  layer: number;
  /** In per cent. */
  infill: number;
  isUpsideDown?: true;
  isOptional?: true;
}

export const RECIPES: Record<PrintName, Recipe> = {
  body: { material: "PETG", colour: "brown", layer: 0.25, infill: 20 },
  face: { material: "PETG", colour: "brown", layer: 0.2, infill: 100, isUpsideDown: true },
  skin: { material: "TPU", colour: "white", layer: 0.2, infill: 100, isUpsideDown: true },
  grid: { material: "PETG", colour: "black", layer: 0.2, infill: 100, isUpsideDown: true },
  hood: { material: "PETG", colour: "black", layer: 0.3, infill: 100, isUpsideDown: true },
  base: { material: "PETG", colour: "black", layer: 0.3, infill: 20 },
  foot: { material: "TPU", colour: "black", layer: 0.3, infill: 20 },
  chamber: { material: "PETG", colour: "black", layer: 0.3, infill: 100, isUpsideDown: true, isOptional: true },
};

export const PRINT_NAMES = Object.keys(RECIPES) as PrintName[];
/** In grams a cubic centimetre. */
export const DENSITY = { PETG: 1.27, TPU: 1.22 };

function standing(solid: Solid): Solid {
  const { min, max } = solid.boundingBox();
  return solid.translate(-(min[0] + max[0]) / 2, -(min[1] + max[1]) / 2, -min[2]);
}

/** The right way up for printing, round the origin. */
export function onBed(prints: Prints, name: PrintName): Solid {
  const solid = standing(prints[name].rotate(0, RECIPES[name].isUpsideDown ? 180 : 0, 0));
  if (name !== "skin") return solid;
  return solid.add(standing(prints.lens.rotate(0, 0, -LENS_AXIS.degrees).rotate(0, -90, 0)).translate(48, 0, 0));
}
