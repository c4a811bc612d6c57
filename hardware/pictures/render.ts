/** A small software renderer, so that the pictures need no GPU or browser: depth buffers, lit by many shadowed lamps. */
import { encode } from "fast-png";
import { vec3 } from "gl-matrix";
import type { Vec3 } from "manifold-3d";
import type { Solid } from "../geometry.ts";
import { type Point, polar } from "../layout.ts";

export interface Item {
  solid: Solid;
  colour: string;
  /** From a point of the surface to its colour, in place of `colour`. */
  paint?: ((at: Vec3) => Vec3) | undefined;
  /** From a point of the surface to a colour that it gives off, and how much of the surface's own colour that hides. */
  glow?: ((at: Vec3) => [colour: Vec3, share: number] | undefined) | undefined;
}

export interface Shot {
  size: Point;
  target: Vec3;
  /** Degrees round the z axis from x, and above the table. */
  azimuth: number;
  elevation: number;
  pixelsPerMm: number;
}

const GAMMA = 2.2;
const linear = (byte: number) => (byte / 255) ** GAMMA;
export const rgb = (colour: string) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)) as Vec3;
const OVERSAMPLE = 2;
const SAMPLES = OVERSAMPLE ** 2;
const SHADOW_SIZE = 1000;
/** With fewer, each throws a shadow that can be told from the next. */
const [SKY_LAMPS, KEY_LAMPS] = [96, 24];

/** A parallel projection to [column, row, nearness]. */
function camera({ size, target, azimuth, elevation, pixelsPerMm }: Shot) {
  const [level, rise] = polar(1, elevation);
  const towards: Vec3 = [...polar(level, azimuth), rise];
  const [rx, ry] = polar(1, azimuth + 90);
  const [ux, uy] = polar(-rise, azimuth);
  const project = (px: number, py: number, pz: number): Vec3 => {
    const x = px - target[0];
    const y = py - target[1];
    const z = pz - target[2];
    const nearness = x * towards[0] + y * towards[1] + z * rise;
    return [
      size[0] / 2 + (x * rx + y * ry) * pixelsPerMm,
      size[1] / 2 - (x * ux + y * uy + z * level) * pixelsPerMm,
      nearness,
    ];
  };
  return { towards, project };
}

export const onPicture = (shot: Shot, at: Vec3) =>
  camera(shot)
    .project(...at)
    .slice(0, 2) as Point;

interface Corner {
  position: Vec3;
  normal: Vec3;
}
interface Facet {
  item: Item;
  colour: number[];
  corners: [Corner, Corner, Corner];
}

function facetsOf(item: Item): Facet[] {
  const mesh = item.solid.asOriginal().calculateNormals(0, 20).getMesh();
  const colour = rgb(item.colour).map(linear);
  const corner = (vertex: number): Corner => ({
    position: [...mesh.position(vertex)] as Vec3,
    normal: [...mesh.extras(vertex)] as Vec3,
  });
  return Array.from({ length: mesh.numTri }, (_, index) => ({
    item,
    colour,
    corners: Array.from(mesh.verts(index), corner) as Facet["corners"],
  }));
}

/** The column from which a weight is no longer negative, if it grows. */
const firstInside = (weight: number, step: number) => (step > 0 ? (-1e-6 - weight) / step : -Infinity);

/** The nearness of each pixel. `hit` hears of every facet that was the nearest so far, with its corners' weights. */
function rasterise(facets: Facet[], shot: Shot, hit?: (pixel: number, facet: Facet, weights: Vec3) => void) {
  const { project } = camera(shot);
  const [width, height] = shot.size;
  const nearest = new Float32Array(width * height).fill(-Infinity);
  for (const facet of facets) {
    const [ax, ay, az] = project(...facet.corners[0].position);
    const [bx, by, bz] = project(...facet.corners[1].position);
    const [cx, cy, cz] = project(...facet.corners[2].position);
    const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
    if (area >= 0) continue;
    // A corner's weight changes by a fixed step along a row, so the row's ends can be worked out. Most facets are slivers.
    const [stepA, stepB] = [(by - cy) / area, (cy - ay) / area];
    const bottom = Math.min(height - 1, Math.max(ay, by, cy));
    for (let y = Math.max(0, Math.ceil(Math.min(ay, by, cy))); y <= bottom; y++) {
      const a0 = (bx * (cy - y) - cx * (by - y)) / area;
      const b0 = (cx * (ay - y) - ax * (cy - y)) / area;
      const left = Math.max(
        0,
        firstInside(a0, stepA),
        firstInside(b0, stepB),
        firstInside(1 - a0 - b0, -stepA - stepB),
      );
      const right = -Math.max(
        1 - width,
        firstInside(a0, -stepA),
        firstInside(b0, -stepB),
        firstInside(1 - a0 - b0, stepA + stepB),
      );
      for (let x = Math.ceil(left); x <= right; x++) {
        const a = a0 + stepA * x;
        const b = b0 + stepB * x;
        const z = a * az + b * bz + (1 - a - b) * cz;
        if (z <= (nearest[y * width + x] ?? Infinity)) continue;
        nearest[y * width + x] = z;
        hit?.(y * width + x, facet, [a, b, 1 - a - b]);
      }
    }
  }
  return nearest;
}

