/** What the pictures show: the solids that are printed and checked, the board as it is ordered, and the screws. */
import type { Vec3 } from "manifold-3d";
import { FACE_BITS, HOLD_LAMP_BIT } from "../../firmware/board/pins.ts";
import type { Built } from "../build.ts";
import { FIREBEETLE_LIFT } from "../circuit/footprints.ts";
import { type Part, padsOf, theOne } from "../circuit/part.ts";
import { litBy } from "../circuit/shift.ts";
import { CrossSection, disc, lathe, Manifold, prism, rectangle, without } from "../geometry.ts";
import { distance, type Point } from "../layout.ts";
import { electronics } from "../shell/contents.ts";
import { BOARD_BOTTOM, BOARD_TOP, CELL_BAY, HOOD_TOP } from "../shell/dimensions.ts";
import type { Prints } from "../shell/prints.ts";
import { inserts, JOINTS, SCREW_LENGTH } from "../shell/screws.ts";
import { BROWN, bodyPaint, facePaint } from "./finish.ts";
import { firebeetle } from "./firebeetle.ts";
import { drawn, pixelAt } from "./gerbv.ts";
import type { Item } from "./render.ts";
import { moved } from "./scene.ts";

/** The black prints are shown paler, so that their shapes can be seen. */
const COLOURS: Record<keyof Prints, string> = {
  body: "#763c1c",
  face: "#763c1c",
  skin: "#fbf4e2",
  grid: "#4a4a54",
  lens: "#fbf4e2",
  hood: "#6b7280",
  chamber: "#8b93a1",
  base: "#565b66",
  foot: "#2b2624",
};
const PAINTS: Partial<Record<keyof Prints, typeof bodyPaint>> = { body: bodyPaint, face: facePaint };

type JointName = keyof typeof JOINTS;

function screws(...names: JointName[]): Item[] {
  const blank = lathe([
    [0, 0],
    [2.8, 0],
    [1.5, 1.6],
    [1.5, SCREW_LENGTH],
    [0, SCREW_LENGTH],
  ]);
  const cross = [0, 90].map((degrees) => prism(rectangle([0, 0], [3, 0.6]).rotate(degrees), -1, 0.8));
  const screw = without(blank, ...cross);
  return names.flatMap((name) =>
    JOINTS[name].places.map((at) => ({ solid: screw.translate(...at, JOINTS[name].head), colour: "#a9adb4" })),
  );
}

const brass = (name: JointName): Item => ({
  solid: without(inserts(JOINTS[name]), ...JOINTS[name].places.map((at) => prism(disc(at, 2.6), 0, 100))),
  colour: "#d9b44a",
});

function boardPaint(gerbers: Built["gerbers"]): Item["paint"] {
  const holes = drawn(gerbers, "PTH");
  const [top, bottom] = ["F", "B"].map((side): [Uint8Array, Vec3][] => [
    [holes, [10, 24, 16]],
    [drawn(gerbers, `${side}_Mask`), [205, 207, 202]],
    [drawn(gerbers, `${side}_SilkS`), [255, 255, 255]],
    [drawn(gerbers, `${side}_Cu`), [42, 132, 82]],
  ]);
  return ([x, y, z]) => {
    const pixel = pixelAt([x, y]);
    return (z > (BOARD_TOP + BOARD_BOTTOM) / 2 ? top : bottom)?.find(([layer]) => layer[pixel])?.[1] ?? [22, 88, 52];
  };
}

function glowOf(leds: Part[]): Item["glow"] {
  return ([x, y]) => {
    for (const { at, component } of leds) {
      const isPip = component.value === "red";
      const away = distance([isPip ? x : at[0] + (x - at[0]) / 1.9, y], at);
      if (away > 2.2) continue;
      const core = Math.max(0, 1 - away / 1.7);
      const colour: Vec3 = isPip
        ? [0.75 + 0.25 * core, 0.008 + 0.1 * core ** 2, 0.008]
        : [1, 0.5 + 0.35 * core, 0.02 + 0.2 * core];
      return [colour, Math.min(1, (2.2 - away) / 0.45)];
    }
    return undefined;
  };
}

