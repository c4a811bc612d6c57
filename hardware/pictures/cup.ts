/** The finished cup: from the front, from a seat, from behind, cut open and on the table. */
import type { Vec3 } from "manifold-3d";
import { Manifold, type Solid } from "../geometry.ts";
import { BUTTONS, polar, STAND_BUTTON } from "../layout.ts";
import * as size from "../shell/dimensions.ts";
import { PRINT_NAMES, type Prints } from "../shell/prints.ts";
import type { Props } from "./props.ts";
import { type Item, rgb } from "./render.ts";
import { labelled, moved } from "./scene.ts";

const onWall = (degrees: number, z: number): Vec3 => [...polar(size.outerRadius(z), degrees), z];

export const cupPicture = ({ cup }: Props) =>
  labelled(cup([1, 1, 6]), { size: [600, 780], target: [0, 0, 45], azimuth: -118, elevation: 36, pixelsPerMm: 5.9 });

/** Sixes light every outer pip. The cups are turned as those across the table and to either side see them. */
export const seatPicture = ({ cup, table }: Props) =>
  labelled(
    [
      table,
      ...[90, 180, 305].flatMap((degrees, index) => moved(cup([6, 5, 6]), [104 * (index - 1), 0, 0], [0, 0, degrees])),
    ],
    { size: [1100, 480], target: [0, 0, 46], azimuth: -90, elevation: 25, pixelsPerMm: 3.45 },
  );

export function controlsPicture({ cup }: Props, { lens }: Prints) {
  const glow = (): [Vec3, number] => [[1, 0.06, 0.03], 0.8];
  return labelled(
    cup([0, 0, 0]).map((item) => (item.solid === lens ? { ...item, glow } : item)),
    { size: [520, 600], target: [0, 0, 46], azimuth: 52, elevation: 30, pixelsPerMm: 4.6 },
    [
      [[...(BUTTONS[2] ?? STAND_BUTTON), size.SKIN_TOP], "Hold", "one for each die"],
      [[-3, 23, size.SKIN_TOP], "Stand"],
      [onWall(92, size.KNOB_HEIGHT - 2), "Power", "I is on, O is off"],
      [onWall(-4, size.USB_HEIGHT), "USB-C", "charges, on or off"],
      [onWall(size.LENS_AXIS.degrees, size.LENS_AXIS.z - 3), "Charge lamp", "red while it charges"],
    ],
  );
}

/** The cut is paler than the piece, so that a wall stands out from what lies behind it. */
function cutOpen({ solid, colour, paint }: Item, rear: Solid): Item {
  const own = rgb(colour);
  const pale = own.map((byte) => byte + (255 - byte) * 0.22) as Vec3;
  return { solid: solid.intersect(rear), colour, paint: (at) => (at[1] < 1e-6 ? pale : (paint?.(at) ?? own)) };
}

export function sectionPicture({ printed, board, firebeetle, screws, tape, cell, foam, dice }: Props) {
  const rear = Manifold.cube([200, 100, 200]).translate(-100, 0, -1);
  const items = [
    ...printed(...PRINT_NAMES, "lens"),
    ...board,
    ...firebeetle,
    ...screws("face", "base", "hood"),
    tape,
    ...cell,
    foam,
  ]
    .map((item) => cutOpen(item, rear))
    .filter(({ solid }) => !solid.isEmpty());
  return labelled(
    [...items, ...dice.slice(0, 4)],
    { size: [620, 680], target: [0, 6, 50], azimuth: -84, elevation: 10, pixelsPerMm: 6.2 },
    [
      [[36, 0, size.FACE_TOP - 0.8], "Face", "1.6 mm above the pips"],
      [[-37.6, 0, size.GRID_TOP - 1], "Skin", "one piece, like a jar's lid"],
      [[25.7, 0, size.BOARD_TOP + 2], "Grid", "a well for each LED"],
      [[-33, 0, size.BOARD_TOP - 0.8], "Board", "lies on the body's edge"],
      [[26, 0, size.USB_HEIGHT + 2.4], "FireBeetle", "upside down in its sockets"],
      [[-24, 0, size.USB_HEIGHT + 1.2], "Antenna", "15 mm from other metal"],
      [[35, 0, size.USB_HEIGHT - 7], "Rest", "one of the FireBeetle's three"],
      [[-25.4, 0, 42], "Chamber", "optional, with three dice"],
      [[28.6, 0, 21], "Hood", "sheds what drips in"],
      [[-18, 0, 14], "Cell", "between tape and soft foam"],
      [[44, 0, 2], "Foot", "takes the slam"],
    ],
  );
}

export const tablePicture = ({ cup, table }: Props) =>
  labelled(
    [
      table,
      ...moved(cup([0, 0, 0], [38, 36, 38]), [-104, 30, 0], [0, 0, 42]),
      ...moved(cup([1, 1, 6]), [0, -14, 0], [0, 0, -8]),
      ...moved(cup([0, 0, 0], [112, 26, 28]), [104, 30, 0], [0, 0, -38]),
    ],
    { size: [980, 500], target: [0, 10, 46], azimuth: -90, elevation: 34, pixelsPerMm: 3 },
  );
