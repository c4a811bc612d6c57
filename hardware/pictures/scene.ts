/** Arranges solids for a picture, and labels them. */
import { mat4, vec3 } from "gl-matrix";
import type { Mat4, Vec3 } from "manifold-3d";
import { Manifold } from "../geometry.ts";
import { type Item, onPicture, render, type Shot } from "./render.ts";
import { BOLD, dot, END, element, line, sheet, text, toPng } from "./svg.ts";

/** Turned round the x, y and z axes through `pivot`, and then shifted. Paint and glow move along. */
export function moved(items: Item[], shift: Vec3, [x, y, z]: Vec3 = [0, 0, 0], pivot: Vec3 = [0, 0, 0]): Item[] {
  const matrix = mat4.fromTranslation(mat4.create(), vec3.add([0, 0, 0], shift, pivot));
  mat4.rotateZ(matrix, matrix, (z * Math.PI) / 180);
  mat4.rotateY(matrix, matrix, (y * Math.PI) / 180);
  mat4.rotateX(matrix, matrix, (x * Math.PI) / 180);
  mat4.translate(matrix, matrix, vec3.negate([0, 0, 0], pivot));
  const inverse = mat4.invert(mat4.create(), matrix) ?? matrix;
  const back = (at: Vec3) => vec3.transformMat4([0, 0, 0], at, inverse) as Vec3;
  return items.map(({ solid, colour, paint, glow }) => ({
    solid: solid.transform([...matrix] as Mat4),
    colour,
    paint: paint && ((at) => paint(back(at))),
    glow: glow && ((at) => glow(back(at))),
  }));
}

export const lifted = (items: Item[], height: number) => moved(items, [0, 0, height]);

/** A smooth wire that is drawn towards its inner points. */
export function wire(points: Vec3[], colour: string, diameter = 1.2): Item {
  const along = (rest: Vec3[], share: number): Vec3 =>
    rest.length > 1
      ? along(
          rest.slice(1).map((to, index) => vec3.lerp([0, 0, 0], rest[index] ?? to, to, share) as Vec3),
          share,
        )
      : (rest[0] ?? [0, 0, 0]);
  const bead = (step: number) => Manifold.sphere(diameter / 2, 10).translate(along(points, step / 18));
  return {
    solid: Manifold.compose(Array.from({ length: 18 }, (_, step) => Manifold.hull([bead(step), bead(step + 1)]))),
    colour,
  };
}

export const photograph = (items: Item[], shot: Shot) =>
  element("image", {
    width: shot.size[0],
    height: shot.size[1],
    href: `data:image/png;base64,${Buffer.from(render(items, shot)).toString("base64")}`,
  });

export type Label = [at: Vec3, title: string, detail?: string];

const MARGIN = 250;
const LINE = 46;

/** The labels stand in a column on the side that their points are on, each as level with its point as the others allow. */
export function labelled(items: Item[], shot: Shot, labels: Label[] = []): Uint8Array {
  const [width, height] = shot.size;
  const margin = labels.length ? MARGIN : 0;
  const points = labels
    .map(([at, title, detail = ""]) => ({ from: onPicture(shot, at), title, detail }))
    .sort((a, b) => a.from[1] - b.from[1]);
  const notes = [-1, 1].flatMap((side) => {
    let level = 24 - LINE;
    const edge = side < 0 ? 0 : width;
    return points
      .filter(({ from }) => from[0] < width / 2 === side < 0)
      .flatMap(({ from, title, detail }, index, column) => {
        level = Math.min(Math.max(from[1], level + LINE), height + 16 - LINE * (column.length - index));
        const anchor = side < 0 ? END : {};
        return [
          line([from, [edge - 14 * side, level], [edge, level]], { stroke: "#8a93a6", "stroke-width": 1.3 }),
          dot(from, 3, { fill: "#fff", stroke: "#334" }),
          text([edge + 7 * side, level + 2], title, { ...BOLD, ...anchor, "font-size": 16 }),
          text([edge + 7 * side, level + 20], detail, { ...anchor, "font-size": 14 }),
        ];
      });
  });
  return toPng(
    sheet(
      [width + 2 * margin, height],
      "px",
      element("g", { transform: `translate(${margin} 0)` }, photograph(items, shot), ...notes),
    ),
  );
}
