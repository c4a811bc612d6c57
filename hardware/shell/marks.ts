/** Letters and signs, as outlines that a 0.4 mm nozzle can draw. Each is centred on the origin. */
import { lineAlphabet } from "@tscircuit/alphabet";
import { CrossSection, disc, type Outline, rectangle, stroke } from "../geometry.ts";
import { polar } from "../layout.ts";

/** Capitals are two thirds of `size` high. */
export function lettering(words: string, size: number, width: number) {
  const strokes = [...words].flatMap((letter, column) =>
    (lineAlphabet[letter] ?? []).map(({ x1, y1, x2, y2 }) =>
      stroke([(x1 + 0.78 * column) * size, y1 * size], [(x2 + 0.78 * column) * size, y2 * size], width),
    ),
  );
  const letters = CrossSection.union(strokes).simplify(0.02);
  const { min, max } = letters.bounds();
  return letters.translate(-(min[0] + max[0]) / 2, -(min[1] + max[1]) / 2);
}

/** Bent along the top of a circle. */
export const arched = (outline: Outline, radius: number) =>
  outline.warp((point) => {
    [point[0], point[1]] = polar(radius + point[1], 90 - (point[0] * 180) / Math.PI / radius);
  });

export const PADLOCK = CrossSection.union([
  rectangle([0, -1], [4.4, 3.2], 0.5),
  stroke([0, 0], [0, 1.2], 3.4).subtract(stroke([0, 0], [0, 1.2], 1.8)),
]);
export const ON = rectangle([0, 0], [1, 4.4]);
export const OFF = disc([0, 0], 4.4).subtract(disc([0, 0], 2.6));