/** 12 mm, showing a one, a two and a three from above, the front and the right. */
function die(at: Point, degrees: number): Item[] {
  const PIPS: Vec3[] = [
    [0, 0, 6],
    [-3, -6, 3],
    [3, -6, -3],
    [6, -3, -3],
    [6, 0, 0],
    [6, 3, 3],
  ];
  const pips = Manifold.union(PIPS.map((pip) => Manifold.sphere(1.2, 12).translate(pip)));
  const cube = Manifold.cube(12, true).intersect(Manifold.sphere(8.7, 40));
  return moved(
    [
      { solid: cube, colour: "#f6f2e8" },
      { solid: pips.intersect(cube.scale(1.01)), colour: "#111111" },
    ],
    [...at, HOOD_TOP + 6],
    [0, 0, degrees],
  );
}

export function propsOf({ parts, prints, gerbers }: Pick<Built, "parts" | "prints" | "gerbers">) {
  const paint = boardPaint(gerbers);
  const pieces = electronics(parts).map((piece) => (piece.name === "the board" ? { ...piece, paint } : piece));
  const named = (...names: string[]) => pieces.filter(({ name }) => names.includes(name));
  const isModule = ({ solid }: Item) => solid.boundingBox().max[2] < BOARD_BOTTOM - FIREBEETLE_LIFT + 0.1;
  const printed = (...names: (keyof Prints)[]): Item[] =>
    names.map((name) => ({ solid: prints[name], colour: COLOURS[name], paint: PAINTS[name]?.(BROWN) }));
  const socketHoles = prism(
    CrossSection.union(padsOf(theOne(parts, "controller")).map(({ at }) => rectangle(at, [1.1, 1.1]))),
    0,
    BOARD_BOTTOM - 2,
  );

  /** The pips are those that the netlist lights for the firmware's bytes. Ones are held. */
  function cup(faces: (0 | 1 | 2 | 3 | 4 | 5 | 6)[], own = BROWN): Item[] {
    const glow = glowOf(
      litBy(
        parts,
        faces.map((face) => FACE_BITS[face] | (face === 1 ? HOLD_LAMP_BIT : 0)),
      ),
    );
    return [
      { solid: prints.body, colour: COLOURS.body, paint: bodyPaint(own) },
      { solid: prints.face, colour: COLOURS.face, paint: facePaint(own) },
      { solid: prints.skin, colour: COLOURS.skin, glow },
      ...printed("foot", "lens"),
      ...named("the board", "SW6"),
      ...firebeetle(),
    ];
  }

  return {
    printed,
    cup,
    screws,
    brass,
    /** As the assembly service sends it. */
    board: pieces
      .filter((piece) => piece.name !== "M1" && !isModule(piece))
      .map((piece) => (piece.name === "A1" ? { ...piece, solid: piece.solid.subtract(socketHoles) } : piece)),
    motor: named("M1"),
    firebeetle: firebeetle(),
    cell: [
      { solid: prism(rectangle([2.5, 0], [47, 40], 2), CELL_BAY.low + 1, CELL_BAY.low + 11), colour: "#c9ccd4" },
      { solid: prism(rectangle([-23.5, 0], [5, 39], 1), CELL_BAY.low + 1.5, CELL_BAY.low + 10.5), colour: "#e0b020" },
    ],
    tape: { solid: prism(rectangle([0, 0], [50, 40]), CELL_BAY.low, CELL_BAY.low + 1), colour: "#f4f4f0" },
    foam: { solid: prism(rectangle([0, 0], [50, 40]), CELL_BAY.low + 11, CELL_BAY.high), colour: "#7fa3c9" },
    dice: [die([-9, 8], 20), die([10, 9], -15), die([3, -11], 5)].flat(),
    table: { solid: prism(disc([0, 0], 900), -4, 0), colour: "#d9bd94" },
  };
}

export type Props = ReturnType<typeof propsOf>;
