/** The circuit: every part, where it lies and what it is joined to. A net on a GPIO is named after the pin map's key. */
import { OUTPUTS, PINS } from "../../firmware/board/pins.ts";
import * as layout from "../layout.ts";
import { type Point, plus } from "../layout.ts";
import { COMPONENTS, type Component } from "./catalogue.ts";
import { FIREBEETLE, FIREBEETLE_HOLES, LIS3DH_BREAKOUT, REGISTER_OUTPUTS } from "./footprints.ts";
import { GROUND, onBoard, type Part, type Side, SUPPLY } from "./part.ts";

const placer =
  (side: Side) =>
  (ref: string, component: Component, at: Point, nets: Part["nets"], rotation = 0): Part => ({
    ref,
    component,
    side,
    at,
    rotation,
    nets,
  });
const top = placer("top");
const bottom = placer("bottom");

const ends = (first: string, second: string) => ({ 1: first, 2: second });
const allOpen = (pads: { name: string }[]) => Object.fromEntries(pads.map((pad) => [pad.name, null]));
const pullDown = (ref: string, at: Point, net: string) => bottom(ref, COMPONENTS.pull, at, ends(net, GROUND));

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
    "3V3": SUPPLY,
    "3V3B": SUPPLY,
    GND: GROUND,
    GNDB: GROUND,
  },
  270,
);

/** The breakout pulls up SCL, SDA and CS, and pulls down SDO: I2C at 0x18. */
const sensor = bottom(
  "A2",
  COMPONENTS.sensor,
  layout.STAND_BUTTON,
  {
    ...allOpen(LIS3DH_BREAKOUT.pads),
    VIN: SUPPLY,
    GND: GROUND,
    SCL: "sensorClock",
    SDA: "sensorData",
    INT: "sensorWake",
  },
  90,
);

/** Only opposite corners are wired, which is right whichever legs a switch joins inside. */
const button = (ref: string, at: Point, net: string) =>
  top(ref, COMPONENTS.button, at, { "1A": net, "1B": null, "2A": null, "2B": SUPPLY });

function die(centre: Point, index: number): Part[] {
  const n = index + 1;
  const isLast = n === layout.DIE_CENTRES.length;
  const register = {
    ...Object.fromEntries(REGISTER_OUTPUTS.map((pin) => [pin, `die${n}${pin}`])),
    SER: index ? `chain${index}` : "ledData",
    QHS: isLast ? null : `chain${n}`,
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
    const feed = ends(`die${n}${REGISTER_OUTPUTS[bit]}`, anode);
    // The centre pip lies across its neighbours, which leaves a wall between their light wells.
    const rotation = output === "centre" ? 90 : 0;
    return [
      bottom(`R${id}`, COMPONENTS.series, plus(centre, [(bit - 3.5) * 2.2, 4.6]), feed, 270),
      top(`D${id}`, led, layout.lampAt(centre, output), { A: anode, K: GROUND }, rotation),
    ];
  });
  return [
    bottom(`U${n}`, COMPONENTS.register, layout.onLattice(plus(centre, [0, -2.6])), register, 90),
    bottom(`C${n}`, COMPONENTS.bypass, plus(centre, [-7, -4.3]), ends(SUPPLY, GROUND), 270),
    ...lamps,
    button(`SW${n}`, layout.holdButtonAt(centre), `hold${n}`),
    pullDown(`R${n}`, layout.belowDie(centre, -16.4), `hold${n}`),
  ];
}

const stand = [
  button("SW4", layout.STAND_BUTTON, "stand"),
  pullDown("R4", [-16.5, 20], "stand"),
  bottom("R41", COMPONENTS.series, [-16.5, 15.6], ends("anode41", "standLamp")),
  top("D41", COMPONENTS.lamp, layout.STAND_LAMP, { A: "anode41", K: GROUND }),
];

/** The ESP32 lets go of its pins in deep sleep. These keep the dice dark and the registers' inputs from floating. */
const sleepPulls = [
  bottom("R5", COMPONENTS.pull, [-6.5, -16.4], ends("ledBlank", SUPPLY)),
  pullDown("R6", [-23, 16.4], "ledLatch"),
  pullDown("R7", [6.5, -16.4], "ledData"),
  pullDown("R8", [13, -16.4], "ledClock"),
];

const rattle = [
  bottom("R42", COMPONENTS.series, [-9.75, -20.8], ends("motor", "gate")),
  pullDown("R9", [-9.75, -25], "gate"),
  bottom("Q1", COMPONENTS.mosfet, [-9.75, -30], { G: "gate", S: GROUND, D: "motorLow" }, 180),
  bottom("M1", COMPONENTS.motor, [9.75, -23.6], { "+": SUPPLY, "-": "motorLow" }),
  bottom("D1", COMPONENTS.flyback, [16.2, -29.3], { K: SUPPLY, A: "motorLow" }),
  bottom("C4", COMPONENTS.bypass, [9.75, -30.2], ends(SUPPLY, "motorLow")),
  bottom("C5", COMPONENTS.reservoir, [16.5, 15.6], ends(GROUND, SUPPLY)),
];

export const PARTS: Part[] = [
  controller,
  sensor,
  ...layout.DIE_CENTRES.flatMap(die),
  ...stand,
  ...sleepPulls,
  ...rattle,
];

export const SPACER_SCREWS = FIREBEETLE_HOLES.map((at) => onBoard(controller, at));

/** The spacers' holes are wide for M2, since the FireBeetle's own were measured from a drawing. */
export const MOUNTING_HOLES = [
  ...layout.FACE_SCREWS.map((at) => ({ at, diameter: 3.4, keepClear: 7.4 })),
  ...SPACER_SCREWS.map((at) => ({ at, diameter: 2.6, keepClear: 4.6 })),
];
