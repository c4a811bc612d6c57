/** The shell against what goes into it. */
import { SWITCH_HEIGHT, USB_SOCKET } from "../circuit/footprints.ts";
import { ofKind, onBoard, type Part, theOne } from "../circuit/part.ts";
import { disc, Manifold, prism, rectangle, type Solid } from "../geometry.ts";
import { blockSolid, cell, electronics } from "../shell/contents.ts";
import { BOARD_TOP, RIM } from "../shell/dimensions.ts";
import { TILE_UNDERSIDE } from "../shell/face.ts";
import type { Prints } from "../shell/prints.ts";

/** In cubic millimetres. Faces that only touch leave a trace of this order. */
const TOUCHING = 0.005;
/** The largest grip that the USB-C standard allows a plug. */
const USB_PLUG: [number, number] = [12.35, 6.5];

function collide(a: Solid, b: Solid): boolean {
  const [p, q] = [a.boundingBox(), b.boundingBox()];
  const apart = ([0, 1, 2] as const).some((axis) => p.min[axis] >= q.max[axis] || q.min[axis] >= p.max[axis]);
  return !apart && a.intersect(b).volume() > TOUCHING;
}

function grouped(pieces: { name: string; solid: Solid }[]): [string, Solid][] {
  const names = [...new Set(pieces.map(({ name }) => name))];
  return names.map((name) => [
    name,
    Manifold.union(pieces.flatMap((piece) => (piece.name === name ? [piece.solid] : []))),
  ]);
}

export function checkCollisions(parts: Part[], prints: Prints): string[] {
  const onBoard = grouped(electronics(parts));
  const everything = [
    ...onBoard,
    ...grouped([cell()]),
    ...Object.entries(prints).map(([name, solid]): [string, Solid] => [`the ${name}`, solid]),
  ];
  const inPlace = everything.flatMap(([name, solid], index) =>
    everything
      .slice(index + 1)
      .flatMap(([other, second]) => (collide(solid, second) ? [`${name} collides with ${other}.`] : [])),
  );
  // The board is lowered in from above, so whatever hangs under it must pass the bosses.
  const onTheWay = onBoard
    .filter(([, solid]) => collide(prism(solid.project(), solid.boundingBox().max[2], RIM + 1), prints.body))
    .map(([name]) => `${name} cannot be lowered into the body.`);
  return [...inPlace, ...onTheWay];
}

export function checkOpenings(parts: Part[], prints: Prints): string[] {
  const plunger = BOARD_TOP + SWITCH_HEIGHT;
  const buttons = ofKind(parts, "switch").flatMap(({ ref, at }) => {
    if (collide(prism(disc(at, 7), BOARD_TOP, RIM), prints.face)) return [`${ref} has no hole in the face.`];
    return collide(prism(disc(at, 2), plunger, plunger + 0.3), prints.caps) ? [] : [`${ref} has no cap on it.`];
  });
  const leds = ofKind(parts, "led").flatMap(({ ref, at }) => {
    const beam = prism(disc(at, 2), BOARD_TOP, TILE_UNDERSIDE + 0.1);
    return !collide(beam, prints.face) && collide(beam, prints.tiles) ? [] : [`${ref} has no window in the face.`];
  });

  const controller = theOne(parts, "controller");
  const { min, max } = blockSolid(controller, USB_SOCKET).boundingBox();
  const mouth = onBoard(controller, [0, USB_SOCKET.at[1] + USB_SOCKET.size[1] / 2]);
  const plug = prism(rectangle([0, (min[2] + max[2]) / 2], USB_PLUG), 0, 40)
    .rotate(90, 0, 180 + controller.rotation)
    .translate(...mouth, 0);
  return [...buttons, ...leds, ...(collide(plug, prints.body) ? ["A USB plug cannot reach its socket."] : [])];
}
