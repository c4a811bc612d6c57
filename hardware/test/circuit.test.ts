import assert from "node:assert/strict";
import { test } from "node:test";
import { FACE_BITS, PINS } from "../../firmware/board/pins.ts";
import { checkLoads } from "../checks/loads.ts";
import { checkConnected, checkFlashing, checkPinMap, checkSafePins } from "../checks/pins.ts";
import { checkPips } from "../checks/pips.ts";
import { COMPONENTS } from "../circuit/catalogue.ts";
import { PARTS } from "../circuit/netlist.ts";
import { hours, PROCESSOR_LOAD } from "../circuit/power.ts";
import { litBy } from "../circuit/shift.ts";
import { changed, lacking, passes, reports, rewired } from "./faults.ts";

test("the circuit as designed passes every check", () => {
  passes([
    ...checkSafePins(PINS),
    ...checkConnected(PARTS),
    ...checkPinMap(PARTS, PINS),
    ...checkFlashing(PARTS),
    ...checkLoads(PARTS),
  ]);
});

for (const [signal, gpio, reason] of [
  ["ledData", 7, "flash memory"],
  ["standLamp", 1, "serial console"],
  ["hold1", 12, "how the ESP32 boots"],
  ["standLamp", 39, "input only"],
  ["stand", 35, "cannot wake"],
  ["hold1", 27, "not on the FireBeetle's headers"],
  ["hold1", PINS.hold2, "also hold2"],
  ["battery", 39, "not the battery's divider"],
]) {
  test(`${signal} on GPIO ${gpio} is refused: ${reason}`, () => {
    reports(checkSafePins({ ...PINS, [signal]: gpio }), new RegExp(`${signal} is on GPIO ${gpio}, .*${reason}`));
  });
}

test("the motor may not take a pin that Espruino pulls up at boot", () => {
  reports(checkSafePins({ ...PINS, motor: PINS.ledClock, ledClock: PINS.motor }), /high before the firmware starts/);
});

test("an unconnected pin is found, whether left open, forgotten or on a misspelt net", () => {
  for (const net of [null, undefined, "V3v3"]) {
    reports(checkConnected(rewired("U2", { SRCLR: net })), /U2.SRCLR is not connected/);
  }
});

test("any signal that moves in the pin map and not on the board is found", () => {
  for (const signal of Object.keys(PINS).filter((name) => name !== "battery")) {
    const faults = checkPinMap(PARTS, { ...PINS, [signal]: 39 });
    reports(faults, new RegExp(`has ${signal} on GPIO 39`));
    reports(faults, new RegExp(`IO${PINS[signal]} is wired`));
  }
});

test("any two signals that are swapped at the header are found", () => {
  const signals = Object.keys(PINS).filter((name) => name !== "battery");
  for (const [index, a] of signals.entries()) {
    for (const b of signals.slice(index + 1)) {
      const swapped = rewired("A1", { [`IO${PINS[a]}`]: b, [`IO${PINS[b]}`]: a });
      reports(checkPinMap(swapped, PINS), new RegExp(`has ${a} on`));
    }
  }
});

test("a missing pull resistor is found", () => {
  reports(checkPinMap(lacking("R5"), PINS), /every \/OE, pulled up/);
  reports(checkPinMap(lacking("R9"), PINS), /gate of the motor's switch/);
  reports(checkPinMap(lacking("R4"), PINS), /Stand button/);
  reports(checkPinMap(lacking("R52"), PINS), /SDA, pulled up/);
});

test("a board that may miss its bootloader, or cannot be put into it by hand, is found", () => {
  for (const parts of [
    lacking("C7"),
    changed("C7", { component: COMPONENTS.bypass }),
    changed("C7", { component: COMPONENTS.reservoir }),
    rewired("C7", { 1: "powerOn" }),
  ])
    assert.deepEqual(checkFlashing(parts), ["RST needs 1 to 10 µF to ground."]);
  for (const parts of [lacking("SW5"), rewired("SW5", { "2B": "+3V3" }), rewired("A1", { IO0: null })])
    assert.deepEqual(checkFlashing(parts), ["No button holds IO0 low."]);
});

const resistor = (ohms) => ({ ...COMPONENTS.series, ohms });

test("too small a resistor overloads the pin that feeds it", () => {
  reports(checkLoads(changed("R23", { component: resistor(220) })), /U2.QC is overloaded: 7.7 mA/);
  reports(checkLoads(changed("R41", { component: resistor(100) })), new RegExp(`IO${PINS.standLamp} is overloaded`));
});

test("many small resistors overload the registers and the regulator", () => {
  const bright = PARTS.map((part) =>
    part.component === COMPONENTS.series ? { ...part, component: resistor(150) } : part,
  );
  reports(checkLoads(bright), /U1 is overloaded/);
  reports(checkLoads(bright), /regulator is overloaded/);
});

test("an LED or the motor straight on a pin is an overload", () => {
  reports(checkLoads(rewired("D11", { A: "die1QA" })), /U1.QA is overloaded: a load with no resistor/);
  reports(checkLoads(rewired("M1", { "+": "motor" })), new RegExp(`IO${PINS.motor} is overloaded`));
});

test("a flyback diode the wrong way round is found", () => {
  reports(checkLoads(rewired("D1", { K: "motorLow", A: "+3V3" })), /no flyback diode/);
});

test("every face that the firmware shifts out lights the right pips on the right die", () => passes(checkPips(PARTS)));

test("all 216 throws light as many pips on each die as it shows", () => {
  for (let roll = 0; roll < 216; roll++) {
    const faces = [1, 6, 36].map((place) => (Math.floor(roll / place) % 6) + 1);
    const lit = litBy(
      PARTS,
      faces.map((face) => FACE_BITS[face]),
    );
    assert.deepEqual(
      [-1, 0, 1].map((die) => lit.filter(({ at }) => Math.round(at[0] / 23) === die).length),
      faces,
    );
  }
});

test("three sixes read as three dice: their columns are clearly nearer within a die than between two", () => {
  const sixes = litBy(PARTS, [FACE_BITS[6], FACE_BITS[6], FACE_BITS[6]]);
  const [left, right, next] = [...new Set(sixes.map(({ at }) => at[0]))].sort((a, b) => a - b);
  assert.ok(next - right > 1.25 * (right - left));
});

test("two swapped outputs, a reversed LED, a reversed chain or a wrong byte give a wrong face", () => {
  reports(checkPips(rewired("U2", { QA: "die2QB", QB: "die2QA" })), /A 2 on die 2 looks like/);
  reports(checkPips(rewired("D34", { A: "GND", K: "anode34" })), /A 1 on die 3 looks like/);
  const reversed = rewired("U1", { SER: "chain2", QHS: null }, rewired("U3", { SER: "ledData", QHS: "chain1" }));
  reports(checkPips(reversed), /A 1 on die 1 looks like/);
  reports(checkPips(PARTS, FACE_BITS.with(4, 0x36)), /A 4 on die 1 looks like/);
  reports(checkPips(changed("D11", { side: "bottom" })), /D11 shines into the cup/);
});

test("the estimate is ten hours of play or more, even with a core that never rests", () => {
  assert.ok(hours() >= 10, `${hours()} hours`);
  assert.ok(hours(PROCESSOR_LOAD) > hours());
});
