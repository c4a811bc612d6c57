import { test } from "node:test";
import { COMPONENTS } from "../circuit/catalogue.ts";
import { PARTS } from "../circuit/netlist.ts";
import { checkReadings, readings } from "../spice/readings.ts";
import { changed, lacking, passes, reports, rewired } from "./faults.ts";

const faults = (parts) => checkReadings(readings(parts));

test("ngspice finds every current and voltage within its limits", () => passes(faults(PARTS)));

for (const [what, parts, fault] of [
  [
    "too small a resistor before an LED",
    changed("R23", { component: { ...COMPONENTS.series, ohms: 150 } }),
    /The brightest/,
  ],
  ["a reversed LED", rewired("D34", { A: "GND", K: "anode34" }), /The dimmest/],
  ["a missing flyback diode", lacking("D1"), /as it switches off/],
  ["a motor that runs at boot", rewired("R9", { 2: "+3V3" }), /while its GPIO floats/],
  ["a switch that leaves the cup on", rewired("SW6", { OFF: "open" }), /The supply, switched off/],
  ["a switch whose on and off are swapped", rewired("SW6", { ON: "GND", OFF: "open" }), /dip on a low cell/],
]) {
  test(`it finds ${what}`, () => reports(faults(parts), fault));
}
