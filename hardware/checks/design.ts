import { PINS } from "../../firmware/board/pins.ts";
import type { Part } from "../circuit/part.ts";
import type { Prints } from "../shell/prints.ts";
import { toStl } from "../shell/stl.ts";
import { checkCollisions, checkOpenings } from "./fit.ts";
import { checkLoads } from "./loads.ts";
import { checkConnected, checkPinMap, checkSafePins } from "./pins.ts";
import { checkPips } from "./pips.ts";
import { checkOverhangs, checkWatertight } from "./printing.ts";

/** Every fault that can be found without routing. */
export const checkDesign = (parts: Part[], prints: Prints): string[] => [
  ...checkSafePins(PINS),
  ...checkConnected(parts),
  ...checkPinMap(parts, PINS),
  ...checkLoads(parts),
  ...checkPips(parts),
  ...checkCollisions(parts, prints),
  ...checkOpenings(parts, prints),
  ...Object.entries(prints).flatMap(([name, solid]) => [
    ...checkWatertight(`${name}.stl`, toStl(solid)),
    ...checkOverhangs(`${name}.stl`, solid),
  ]),
];
