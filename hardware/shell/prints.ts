/** Everything that is printed, each piece where it sits in the cup. All of them print the way up that they sit. */
import { FIREBEETLE_LIFT } from "../circuit/footprints.ts";
import { SPACER_SCREWS } from "../circuit/netlist.ts";
import { CrossSection, disc, prism, type Solid } from "../geometry.ts";
import { base, foot } from "./base.ts";
import { body } from "./body.ts";
import { BOARD_BOTTOM } from "./dimensions.ts";
import { caps, face, tiles } from "./face.ts";

/** Between the board and the FireBeetle, with an M2 screw cutting into each end. */
const spacers = () =>
  prism(
    CrossSection.union(SPACER_SCREWS.map((at) => disc(at, 4).subtract(disc(at, 1.7)))),
    BOARD_BOTTOM - FIREBEETLE_LIFT,
    BOARD_BOTTOM,
  );

export const makePrints = () => ({
  body: body(),
  face: face(),
  tiles: tiles(),
  caps: caps(),
  spacers: spacers(),
  base: base(),
  foot: foot(),
});

export type Prints = ReturnType<typeof makePrints>;

export const onBed = (solid: Solid) => solid.translate(0, 0, -solid.boundingBox().min[2]);