/** An even sky, and a soft key light from the camera's left. */
function lamps(facets: Facet[], shot: Shot) {
  const sky = Array.from(
    { length: SKY_LAMPS },
    (_, i) => [i * 137.5, (Math.asin((i + 0.5) / SKY_LAMPS) * 180) / Math.PI, 1.06 / SKY_LAMPS] as const,
  );
  const key = Array.from({ length: KEY_LAMPS }, (_, i) => {
    const [across, up] = polar(14 * Math.sqrt(i / KEY_LAMPS), i * 137.5);
    return [shot.azimuth - 48 + across, 42 + up, 0.83 / KEY_LAMPS] as const;
  });
  const pixelsPerMm = (SHADOW_SIZE * shot.pixelsPerMm) / Math.hypot(...shot.size);
  return [...sky, ...key].map(([azimuth, elevation, power]) => {
    const view: Shot = { ...shot, size: [SHADOW_SIZE, SHADOW_SIZE], azimuth, elevation, pixelsPerMm };
    const { towards, project } = camera(view);
    const nearest = rasterise(facets, view);
    const lift = 1.5 / pixelsPerMm;
    const reaches = (at: Vec3, normal: Vec3) => {
      const on = project(at[0] + normal[0] * lift, at[1] + normal[1] * lift, at[2] + normal[2] * lift);
      const isInside = on[0] >= 0 && on[0] < SHADOW_SIZE - 1;
      return (
        !isInside || on[2] + lift / 2 >= (nearest[Math.round(on[1]) * SHADOW_SIZE + Math.round(on[0])] ?? -Infinity)
      );
    };
    const halfway = vec3.normalize([0, 0, 0], vec3.add([0, 0, 0], towards, camera(shot).towards));
    return { towards, halfway, power, reaches };
  });
}

function blend({ corners }: Facet, key: keyof Corner, weights: Vec3): Vec3 {
  const sum: Vec3 = [0, 0, 0];
  vec3.scaleAndAdd(sum, sum, corners[0][key], weights[0]);
  vec3.scaleAndAdd(sum, sum, corners[1][key], weights[1]);
  vec3.scaleAndAdd(sum, sum, corners[2][key], weights[2]);
  return sum;
}

/** Each of a pixel's samples sees only its own share of the lamps. */
function shade(facet: Facet, weights: Vec3, lights: ReturnType<typeof lamps>, eye: Vec3): number[] {
  const at = blend(facet, "position", weights);
  const normal = blend(facet, "normal", weights);
  vec3.normalize(normal, normal);
  let diffuse = 0.06 + 0.3 * Math.max(0, vec3.dot(normal, eye)) ** 2;
  let sheen = 0;
  for (const { towards, halfway, power, reaches } of lights) {
    const facing = vec3.dot(normal, towards);
    if (facing <= 0 || !reaches(at, normal)) continue;
    const mirrored = Math.max(0, vec3.dot(normal, halfway));
    diffuse += SAMPLES * power * facing;
    if (mirrored > 0.75) sheen += SAMPLES * power * 0.1 * mirrored ** 18;
  }
  const [glow, share] = facet.item.glow?.(at) ?? [undefined, 0];
  return (facet.item.paint?.(at).map(linear) ?? facet.colour).map(
    (own, i) => (own * diffuse * 0.72 + sheen) * (1 - share) + (glow?.[i] ?? 0) * share,
  );
}

/** A PNG with a clear background. */
export function render(items: Item[], shot: Shot): Uint8Array {
  const facets = items.flatMap(facetsOf);
  const [width, height] = shot.size;
  const fine: Shot = {
    ...shot,
    size: [width * OVERSAMPLE, height * OVERSAMPLE],
    pixelsPerMm: shot.pixelsPerMm * OVERSAMPLE,
  };
  const seen: ([Facet, Vec3] | undefined)[] = new Array(fine.size[0] * fine.size[1]);
  rasterise(facets, fine, (pixel, facet, weights) => {
    seen[pixel] = [facet, weights];
  });
  const lights = lamps(facets, shot);
  const shares = Array.from({ length: SAMPLES }, (_, share) => lights.filter((_, i) => i % SAMPLES === share));
  const eye = camera(shot).towards;

  const data = new Uint8ClampedArray(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const first = Math.floor(pixel / width) * OVERSAMPLE * fine.size[0] + (pixel % width) * OVERSAMPLE;
    const sum: Vec3 = [0, 0, 0];
    let covered = 0;
    shares.forEach((share, i) => {
      const sample = seen[first + Math.floor(i / OVERSAMPLE) * fine.size[0] + (i % OVERSAMPLE)];
      if (!sample) return;
      vec3.add(sum, sum, shade(sample[0], sample[1], share, eye) as Vec3);
      covered++;
    });
    if (covered)
      data.set([...sum.map((light) => 255 * (light / covered) ** (1 / GAMMA)), (255 * covered) / SAMPLES], pixel * 4);
  }
  return encode({ width, height, data }, { zlib: { level: 1 } });
}
