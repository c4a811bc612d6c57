/** The cup assembled, taken apart, and cut open: all from the solids that are printed and checked. */
import type { Vec3 } from "manifold-3d";
import { FACE_BITS, HOLD_LAMP_BIT } from "../../firmware/board/pins.ts";
import type { Part } from "../circuit/part.ts";
import { litBy } from "../circuit/shift.ts";
import { disc, Manifold, prism, rectangle, type Solid, without } from "../geometry.ts";
import { distance, FACE_SCREWS, type Point, polar } from "../layout.ts";
import { cell, electronics } from "../shell/contents.ts";
import { BOARD_BOTTOM, BOARD_TOP, FACE_TOP, USB_HEIGHT } from "../shell/dimensions.ts";
import type { Prints } from "../shell/prints.ts";
import { type Item, onPicture, render, type Shot } from "./render.ts";
import { BOLD, box, dot, element, line, sheet, text, toPng } from "./svg.ts";

const COLOURS: Record<keyof Prints, string> = {
  body: "#8f4a20",
  face: "#26262b",
  tiles: "#fbf4e2",
  caps: "#e2b44e",
  spacers: "#d9822b",
  base: "#6d4022",
  foot: "#2c2c31",
};

const printed = (prints: Prints, name: keyof Prints): Item => ({ solid: prints[name], colour: COLOURS[name] });
const allPrinted = (prints: Prints) => (Object.keys(prints) as (keyof Prints)[]).map((name) => printed(prints, name));

const embedded = (png: Uint8Array, [width, height]: Point) =>
  element("image", { width, height, href: `data:image/png;base64,${Buffer.from(png).toString("base64")}` });

function glowOf(leds: Part[]): Item["glow"] {
  return ([x, y]) => {
    for (const { at, component } of leds) {
      const isPip = component.value === "red";
      const away = distance([isPip ? x : at[0] + (x - at[0]) / 1.9, y], at);
      if (away > 2.6) continue;
      const core = Math.max(0, 1 - away / 1.7);
      const colour: Vec3 = isPip
        ? [0.75 + 0.25 * core, 0.008 + 0.1 * core ** 2, 0.008]
        : [1, 0.5 + 0.35 * core, 0.02 + 0.2 * core];
      return [colour, Math.min(1, (2.6 - away) / 0.65)];
    }
    return undefined;
  };
}

function screwHead(at: Point): Item {
  const cross = [0, 90].map((degrees) =>
    prism(
      rectangle([0, 0], [3, 0.7])
        .rotate(degrees + at[0])
        .translate(at),
      FACE_TOP - 0.8,
      FACE_TOP,
    ),
  );
  return { solid: without(prism(disc(at, 5.6), FACE_TOP - 1.4, FACE_TOP - 0.2), ...cross), colour: "#9da1a8" };
}

/** A Schock 6 with its ones held. The pips are those that the netlist lights for the firmware's bytes. */
export function cupPicture(parts: Part[], prints: Prints): Uint8Array {
  const heldOne = FACE_BITS[1] | HOLD_LAMP_BIT;
  const glow = glowOf(litBy(parts, [heldOne, heldOne, FACE_BITS[6]]));
  const items = allPrinted(prints).map((item) => (item.solid === prints.tiles ? { ...item, glow } : item));
  const shot: Shot = { size: [600, 800], target: [0, 0, 45.5], azimuth: -76, elevation: 43, pixelsPerMm: 5.8 };
  return render([...items, ...FACE_SCREWS.map(screwHead)], shot);
}

interface Labelled {
  at: Vec3;
  title: string;
  detail: string;
}

