/** The shell against what goes into it. */
import { type Block, BUTTON_HEIGHT, CHARGE_LAMP, SLIDE_KNOB, USB_SOCKET } from "../circuit/footprints.ts";
import { ofKind, type Part, theOne } from "../circuit/part.ts";
import { collide, disc, Manifold, overlap, prism, rectangle, type Solid, throughWall } from "../geometry.ts";
import { blockSolid, cell, electronics, fasteners } from "../shell/contents.ts";
import { BOARD_BOTTOM, BOARD_TOP, FACE_TOP, KNOB_HEIGHT, outerRadius, SKIN_TOP } from "../shell/dimensions.ts";
import type { Prints } from "../shell/prints.ts";

/** The largest grip that the USB-C standard allows a plug. */
const USB_PLUG: [number, number] = [12.35, 6.5];
const FINGERNAIL: [number, number] = [9, 2];
/** The radii of a fingertip and of the heel of a hand, and how far a finger must push the skin. */
const HAND = { finger: 8, palm: 20, travel: 0.5 };
/** In square millimetres. A larger one has broken into its neighbour. */
const LARGEST_WELL = 14;

function grouped(pieces: { name: string; solid: Solid }[]): [string, Solid][] {
  const names = [...new Set(pieces.map(({ name }) => name))];
  return names.map((name) => [
    name,
    Manifold.union(pieces.flatMap((piece) => (piece.name === name ? [piece.solid] : []))),
  ]);
}

export function checkCollisions(parts: Part[], prints: Prints): string[] {
  const everything = [
    ...grouped([...electronics(parts), cell(), ...fasteners()]),
    ...Object.entries(prints).map(([name, solid]): [string, Solid] => [`the ${name}`, solid]),
  ];
  return everything.flatMap(([name, solid], index) =>
    everything
      .slice(index + 1)
      .flatMap(([other, second]) => (collide(solid, second) ? [`${name} collides with ${other}.`] : [])),
  );
}

/** The board drops straight in from above, and what stands on the base goes in from below. */
export function checkWaysIn(parts: Part[], { body, hood, chamber }: Prints): string[] {
  const swept = electronics(parts.filter(({ side }) => side === "bottom")).flatMap(({ solid }) => {
    const low = solid.boundingBox().min[2];
    return low < BOARD_BOTTOM ? [prism(solid.project(), low, FACE_TOP)] : [];
  });
  const fromBelow = Object.entries({ hood, chamber }).filter(([, solid]) =>
    collide(prism(solid.project(), 0, solid.boundingBox().max[2]), body),
  );
  return [
    ...(collide(Manifold.union(swept), body) ? ["The board cannot be lowered into the body."] : []),
    ...fromBelow.map(([name]) => `The ${name} cannot be pushed into the body.`),
  ];
}

export function checkFace(parts: Part[], { face, grid, skin }: Prints): string[] {
  const plunger = BOARD_TOP + BUTTON_HEIGHT;
  const boot = theOne(parts, "controller").nets.IO0;
  const buttons = ofKind(parts, "button").flatMap(({ ref, at, nets }) => {
    if (nets["1A"] === boot) return [];
    const isStopped = (radius: number, z: number) =>
      collide(Manifold.sphere(radius, 64).translate(...at, z + radius), face);
    if (isStopped(HAND.finger, SKIN_TOP - HAND.travel) || collide(prism(disc(at, 3), BOARD_TOP, FACE_TOP), grid))
      return [`A finger cannot press ${ref}.`];
    if (!collide(prism(disc(at, 2), plunger, plunger + 0.3), skin)) return [`${ref} has no stud over it.`];
    return isStopped(HAND.palm, SKIN_TOP + HAND.travel) ? [] : [`Nothing keeps a palm off ${ref}.`];
  });
  const hollows = disc([0, 0], 200)
    .subtract(grid.slice(BOARD_TOP + 0.1))
    .decompose();
  const leds = ofKind(parts, "led").flatMap(({ ref, at }) => {
    const beam = prism(disc(at, 2), BOARD_TOP, FACE_TOP);
    if (collide(beam, face) || collide(beam, grid)) return [`${ref} has no window in the face.`];
    const well = hollows.find((hollow) => overlap(hollow, disc(at, 1)));
    return well && well.area() < LARGEST_WELL ? [] : [`${ref} shines out of its well.`];
  });
  return [...buttons, ...leds];
}

export function checkWall(parts: Part[], { body, face, lens }: Prints): string[] {
  const controller = theOne(parts, "controller");
  const slide = theOne(parts, "slide");
  const boxOf = (part: Part, block: Block) => blockSolid(part, block).boundingBox();
  const [usb, knob] = [boxOf(controller, USB_SOCKET), boxOf(slide, SLIDE_KNOB)];
  const plug = throughWall(rectangle([0, (usb.min[2] + usb.max[2]) / 2], USB_PLUG), 0, usb.max[0]);
  const finger = throughWall(
    rectangle([-slide.at[0], (knob.min[2] + knob.max[2]) / 2], FINGERNAIL),
    90,
    knob.max[1] - 1.5,
  );
  return [
    ...([body, lens].some((solid) => collide(plug, solid)) ? ["A USB plug cannot reach its socket."] : []),
    ...([body, face].some((solid) => collide(finger, solid)) ? ["A finger cannot reach the power switch."] : []),
    ...(knob.max[1] > outerRadius(KNOB_HEIGHT) ? ["The power switch stands out, where a hand moves it."] : []),
    ...(blockSolid(controller, CHARGE_LAMP).minGap(lens, 9) > 3 ? ["The lens is not beside the charge lamp."] : []),
  ];
}
