import { PINS } from "../../firmware/board/pins.ts";
import type { Part } from "../circuit/part.ts";
import { onBed, PRINT_NAMES, type Prints } from "../shell/prints.ts";
import { checkScrews, checkSlam } from "./fastening.ts";
import { checkCollisions, checkFace, checkWall, checkWaysIn } from "./fit.ts";
import { checkLoads } from "./loads.ts";
import { checkConnected, checkFlashing, checkPinMap, checkSafePins } from "./pins.ts";
import { checkPips } from "./pips.ts";
import { checkOverhangs } from "./printing.ts";
import { checkSight } from "./sight.ts";
import { checkSpills } from "./spills.ts";

/** Every fault that can be found without routing, and without another program. */
export const checkDesign = (parts: Part[], prints: Prints): string[] => [
  ...checkSafePins(PINS),
  ...checkConnected(parts),
  ...checkPinMap(parts, PINS),
  ...checkFlashing(parts),
  ...checkLoads(parts),
  ...checkPips(parts),
  ...checkCollisions(parts, prints),
  ...checkWaysIn(parts, prints),
  ...checkFace(parts, prints),
  ...checkWall(parts, prints),
  ...checkSight(prints.face),
  ...checkSlam(parts, prints),
  ...checkScrews(prints),
  ...checkSpills(prints),
  ...PRINT_NAMES.flatMap((name) => checkOverhangs(`${name}.stl`, onBed(prints, name))),
];
