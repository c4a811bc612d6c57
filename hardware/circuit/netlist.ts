/**
 * The circuit: every part, where it lies and what it is joined to. A net on a GPIO is named after the pin map's key.
 * The small parts are on the top, and those with legs or wires on the bottom.
 */
import { OUTPUTS, PINS } from "../../firmware/board/pins.ts";
import * as layout from "../layout.ts";
import { onLattice, type Point, plus } from "../layout.ts";
import { COMPONENTS, type Component } from "./catalogue.ts";
import { ANTENNA, ANTENNA_CLEARANCE, FIREBEETLE, LGA_16_SENSOR, REGISTER_OUTPUTS, SLIDE_SWITCH } from "./footprints.ts";
import { GROUND, onBoard, type Part, type Side, SUPPLY, sizeOnBoard } from "./part.ts";

const placer =
  (side: Side, snap = (at: Point) => at) =>
  (ref: string, component: Component, at: Point, nets: Part["nets"], rotation = 0): Part => ({
    ref,
    component,
    side,
    at: snap(at),
    rotation,
    nets,
  });
/** What is seen or pressed lies exactly where the face has it; the rest lies where tracks can pass under it. */
const onFace = placer("top");
const top = placer("top", onLattice);
const bottom = placer("bottom");

const ends = (first: string, second: string) => ({ 1: first, 2: second });
const allOpen = (pads: { name: string }[]) => Object.fromEntries(pads.map((pad) => [pad.name, null]));
const pull = (ref: string, at: Point, net: string, rail = GROUND) => top(ref, COMPONENTS.pull, at, ends(net, rail));

/** The battery's divider is on the FireBeetle itself, so its pin stays open. */
const { battery: _onModule, ...WIRED_PINS } = PINS;

/** Off centre, so that its USB socket, which points to the right, reaches the wall. */
const controller = bottom(
  "A1",
  COMPONENTS.controller,
  [3, 0],
  {
    ...allOpen(FIREBEETLE.pads),
    ...Object.fromEntries(Object.entries(WIRED_PINS).map(([net, gpio]) => [`IO${gpio}`, net])),
    RST: "reset",
    EN: "powerOn",
    IO0: "boot",
    "3V3": SUPPLY,
    "3V3B": SUPPLY,
    GND: GROUND,
    GNDB: GROUND,
  },
  270,
);

/** CS high chooses I2C, and SA0 low the address 0x18. */
const sensor = [
  top("U4", COMPONENTS.sensor, [-9.7, -19], {
    ...allOpen(LGA_16_SENSOR.pads),
    ...{ VDD: SUPPLY, VDDIO: SUPPLY, CS: SUPPLY, GND5: GROUND, GND12: GROUND, RES: GROUND, SA0: GROUND },
    ...{ SCL: "sensorClock", SDA: "sensorData", INT1: "sensorWake" },
  }),
  top("C6", COMPONENTS.bypass, [-9.7, -14.6], ends(SUPPLY, GROUND)),
  pull("R51", [-10.3, -26], "sensorClock", SUPPLY),
  pull("R52", [-10.3, -24.1], "sensorData", SUPPLY),
];

/** Only opposite corners are wired, which is right whichever legs a switch joins inside. */
const button = (ref: string, at: Point, net: string, rail = SUPPLY) =>
  onFace(ref, COMPONENTS.button, at, { "1A": net, "1B": null, "2A": null, "2B": rail });

/**
 * For each die: its register, and the x of its column of resistors and of its button's pull-down. The first die lies
 * over the antenna, and from resistors on its right it needs no track on the bottom.
 */
const DIE_PLACES: { middle: Point; resistorsX: number; pullX: number }[] = [
  { middle: [-9.1, 19], resistorsX: -11.6, pullX: -25.6 },
  { middle: [9.9, 19], resistorsX: 11.9, pullX: 5.5 },
  { middle: [22.7, 18.4], resistorsX: 32.8, pullX: 25.2 },
];

