/** The schematic is laid out here and takes every connection from the netlist. It refuses to leave one out. */
import { OUTPUTS, PINS } from "../../firmware/board/pins.ts";
import { FIREBEETLE_ROWS, REGISTER_OUTPUTS, SENSOR_ROWS } from "../circuit/footprints.ts";
import { type Part, SUPPLY } from "../circuit/part.ts";
import { type Point, plus } from "../layout.ts";
import { outputName, pinName } from "./names.ts";
import { SchematicSheet } from "./schematic-sheet.ts";
import { BOLD, sheet, text } from "./svg.ts";
import { caption, ending, heading, junction, MOSFET, moved, wire } from "./symbols.ts";

const NOTE = { fill: "#667", "font-size": 11 };
const PITCH = 35;

function die(page: SchematicSheet, n: number, corner: Point) {
  const inputs = ["SER", "SRCLK", "RCLK", "OE", "SRCLR", "VCC", "GND"];
  page.chip(`U${n}`, corner, [inputs, [...REGISTER_OUTPUTS, "QHS"]], PITCH, {
    numbered: true,
    name: pinName,
    after: (pin) => {
      const bit = REGISTER_OUTPUTS.indexOf(pin);
      return bit < 0 ? undefined : [`R${n}${bit + 1}`, `D${n}${bit + 1}`];
    },
  });
  page.art.push(
    heading(plus(corner, [-100, -7]), `Die ${n}`),
    ...OUTPUTS.map((output, bit) => text(plus(corner, [410, (bit + 0.7) * PITCH + 4]), outputName(output), NOTE)),
  );
}

function rattle(page: SchematicSheet, start: Point) {
  const mosfet = page.part("Q1");
  const [gate, drain, source] = ["G", "D", "S"].map((pad) => page.take(mosfet, pad));
  page.art.push(ending(start, "motor", -1));
  const [fork, net] = page.series(start, "motor", ["R42"]);
  if (net !== gate) throw new Error("The schematic would join R42 to the gate of Q1, and the circuit does not.");
  const centre = plus(fork, [60, 0]);
  const below = plus(fork, [0, 70]);
  page.tail(below, gate, ["R9"]);
  const rungs = ["M1", "D1", "C4"].map((ref, index) => {
    const rung = plus(centre, [10, -40 - 42 * index]);
    page.tail(rung, drain, [ref]);
    return rung;
  });
  page.art.push(
    wire(below, fork, plus(centre, [-20, 0])),
    moved(centre, MOSFET),
    caption(plus(centre, [60, 4]), `Q1 ${mosfet.component.value}`),
    wire(plus(centre, [10, -20]), ...rungs),
    wire(plus(centre, [10, 20]), plus(centre, [10, 32]), plus(centre, [44, 32])),
    ending(plus(centre, [44, 32]), source, 1),
    ...[fork, ...rungs.slice(0, -1)].map(junction),
  );
}

export function schematic(parts: Part[]): string {
  const page = new SchematicSheet(parts);
  page.chip("A1", [140, 110], [FIREBEETLE_ROWS.long, FIREBEETLE_ROWS.short], 20, { name: pinName });
  page.chip("A2", [470, 110], [SENSOR_ROWS.spare, SENSOR_ROWS.used.toReversed()], 20, { name: pinName });
  for (const n of [1, 2, 3]) die(page, n, [850, 110 + (n - 1) * 365]);
  for (const n of [1, 2, 3, 4]) page.row([70, 580 + 44 * n], SUPPLY, [`SW${n}`, `R${n}`]);
  page.row([110, 850], "standLamp", ["R41", "D41"]);
  for (const [row, net] of ["ledBlank", "ledLatch", "ledData", "ledClock"].entries()) {
    page.row([500, 624 + 44 * row], net, [`R${5 + row}`]);
  }
  for (const [row, ref] of ["C1", "C2", "C3", "C5"].entries()) page.row([500, 950 + 44 * row], SUPPLY, [ref]);
  rattle(page, [70, 1080]);

  const missing = page.missing();
  if (missing.length) throw new Error(`The schematic leaves out ${missing.join(", ")}.`);
  const notes = (at: Point, rows: string[]) => rows.map((words, row) => text(plus(at, [0, 16 * row]), words, NOTE));
  return sheet(
    [1360, 1200],
    text([30, 42], "Knobelbecher: the cup's circuit", { ...BOLD, "font-size": 22 }),
    text([30, 62], "Wires with the same blue name are joined. A cross is a pin left open.", NOTE),
    ...page.art,
    ...notes(
      [60, 500],
      [
        "The cell plugs into the FireBeetle, which charges it from USB, makes 3V3,",
        `and puts half its voltage on IO${PINS.battery}. IO21 and IO22 are on both headers.`,
      ],
    ),
    ...notes([450, 260], ["I2C at 0x18. The breakout has", "the pull-ups for SCL and SDA."]),
    heading([30, 584], "Buttons: hold 1 to 3, Stand"),
    heading([430, 584], "Levels at boot and asleep"),
    heading([30, 812], "Stand lamp"),
    heading([30, 912], "Rattle"),
    heading([430, 912], "At U1, U2, U3 and A1"),
  );
}
