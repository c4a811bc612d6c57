/** The parts of the manual that are made from the design. */
import { readFileSync } from "node:fs";
import type { Built } from "./build.ts";
import { SEATS, seatsThatSee, VIEWS } from "./checks/sight.ts";
import { CELL, ESTIMATED_GRAMS } from "./circuit/catalogue.ts";
import { budget, hours, PROCESSOR_LOAD, totalMilliamps } from "./circuit/power.ts";
import { wiringTable } from "./circuit/wiring.ts";
import { handJoints } from "./order/assembly.ts";
import { costTable, shoppingList } from "./order/cost.ts";
import { bold, sum, type Table, toMarkdown } from "./order/table.ts";
import * as boardSteps from "./pictures/board-steps.ts";
import { controlsPicture, cupPicture, seatPicture, sectionPicture, tablePicture } from "./pictures/cup.ts";
import type { Props } from "./pictures/props.ts";
import * as shellSteps from "./pictures/shell-steps.ts";
import { type Prints, RECIPES } from "./shell/prints.ts";
import { limitsOf, shown } from "./spice/readings.ts";

export const DOCS = new URL("../docs/", import.meta.url);

/** The rendered pictures, by their names in docs/images/. */
export const PICTURES: Record<string, (props: Props, prints: Prints) => Uint8Array> = {
  "cup.png": cupPicture,
  "seat.png": seatPicture,
  "section.png": sectionPicture,
  "controls.png": controlsPicture,
  "build-preview.png": boardSteps.previewPicture,
  "build-underside.png": boardSteps.undersidePicture,
  "build-prints.png": shellSteps.printsPicture,
  "build-pins.png": boardSteps.pinsPicture,
  "build-flash.png": boardSteps.flashPicture,
  "build-board-in.png": shellSteps.boardInPicture,
  "build-top.png": shellSteps.topPicture,
  "build-cell.png": shellSteps.cellPicture,
  "build-close.png": shellSteps.closePicture,
  "build-throw.png": tablePicture,
};

const needed = ({ sliced }: Built) => sliced.filter(([name]) => !RECIPES[name].isOptional);

function printTable(built: Built): Table {
  const figures = (rows: Built["sliced"]) => [
    sum(rows.map(([, { minutes }]) => minutes / 60)).toFixed(1),
    sum(rows.map(([, { grams }]) => grams)).toFixed(1),
  ];
  return [
    ["File", "Material", "Colour", "Layers", "Infill", "Hours", "Grams"],
    ...built.sliced.map((row) => {
      const { material, colour, layer, infill } = RECIPES[row[0]];
      const file = `[${row[0]}.stl](../hardware/files/${row[0]}.stl)`;
      return [file, material, colour, `${layer} mm`, `${infill} %`, ...figures([row])];
    }),
    [bold("Sum, without the chamber"), "", "", "", "", ...figures(needed(built)).map(bold)],
  ];
}

function weightTable(built: Built): Table {
  const rows: [string, number][] = [
    ["The seven prints, as sliced", sum(needed(built).map(([, { grams }]) => grams))],
    ...ESTIMATED_GRAMS,
  ];
  return [
    ["", "Grams"],
    ...rows.map(([what, grams]) => [what, grams.toFixed(0)]),
    [bold("Sum, without the chamber"), bold(sum(rows.map(([, grams]) => grams)).toFixed(0))],
  ];
}

const sightTable = ({ prints }: Built): Table => [
  ["What is seen", "Eye above the face", `From how many of ${SEATS} seats`, "At least"],
  ...VIEWS.map((view) => [view.what, `${view.elevation}°`, `${seatsThatSee(prints.face, view)}`, `${view.seats}`]),
];

const jointTable = ({ parts }: Built): Table => [
  ["By hand", "Joints"],
  ...handJoints(parts).map(([what, joints]) => [what, `${joints}`]),
  [bold("Sum"), bold(sum(handJoints(parts).map(([, joints]) => joints)))],
];

const budgetTable = (): Table => [
  ["Load", "Assumed", "mA"],
  ...budget().map(([load, assumption, milliamps]) => [load, assumption, milliamps.toFixed(1)]),
  [bold("Sum"), "", bold(totalMilliamps().toFixed(1))],
];

const lifeTable = (): Table => [
  [
    "Cell",
    "Hours on Espruino 2v29",
    `If the core rested between ticks (firmware's load: ${Math.round(100 * PROCESSOR_LOAD)} %)`,
  ],
  [`${CELL.mAh} mAh`, bold(hours().toFixed(1)), hours(PROCESSOR_LOAD).toFixed(1)],
];

const readingTable = ({ readings }: Built): Table => [
  ["", "ngspice", "Must be"],
  ...readings.map((reading) => [reading.what, `${shown(reading.value)} ${reading.unit}`, limitsOf(reading)]),
];

const GENERATED = /(<!-- made by npm run hardware -- --docs -->\n).*?(<!-- end -->)/gs;

/** Each page with its generated tables filled in, in their order. */
export function manualPages(built: Built): [page: URL, text: string][] {
  const pages = {
    "build.md": [shoppingList(), costTable(built.parts, built.prints), printTable(built), jointTable(built)],
    "breadboard.md": [wiringTable()],
    "battery.md": [lifeTable(), budgetTable()],
    "hardware.md": [sightTable(built), weightTable(built), readingTable(built)],
  };
  return Object.entries(pages).map(([name, tables]) => {
    const page = new URL(name, DOCS);
    const text = readFileSync(page, "utf8");
    if (text.match(GENERATED)?.length !== tables.length)
      throw new Error(`docs/${name} has lost the marks round a table.`);
    return [page, text.replace(GENERATED, (_, start, end) => `${start}${toMarkdown(tables.shift() ?? [])}\n${end}`)];
  });
}