/** Labels in a column on the right, each as level with its point as the one before allows. */
function annotated(items: Item[], shot: Shot, labels: Labelled[]): Uint8Array {
  const [width, height] = shot.size;
  let floor = 0;
  const notes = labels.flatMap(({ at, title, detail }) => {
    const from = onPicture(shot, at);
    floor = Math.max(from[1], floor + 44);
    return [
      line([from, [width - 16, floor], [width, floor]], { stroke: "#889" }),
      dot(from, 3, { fill: "#fff", stroke: "#334" }),
      text([width + 8, floor], title, { ...BOLD, "font-size": 15 }),
      text([width + 8, floor + 17], detail, { "font-size": 13 }),
    ];
  });
  return toPng(
    sheet(
      [width + 290, height],
      box([0, 0], [width + 290, height], { fill: "#e6eaf0" }),
      embedded(render(items, shot), shot.size),
      ...notes,
    ),
  );
}

export function explodedPicture(parts: Part[], prints: Prints): Uint8Array {
  const board = electronics(parts);
  const isLoose = ({ name, solid }: { name: string; solid: Solid }) =>
    name === "A1" && solid.boundingBox().max[2] < BOARD_BOTTOM - 10;
  const edge = (radius: number, z: number): Vec3 => [...polar(radius, 10), z];
  const layers: [items: Item[], lift: number, at: Vec3, title: string, detail: string][] = [
    [[printed(prints, "tiles")], 262, [28, 0, FACE_TOP], "Tiles", "white, glued into the face"],
    [[printed(prints, "face")], 236, edge(35, FACE_TOP), "Face", "three M3 × 12 from above"],
    [[printed(prints, "caps")], 196, [19.5, -23.2, 93], "Caps", "into the face from below"],
    [board.filter((piece) => !isLoose(piece)), 168, edge(35, BOARD_TOP), "Board", "sensor and motor underneath"],
    [[printed(prints, "spacers")], 144, [31.4, 11.1, 76], "Spacers", "an M2 × 6 in each end"],
    [board.filter(isLoose), 132, [34, 0, USB_HEIGHT], "FireBeetle", "upside down in its sockets"],
    [[printed(prints, "body")], 78, edge(41, 50), "Body", "USB port, scuppers, bosses"],
    [[cell()], 48, [28, 10, 19], "Cell", "on foam tape, under a strap"],
    [[printed(prints, "base")], 28, edge(41, 7), "Base", "three M3 × 12 from below"],
    [[printed(prints, "foot")], 0, edge(45.5, 7), "Foot", "TPU, pulled over the base"],
  ];
  return annotated(
    layers.flatMap(([items, lift]) => items.map((item) => ({ ...item, solid: item.solid.translate(0, 0, lift) }))),
    { size: [380, 1280], target: [0, 0, 170], azimuth: -62, elevation: 22, pixelsPerMm: 3.5 },
    layers.map(([, lift, [x, y, z], title, detail]) => ({ at: [x, y, z + lift], title, detail })),
  );
}

export function sectionPicture(parts: Part[], prints: Prints): Uint8Array {
  const rear = Manifold.cube([200, 100, 200]).translate(-100, 0, -1);
  const items = [...allPrinted(prints), ...electronics(parts), cell()]
    .map((item) => ({ ...item, solid: item.solid.intersect(rear) }))
    .filter(({ solid }) => !solid.isEmpty());
  return annotated(items, { size: [620, 680], target: [0, 6, 49], azimuth: -82, elevation: 12, pixelsPerMm: 6 }, [
    { at: [39.5, 0, 93], title: "Rim", detail: "stands above the buttons" },
    { at: [28.3, 0, BOARD_TOP + 2], title: "Light well", detail: "one for each LED, under a tile" },
    { at: [34, 0, BOARD_TOP - 0.8], title: "Board", detail: "rests on the bosses" },
    { at: [34, 0, USB_HEIGHT], title: "USB-C", detail: "reached through the wall" },
    { at: [26, 0, 14], title: "Cell", detail: "low, on a plinth above the drains" },
    { at: [41, 0, 2], title: "Foot", detail: "takes the slam" },
  ]);
}
