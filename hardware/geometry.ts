/** Manifold's solids and outlines, and the few shapes that everything else is made of. Millimetres, z up. */
import Module, { type CrossSection as Outline, type Manifold as Solid, type Vec3 } from "manifold-3d";
import type { Point } from "./layout.ts";

const wasm = await Module();
wasm.setup();
wasm.setMinCircularAngle(3);
wasm.setMinCircularEdgeLength(0.6);

export const { Manifold, CrossSection } = wasm;
export type { Outline, Solid };

export const disc = (at: Point, diameter: number) =>
  CrossSection.circle(diameter / 2, diameter < 4 ? 16 : 0).translate(at);

export function rectangle(at: Point, [width, height]: Point, corner = 0): Outline {
  const core = CrossSection.square([width - 2 * corner, height - 2 * corner], true).translate(at);
  return corner ? core.offset(corner, "Round", 2, 24) : core;
}

export const stroke = (from: Point, to: Point, width: number) =>
  CrossSection.hull([disc(from, width), disc(to, width)]);

export const prism = (outline: Outline, low: number, high: number) => outline.extrude(high - low).translate(0, 0, low);

/** A profile of [radius, z] points, in either order, turned round a vertical axis. */
export const lathe = (profile: Point[], at: Point = [0, 0]) =>
  new CrossSection(profile, "EvenOdd").revolve().translate(...at, 0);

/** An outline of [sideways, z] points, as seen from outside, pushed outwards from `radius` in the direction `degrees`. */
export const throughWall = (outline: Outline, degrees: number, radius: number) =>
  prism(outline, radius, radius + 16).rotate(90, 0, 90 + degrees);

/** A convex solid through outlines, each at its height. */
export const lofted = (...levels: [Outline, z: number][]) =>
  Manifold.hull(
    levels.flatMap(([outline, z]) => outline.toPolygons().flatMap((points) => points.map(([x, y]): Vec3 => [x, y, z]))),
  );

export const without = (solid: Solid, ...cuts: Solid[]) => Manifold.difference([solid, ...cuts]);

/** In cubic millimetres. Faces that only touch leave a trace of this order. */
const TOUCHING = 0.005;

export function collide(a: Solid, b: Solid): boolean {
  const [p, q] = [a.boundingBox(), b.boundingBox()];
  const apart = ([0, 1, 2] as const).some((axis) => p.min[axis] >= q.max[axis] || q.min[axis] >= p.max[axis]);
  return !apart && a.intersect(b).volume() > TOUCHING;
}

export function overlap(a: Outline, b: Outline): boolean {
  const [p, q] = [a.bounds(), b.bounds()];
  if (p.min[0] > q.max[0] || q.min[0] > p.max[0] || p.min[1] > q.max[1] || q.min[1] > p.max[1]) return false;
  return !a.intersect(b).isEmpty();
}