function die({ middle, resistorsX, pullX }: (typeof DIE_PLACES)[number], index: number): Part[] {
  const n = index + 1;
  const centre = layout.DIE_CENTRES[index] ?? [0, 0];
  const register = {
    ...Object.fromEntries(REGISTER_OUTPUTS.map((pin) => [pin, `die${n}${pin}`])),
    SER: index ? `chain${index}` : "ledData",
    QHS: n === layout.DIE_CENTRES.length ? null : `chain${n}`,
    SRCLK: "ledClock",
    RCLK: "ledLatch",
    OE: "ledBlank",
    SRCLR: SUPPLY,
    VCC: SUPPLY,
    GND: GROUND,
  };
  const lamps = OUTPUTS.flatMap((output, bit) => {
    const id = `${n}${bit + 1}`;
    const anode = `anode${id}`;
    const led = output === "holdLamp" ? COMPONENTS.lamp : COMPONENTS.pip;
    const place: Point = [resistorsX, 6.985 - 1.905 * bit];
    return [
      top(`R${id}`, COMPONENTS.series, place, ends(`die${n}${REGISTER_OUTPUTS[bit]}`, anode), 180),
      // Every cathode points to the left, so that one glance checks the assembly service's preview.
      onFace(`D${id}`, led, layout.lampAt(centre, output), { A: anode, K: GROUND }),
    ];
  });
  return [
    top(`U${n}`, COMPONENTS.register, middle, register, 90),
    top(`C${n}`, COMPONENTS.bypass, plus(middle, [-6.35, 0.6]), ends(SUPPLY, GROUND), 270),
    ...lamps,
    button(`SW${n}`, layout.holdButtonAt(centre), `hold${n}`),
    pull(`R${n}`, [pullX, -15.2], `hold${n}`),
  ];
}

const stand = [
  button("SW4", layout.STAND_BUTTON, "stand"),
  pull("R4", [0, -8.3], "stand"),
  top("R41", COMPONENTS.series, [0, 8.3], ends("standLamp", "anode41")),
  onFace("D41", COMPONENTS.lamp, layout.STAND_LAMP, { A: "anode41", K: GROUND }),
];

/** The ESP32 lets go of its pins in deep sleep. These keep the dice dark and the registers' inputs from floating. */
const sleepPulls = [
  pull("R5", [-8.4, 24.1], "ledBlank", SUPPLY),
  pull("R6", [8.1, 24.1], "ledLatch"),
  pull("R7", [-8.4, 29.2], "ledData"),
  pull("R8", [-8.4, 26.7], "ledClock"),
];

const rattle = [
  top("R42", COMPONENTS.series, [10.6, -15.2], ends("motor", "gate")),
  pull("R9", [10.6, -17.8], "gate"),
  top("Q1", COMPONENTS.nmos, [10, -22.2], { G: "gate", S: GROUND, D: "motorLow" }),
  bottom("M1", COMPONENTS.motor, [9.75, -23.6], { "+": SUPPLY, "-": "motorLow" }),
  top("D1", COMPONENTS.flyback, [10, -26.7], { K: SUPPLY, A: "motorLow" }, 180),
  top("C4", COMPONENTS.bypass, [10, -29.8], ends("motorLow", SUPPLY)),
  top("C5", COMPONENTS.reservoir, [16.3, -30.5], ends(SUPPLY, GROUND)),
];

/**
 * Off grounds the enable pin of the FireBeetle's regulator. The cell stays on its charger, and on is an open contact,
 * which no slam can shake apart.
 */
const power = bottom(
  "SW6",
  COMPONENTS.slide,
  [0, 33.02],
  { ...allOpen(SLIDE_SWITCH.pads), COM: "powerOn", OFF: GROUND },
  180,
);

/** C7 keeps the ESP32 in reset until the serial chip has pulled IO0 low. Should that fail, SW5 does it by hand. */
const flashing = [
  top("C7", COMPONENTS.delay, [25.8, -11.4], ends("reset", GROUND)),
  button("SW5", [-24.4, 20.3], "boot", GROUND),
];

export const PARTS: Part[] = [
  controller,
  power,
  ...sensor,
  ...DIE_PLACES.flatMap(die),
  ...stand,
  ...flashing,
  ...sleepPulls,
  ...rattle,
];

export const MOUNTING_HOLES = layout.FACE_SCREWS.map((at) => ({ at, diameter: 3.4, keepClear: 7.4 }));

/**
 * The sockets hold the antenna just far enough from the board's top. The bottom is nearer, so it must be bare within
 * `reach` of the antenna's outline.
 */
export const OVER_ANTENNA = {
  at: onBoard(controller, ANTENNA.at),
  size: sizeOnBoard(controller, ANTENNA.size),
  reach: Math.sqrt(ANTENNA_CLEARANCE ** 2 - ANTENNA.high ** 2),
};
