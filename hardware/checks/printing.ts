import { CrossSection, type Solid } from "../geometry.ts";
import { STL_FACET, STL_HEADER } from "../shell/stl.ts";
import { corner } from "./copper.ts";

/** Reads the file as a slicer does: it is closed when every edge is run along once in each direction. */
export function checkWatertight(name: string, stl: Buffer): string[] {
  const edges = new Map<string, number>();
  for (let start = STL_HEADER; start + STL_FACET <= stl.length; start += STL_FACET) {
    const corners = [12, 24, 36].map((at) => [0, 4, 8].map((axis) => stl.readFloatLE(start + at + axis)).join());
    corners.forEach((from, index) => {
      const edge = `${from} ${corners[(index + 1) % 3]}`;
      edges.set(edge, (edges.get(edge) ?? 0) + 1);
    });
  }
  const open = [...edges].filter(([edge, count]) => count > 1 || !edges.has(edge.split(" ").reverse().join(" ")));
  return open.length || !edges.size
    ? [`${name} is not watertight: ${open.length} of ${edges.size} edges are open.`]
    : [];
}

const STEP = 0.4;
/** 50° from the vertical. */
const OVERHANG = STEP * 1.2;
const LONGEST_BRIDGE = 14;

/** Each layer must rest on the one below, or be a short bridge between parts of it. */
export function checkOverhangs(name: string, solid: Solid): string[] {
  const { min, max } = solid.boundingBox();
  const faults: string[] = [];
  let below = solid.slice(min[2] + 0.01);
  for (let z = min[2] + 0.01 + STEP; z < max[2]; z += STEP) {
    const layer = solid.slice(z).simplify(0.01);
    const support = below.offset(OVERHANG, "Round", 2, 16);
    for (const loose of layer.subtract(support).decompose()) {
      if (loose.area() < 0.05) continue;
      const anchors = loose.offset(0.1, "Miter").intersect(support);
      // A bridge in a curved wall bulges a little beyond the straight line between its ends.
      const spanned = CrossSection.hull([anchors])
        .offset(0.6)
        .intersect(anchors.offset(LONGEST_BRIDGE / 2, "Round", 2, 16));
      if (loose.subtract(spanned).area() > 0.05) {
        faults.push(`${name} needs support at ${corner(loose)}, ${(z - min[2]).toFixed(1)} mm up.`);
      }
    }
    below = layer;
  }
  return faults;
}
