/** Where each part lies on the schematic. KiCad's own netlist of it is compared with the circuit in eeschema.ts. */
import { OUTPUTS, PINS } from "../../firmware/board/pins.ts";
import { REGISTER_OUTPUTS } from "../circuit/footprints.ts";
import { type Part, SUPPLY } from "../circuit/part.ts";
import { outputName } from "../pictures/names.ts";
import { block, list, PROJECT, TITLE, uuid } from "./sexpr.ts";
import { Sheet } from "./sheet.ts";
import { RAILS, railText, symbolText } from "./symbols.ts";

export const symbolsOf = (parts: Part[], library = "") => [
  ...new Map(parts.map(({ component }) => [component.kind, symbolText(component, library)])).values(),
  ...Object.keys(RAILS).map((rail) => railText(rail, library)),
];

function die(page: Sheet, n: number, y: number) {
  page.heading([206, y - 5], `Die ${n}`);
  page.chip(`U${n}`, [230, y], (pad) => {
    const bit = REGISTER_OUTPUTS.indexOf(pad);
    return bit < 0 ? [] : [`R${n}${bit + 1}`, `D${n}${bit + 1}`];
  });
  for (const [bit, output] of OUTPUTS.entries()) page.text([288, y + 1.4 + 5 * bit], outputName(output));
}

export function schematicText(parts: Part[]): string {
  const page = new Sheet(parts);
  page.heading(
    [16, 16],
    "Controller",
    `It charges the cell from USB, makes +3V3, and has half the cell's voltage on IO${PINS.battery}.`,
  );
  page.chip("A1", [42, 28]);

  page.heading([104, 16], "Motion sensor", "I2C at 0x18.");
  page.chip("U4", [126, 28]);
  page.rows(
    [152, 30],
    [
      ["sensorClock", "R51"],
      ["sensorData", "R52"],
      [SUPPLY, "C6"],
    ],
  );

  page.heading([104, 60], "Levels at boot and asleep");
  page.rows(
    [104, 69],
    [
      ["ledBlank", "R5"],
      ["ledLatch", "R6"],
      ["ledData", "R7"],
      ["ledClock", "R8"],
    ],
  );
  page.heading([156, 60], "At U1 to U3 and the motor");
  page.rows(
    [152, 69],
    [
      [SUPPLY, "C1"],
      [SUPPLY, "C2"],
      [SUPPLY, "C3"],
      [SUPPLY, "C5"],
    ],
  );

  page.heading([16, 98], "Buttons", "Hold 1 to 3, Stand, and the Stand lamp.");
  page.rows(
    [14, 109],
    [
      [SUPPLY, "SW1", "R1"],
      [SUPPLY, "SW2", "R2"],
      [SUPPLY, "SW3", "R3"],
      [SUPPLY, "SW4", "R4"],
    ],
  );
  page.rows([16, 133], [["standLamp", "R41", "D41"]]);

  page.heading([104, 98], "Rattle");
  page.rows([104, 109], [["motor", "R42", "R9"]]);
  page.chip("Q1", [120, 124]);
  page.rows(
    [152, 109],
    [
      ["motorLow", "M1"],
      ["motorLow", "D1"],
      ["motorLow", "C4"],
    ],
  );

  page.heading([16, 152], "Power switch", "Closed is off: it stops the regulator, and the cell still charges.");
  page.rows([16, 163], [["powerOn", "SW6"]]);

  page.heading([104, 152], "Flashing", "C7 delays the start until IO0 is low. SW5 is BOOT.");
  page.rows(
    [104, 163],
    [
      ["reset", "C7"],
      ["boot", "SW5"],
    ],
  );

  for (const n of [1, 2, 3]) die(page, n, 21 + 57 * (n - 1));

  return block(
    ["kicad_sch (version 20211123) (generator knobelbecher)"],
    list("uuid", uuid("sheet")),
    '(paper "A3")',
    TITLE,
    block(["lib_symbols"], ...symbolsOf(parts, `${PROJECT}:`)),
    ...page.items,
    '(sheet_instances (path "/" (page "1")))',
    block(["symbol_instances"], ...page.instances),
  );
}
