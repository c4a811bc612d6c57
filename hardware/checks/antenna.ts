/** Espressif's keep-out, in all three dimensions. Only the FireBeetle itself, with its pins and their sockets, is in it. */
import { copperOf, type Routed } from "../circuit/copper.ts";
import { ANTENNA, ANTENNA_CLEARANCE } from "../circuit/footprints.ts";
import { type Part, theOne } from "../circuit/part.ts";
import { collide, Manifold, prism } from "../geometry.ts";
import { blockSolid, cell, electronics, fasteners, type Piece } from "../shell/contents.ts";
import { BOARD_BOTTOM, BOARD_TOP } from "../shell/dimensions.ts";

const COPPER = 0.035;

export function checkAntenna(parts: Part[], routed: Routed, loose: Piece[] = [cell(), ...fasteners()]): string[] {
  const controller = theOne(parts, "controller");
  const others = parts.filter((part) => part !== controller);
  const { min, max } = blockSolid(controller, ANTENNA).boundingBox();
  const ball = Manifold.sphere(ANTENNA_CLEARANCE, 64);
  const keepOut = Manifold.hull(
    [min[0], max[0]].flatMap((x) => [min[1], max[1]].map((y) => ball.translate(x, y, min[2]))),
  );
  const metal = [
    { name: "the top's copper", solid: prism(copperOf(others, routed, "top"), BOARD_TOP, BOARD_TOP + COPPER) },
    {
      name: "the bottom's copper",
      solid: prism(copperOf(others, routed, "bottom"), BOARD_BOTTOM - COPPER, BOARD_BOTTOM),
    },
    ...electronics(others).filter(({ name }) => name !== "the board"),
    ...loose,
  ];
  const near = new Set(metal.filter(({ solid }) => collide(solid, keepOut)).map(({ name }) => name));
  return [...near].map((name) => `The antenna has ${name} within ${ANTENNA_CLEARANCE} mm.`);
}
