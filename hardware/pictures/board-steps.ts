/** The build guide's pictures of the board, from the order to the self-test. */
import type { Vec3 } from "manifold-3d";
import { PARTS } from "../circuit/netlist.ts";
import { padsOf } from "../circuit/part.ts";
import { prism, rectangle, throughWall } from "../geometry.ts";
import { type Point, plus } from "../layout.ts";
import { BOARD_BOTTOM, BOARD_TOP, CELL_BAY, USB_HEIGHT } from "../shell/dimensions.ts";
import { cellPlug, LOW_POWER_PAD } from "./firebeetle.ts";
import type { Props } from "./props.ts";
import type { Item } from "./render.ts";
import { type Label, labelled, moved, wire } from "./scene.ts";

const [RED, BLACK, BLUE, IVORY] = ["#d22d22", "#222226", "#2458c8", "#f1ead2"];

function padAt(ref: string, name: string): Point {
  const pad = PARTS.flatMap(padsOf).find((candidate) => candidate.part.ref === ref && candidate.name === name);
  if (!pad) throw new Error(`A picture points at ${ref}.${name}, which the circuit lacks.`);
  return pad.at;
}

/** A point at some depth under the board. */
const under = ([x, y]: Point, depth: number): Vec3 => [x, y, BOARD_BOTTOM - depth];
/** Turned over from left to right, with the board's underside at height 0. */
const overturned = (items: Item[]) => moved(items, [0, 0, BOARD_BOTTOM], [0, 180, 0]);
const onBack = ([x, y]: Point, height: number): Vec3 => [-x, y, height];

export function previewPicture({ board }: Props) {
  const point = (ref: string, name: string, title: string, detail: string): Label => [
    [...padAt(ref, name), BOARD_TOP],
    title,
    detail,
  ];
  return labelled(
    board,
    { size: [720, 730], target: [0, 0, BOARD_TOP], azimuth: -90, elevation: 90, pixelsPerMm: 9.2 },
    [
      point("U3", "QB", "U1 to U3", "pin 1 at the bottom left"),
      point("U4", "VDDIO", "U4, the sensor", "pin 1 at the top left"),
      point("D13", "K", "Every LED", "cathode (−) to the left"),
      point("D1", "K", "D1", "stripe to the right"),
      point("Q1", "D", "Q1", "single leg to the right"),
      point("SW5", "1A", "BOOT", "for a flash that will not start"),
      point("SW3", "2B", "Five buttons", "legs to the left and right"),
    ],
  );
}

export const undersidePicture = ({ board }: Props) =>
  labelled(overturned(board), { size: [620, 560], target: [0, 2, 0], azimuth: -90, elevation: 58, pixelsPerMm: 7.6 }, [
    [onBack([-3, 33], 4.7), "SW6, the switch", "knob outwards"],
    [onBack([-20, -11.4], 7), "J1 and J2", "the FireBeetle's sockets"],
    [onBack([-25, 0], 0), "Bare", "over the antenna"],
    [onBack([14, -23.6], 0), "The motor's place", "for you to fit"],
  ]);

export const pinsPicture = ({ firebeetle }: Props) =>
  labelled(
    overturned(firebeetle),
    { size: [620, 420], target: [-3, 0, 10], azimuth: -118, elevation: 36, pixelsPerMm: 9 },
    [
      [onBack(padAt("A1", "IO25"), 13.4), "Solder here", "18 pins here, 14 opposite"],
      [onBack(plus(LOW_POWER_PAD, [0, 1.9]), 12.6), "Low-power pad", "cut between its two halves"],
      [onBack(padAt("A1", "RST"), 14), "RST", "then 3V3, a free pin and GND"],
      [onBack(padAt("A1", "GND"), 4), "Long ends", "downwards, away from the chips"],
    ],
  );

const motorWires = () =>
  ["+", "-"].map((name, index) => {
    const [x, y] = padAt("M1", name);
    return wire(
      [under([x, y + 5], 1), under([x, y + 2], 5), under([x, y], 4), under([x, y], 0)],
      index ? BLUE : RED,
      0.8,
    );
  });

export const wholeBoard = ({ board, motor, firebeetle }: Props) => [
  ...board,
  ...motor,
  ...motorWires(),
  ...firebeetle,
  cellPlug(),
];

/** Two wires side by side, the red one on the left. */
export const cable = (points: Vec3[]) =>
  [RED, BLACK].map((colour, index) =>
    wire(
      points.map(([x, y, z]): Vec3 => [x + 2 * index - 1, y, z]),
      colour,
    ),
  );

export function flashPicture(props: Props) {
  const grip = throughWall(rectangle([0, USB_HEIGHT], [11, 6], 2.5), 0, 36);
  const usb = [
    { solid: grip, colour: "#e8e8ec" },
    wire(
      [
        [52, 0, USB_HEIGHT],
        [70, 0, USB_HEIGHT],
        [66, -34, USB_HEIGHT + 10],
      ],
      "#e8e8ec",
      3.6,
    ),
  ];
  const plugs = { solid: prism(rectangle([42, 58], [6, 12]), BOARD_BOTTOM - 4.4, BOARD_BOTTOM), colour: IVORY };
  const items = overturned([
    ...wholeBoard(props),
    ...usb,
    ...cable([under([18.5, 14], 15.4), under([18.5, 46], 15), under([42, 34], 2), under([42, 53], 2)]),
    plugs,
    ...cable([under([42, 63], 2), under([42, 82], 2), under([24, 80], 4)]),
    ...moved(props.cell, [0, 72, BOARD_BOTTOM + CELL_BAY.low + 1], [0, 180, 0]),
  ]);
  return labelled(items, { size: [660, 600], target: [-16, 28, 6], azimuth: 100, elevation: 52, pixelsPerMm: 4.8 }, [
    [onBack([17.5, 17], 15.4), "1. The cell's plus", "on the side away from USB"],
    [onBack([42, 58], 4.4), "Extension cable", "the cell plugs in here"],
    [onBack([-1, 38], 3.3), "2. Switch on", "towards “ON”"],
    [onBack([46, 0], 17), "3. USB, last", "to the hub's machine"],
    [onBack([7, -22], 3.4), "Motor", "red to +, blue to −"],
  ]);
}
