/** Every screw is a countersunk M3 x 8 that is driven upwards. Where the cup is opened again, it ends in an insert. */
import { disc, lathe, Manifold, prism } from "../geometry.ts";
import { FACE_SCREWS, type Point } from "../layout.ts";
import { BASE_SCREWS, BASE_TOP, BOARD_TOP, CELL_BAY, CHAMBER_SCREWS, HOOD_SCREWS, SOLE } from "./dimensions.ts";

export const SCREW_LENGTH = 8;
/** A boss leaves the plastic round an insert that its makers ask for. */
export const INSERT = { diameter: 4, length: 3, boss: 7.2 };
/** In the chamber, which stays shut, a screw cuts its own thread. */
const PILOT = 2.6;

export interface Joint {
  places: Point[];
  /** The height of the screws' heads. */
  head: number;
  /** The height at which their inserts begin. */
  insert?: number;
}

export const JOINTS = {
  // The face's bosses end short of the board, so that the screws clamp the skin.
  face: { places: FACE_SCREWS, head: BOARD_TOP - 4.6, insert: BOARD_TOP + 0.2 },
  base: { places: BASE_SCREWS, head: SOLE + 0.3, insert: BASE_TOP },
  hood: { places: HOOD_SCREWS, head: SOLE + 0.3, insert: BASE_TOP },
  chamber: { places: CHAMBER_SCREWS, head: CELL_BAY.high },
} satisfies Record<string, Joint>;

const each = ({ places }: Joint, profile: Point[]) => Manifold.union(places.map((at) => lathe(profile, at)));

/** To take from the piece that the screws pass through, with a shaft of `depth` below their heads. */
export const countersinks = (joint: Joint, depth = 1) =>
  each(joint, [
    [0, joint.head - depth],
    [3.1, joint.head - depth],
    [3.1, joint.head],
    [1.7, joint.head + 1.5],
    [1.7, joint.head + SCREW_LENGTH],
    [0, joint.head + SCREW_LENGTH],
  ]);

/** To take from the piece that they end in. */
export const sockets = ({ places, head, insert }: Joint) =>
  Manifold.union(
    places.map((at) => prism(disc(at, insert ? INSERT.diameter : PILOT), head, head + SCREW_LENGTH + 0.6)),
  );

/** Without their threads. */
export const screws = (joint: Joint) =>
  each(joint, [
    [0, joint.head],
    [2.8, joint.head],
    [1.2, joint.head + 1.7],
    [1.2, joint.head + SCREW_LENGTH],
    [0, joint.head + SCREW_LENGTH],
  ]);

export const inserts = ({ places, insert }: Joint) =>
  Manifold.union(insert ? places.map((at) => prism(disc(at, INSERT.diameter), insert, insert + INSERT.length)) : []);
