/** The build guide's pictures of the shell, from the printer's bed to the foot. */
import type { Vec3 } from "manifold-3d";
import { Manifold, prism, rectangle } from "../geometry.ts";
import { type Point, polar } from "../layout.ts";
import { BASE_TOP, CELL_BAY, FACE_TOP, HOOD_TOP, LENS_AXIS, SOLE } from "../shell/dimensions.ts";
import { onBed, PRINT_NAMES, type PrintName, type Prints } from "../shell/prints.ts";
import { cable, wholeBoard } from "./board-steps.ts";
import type { Props } from "./props.ts";
import { onPicture, type Shot } from "./render.ts";
import { labelled, lifted, moved, photograph } from "./scene.ts";
import { BOLD, MIDDLE, sheet, text, toPng } from "./svg.ts";

const edge = (radius: number, degrees: number, z: number): Vec3 => [...polar(radius, degrees), z];

const BEDS: Record<PrintName, Point> = {
  body: [-160, 65],
  face: [-55, 85],
  skin: [50, 85],
  grid: [155, 85],
  foot: [-160, -60],
  base: [-55, -60],
  hood: [50, -60],
  chamber: [155, -60],
};

export function printsPicture({ printed }: Props, prints: Prints) {
  const shot: Shot = { size: [1000, 560], target: [0, 36, 0], azimuth: -90, elevation: 48, pixelsPerMm: 2.3 };
  const items = PRINT_NAMES.flatMap((name) =>
    printed(name).map(({ colour }) => ({ colour, solid: onBed(prints, name).translate(...BEDS[name], 0) })),
  );
  const names = PRINT_NAMES.map((name) => {
    const front = onBed(prints, name).boundingBox().min[1];
    return text(onPicture(shot, [BEDS[name][0], BEDS[name][1] + front - 12, 0]), name, {
      ...BOLD,
      ...MIDDLE,
      "font-size": 16,
    });
  });
  const bed = { solid: Manifold.cube([600, 600, 2], true).translate(0, 0, -1), colour: "#c3cad6" };
  return toPng(sheet(shot.size, "px", photograph([bed, ...items], shot), ...names));
}

export function boardInPicture(props: Props) {
  const items = [
    ...props.printed("body"),
    ...moved(props.printed("lens"), [...polar(18, LENS_AXIS.degrees), 0]),
    ...lifted(wholeBoard(props), 52),
    ...cable([
      [18.5, 14, 124.8],
      [18.5, 30, 125],
      [14, 12, 100],
      [8, 4, 40],
    ]),
  ];
  return labelled(items, { size: [520, 660], target: [0, 0, 73], azimuth: 52, elevation: 26, pixelsPerMm: 3.9 }, [
    [[0, 39, 138], "Knob", "over its notch"],
    [[22.5, 9, 124], "FireBeetle", "with the cable plugged in"],
    [edge(56, LENS_AXIS.degrees, LENS_AXIS.z), "Lens", "closed end first, until it snaps"],
  ]);
}

/** Seen with the face lying on the table, as it is screwed together. */
export function topPicture(props: Props) {
  const { printed, screws, brass } = props;
  const items = [
    ...lifted(screws("face"), -102),
    ...printed("body", "lens"),
    ...props.board,
    ...lifted(printed("grid"), 30),
    ...lifted(printed("skin"), 66),
    ...lifted([...printed("face"), { ...brass("face"), solid: brass("face").solid.translate(0, 0, -6) }], 108),
  ];
  return labelled(
    moved(items, [0, 0, 0], [0, 180, 0]),
    { size: [420, 900], target: [0, 0, -94], azimuth: -76, elevation: 24, pixelsPerMm: 3.7 },
    [
      [edge(33.3, 58, 15), "Three screws", "down through the body"],
      [edge(41, 190, -60), "Body", "with the board in it"],
      [edge(35, -15, -120), "Grid", "pockets to the board"],
      [edge(38, 200, -154), "Skin", "studs to the board"],
      [edge(33.3, 58, -193), "Three inserts"],
      [edge(41, 215, -FACE_TOP - 103), "Face"],
    ],
  );
}

export function cellPicture({ printed, screws, brass, tape, cell, foam, dice }: Props) {
  const items = [
    ...printed("base"),
    ...lifted(screws("hood"), -24),
    tape,
    ...lifted(cell, 20),
    ...lifted([foam], 28),
    ...cable([
      [-24, -17, 34],
      [-26, -24, 33],
      [-20, -22, 32],
      [-20, -50, 34],
    ]),
    ...lifted([brass("hood")], 70),
    ...lifted([...printed("hood"), ...dice], 80),
    ...lifted(screws("chamber"), 58),
    ...lifted(printed("chamber"), 118),
  ];
  return labelled(items, { size: [420, 810], target: [0, 0, 76], azimuth: -68, elevation: 22, pixelsPerMm: 3.7 }, [
    [edge(26, 20, 160), "Chamber", "optional"],
    [[-14, 5, HOOD_TOP + 87], "Three dice", "12 mm"],
    [[0, -26.5, CELL_BAY.high + 60], "Two screws", "into the chamber, first"],
    [[29, 8, 96], "Hood"],
    [[14, -26.5, BASE_TOP + 71], "Two inserts"],
    [[25, 8, 48.5], "Soft foam", "stuck into the hood"],
    [[26, 8, 34], "Cell"],
    [[20, -12, CELL_BAY.low + 1], "Foam tape", "on the base's plinth"],
    [[-20, -48, 34], "Its lead", "out through the hood's gap"],
    [[14, -26.5, SOLE - 20], "Two screws", "into the hood"],
  ]);
}

export function closePicture({ printed, screws, brass }: Props) {
  const plugs = { solid: prism(rectangle([31.8, 0], [4.5, 13]), -64, -58), colour: "#f1ead2" };
  const items = [
    plugs,
    ...cable([
      [32, -6, -61],
      [38, -30, -58],
      [36, -16, -20],
      [20, 10, 30],
    ]),
    ...printed("body", "face", "lens"),
    ...lifted([brass("base")], -7),
    ...lifted(printed("base", "hood", "chamber"), -74),
    ...lifted(screws("base"), -94),
    ...lifted(printed("foot"), -128),
  ];
  return labelled(
    moved(items, [0, 0, 0], [0, 180, 0]),
    { size: [400, 800], target: [0, 0, 17], azimuth: -112, elevation: 20, pixelsPerMm: 3.1 },
    [
      [edge(46, 330, 122), "Foot", "last, until it snaps"],
      [edge(38, 310, 88), "Three screws"],
      [edge(43, 330, 69), "Base", "with the cell plugged in"],
      [[-34, 0, 61], "Plugs and spare cable", "taped to the hood"],
      [edge(38, 230, 0), "Three inserts"],
    ],
  );
}
