/** The leather's pattern at its true size, on A4. */
import type { Outline } from "../geometry.ts";
import { type Point, plus } from "../layout.ts";
import { LENS_AXIS } from "../shell/dimensions.ts";
import { CREST } from "../shell/trim.ts";
import { LEATHER, unrolled, wrap } from "../shell/wrap.ts";
import { BOLD, dot, INK, line, MIDDLE, sheet, text } from "./svg.ts";

const onPage = ([x, y]: Point): Point => [148.5 + x, 140 - y];
const THIN = { "stroke-width": 0.3 };

const drawn = (outline: Outline, attributes: Record<string, string>) =>
  outline
    .toPolygons()
    .map((points) => line([...points, ...points.slice(0, 1)].map(onPage), { ...THIN, ...attributes }));

export function leatherPattern(): string {
  const { outline, crest, holes } = wrap();
  const note = (at: Point, words: string) => text(at, words, { ...MIDDLE, "font-size": 4 });
  const ruler: Point = [98.5, 175];
  return sheet(
    [297, 210],
    "mm",
    text([148.5, 26], "Knobelbecher", { ...BOLD, ...MIDDLE, "font-size": 8 }),
    note(
      [148.5, 35],
      `Leather of ${LEATHER} mm, good side up · Leder von ${LEATHER.toLocaleString("de")} mm, gute Seite oben`,
    ),
    ...drawn(outline, {}),
    ...drawn(crest, { "stroke-dasharray": "1.5 1.5" }),
    ...holes.map((at) => dot(onPage(at), 0.6, { fill: INK })),
    note(onPage(unrolled(CREST.degrees - 360, CREST.z - 1.5)), "Crest · Wappen"),
    note(onPage(unrolled(5, LENS_AXIS.z - 11)), "USB"),
    note(onPage(unrolled(90, LENS_AXIS.z + 1)), "Switch · Schalter"),
    line([plus(ruler, [0, -2]), ruler, plus(ruler, [100, 0]), plus(ruler, [100, -2])], THIN),
    note([148.5, 182], "Print it so that this is 100 mm · So drucken, dass dies 100 mm sind"),
  );
}
