import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAntenna } from "../checks/antenna.ts";
import { checkScrews, checkSlam } from "../checks/fastening.ts";
import { checkCollisions, checkFace, checkWall, checkWaysIn } from "../checks/fit.ts";
import { checkOverhangs } from "../checks/printing.ts";
import { checkSight } from "../checks/sight.ts";
import { checkSpills } from "../checks/spills.ts";
import { PARTS } from "../circuit/netlist.ts";
import { disc, Manifold, overlap, prism, rectangle } from "../geometry.ts";
import { BUTTONS, distance, FACE_SCREWS, LAMPS, PIPS, plus, polar } from "../layout.ts";
import { DRAINS } from "../shell/base.ts";
import {
  BOARD_BOTTOM,
  CELL_BAY,
  FACE_TOP,
  FOOT_TOP,
  HOOD_TOP,
  SHOULDER,
  SKIN_TOP,
  SKIRT,
} from "../shell/dimensions.ts";
import { face } from "../shell/face.ts";
import { BAY, CHAMBER } from "../shell/hood.ts";
import { makePrints, onBed, RECIPES } from "../shell/prints.ts";
import { checkMesh, slice } from "../shell/slicer.ts";
import { toStl } from "../shell/stl.ts";
import { LEATHER, unrolled, wrap } from "../shell/wrap.ts";
import { changed, passes, reports } from "./faults.ts";

// build.test.ts shows that the design passes every check. Here each one meets a broken design.
const prints = makePrints();
const only = (...refs) => PARTS.filter(({ ref }) => refs.includes(ref));
const pierced = (name, outline, low = 0, high = FACE_TOP + 1) => ({
  ...prints,
  [name]: prints[name].subtract(prism(outline, low, high)),
});
const grown = (name, outline, low, high) => ({ ...prints, [name]: prints[name].add(prism(outline, low, high)) });
const shifted = (name, up) => ({ ...prints, [name]: prints[name].translate(0, 0, up) });
const ring = (inner, outer) => disc([0, 0], outer).subtract(disc([0, 0], inner));

test("a part that collides with the shell or with another, a bay too low for a swollen cell and a screw's hole too short are found", () => {
  const parts = changed("C1", { at: [-24, -10] }, changed("C5", { at: [0, 0] }, only("C1", "C5", "D24")));
  const faults = checkCollisions(parts, {
    ...grown("hood", BAY, CELL_BAY.high - 1, HOOD_TOP),
    face: grown("face", disc(FACE_SCREWS[0], 4), SKIN_TOP - 1, SKIN_TOP).face,
  });
  for (const fault of [
    /D24 collides with C5/,
    /C1 collides with the grid/,
    /the cell collides with the hood/,
    /a screw of the face collides with the face/,
  ])
    reports(faults, fault);
});

test("what would fit but cannot get there is found", () => {
  reports(checkWaysIn(PARTS, grown("body", ring(68, 74), 82, 83)), /board cannot be lowered/);
  reports(checkWaysIn(PARTS, grown("body", ring(56, 84), 12, 13)), /chamber cannot be pushed/);
});

test("a rim, a collar round a button or a lamp in a shaft hides something from the table", () => {
  const rim = checkSight(grown("face", ring(76, 79), SKIN_TOP, SKIN_TOP + 8.5).face);
  reports(rim, /pips, whole: at 30° from \d+ of 36 seats, not 36/);
  reports(rim, /pips, whole: at 25° from \d+ of 36 seats, not 27/);
  const collar = disc(BUTTONS[1], 15).subtract(disc(BUTTONS[1], 13));
  reports(checkSight(grown("face", collar, SKIN_TOP, SKIN_TOP + 7).face), /pips, whole: at 30°/);
  const shaft = disc(LAMPS[3], 6).subtract(disc(LAMPS[3], 3));
  assert.deepEqual(checkSight(grown("face", shaft, SKIN_TOP, FACE_TOP).face), [
    "The middle of all four lamps: at 30° from 0 of 36 seats, not 36.",
  ]);
});

test("a speck that hides a mere part of a pip is found", () => {
  const speck = disc(plus(PIPS[0], [1.5, 12]), 0.3);
  const faults = checkSight(prism(speck, SKIN_TOP + 6.8, SKIN_TOP + 7));
  reports(faults, /pips, whole: at 30° from 3[0-5] of 36 seats/);
});

test("a button that a finger cannot press, or that a palm can, is found", () => {
  const buttons = only("A1", "SW1", "SW2");
  assert.deepEqual(checkFace(buttons, { ...prints, face: face(BUTTONS.slice(1)) }), ["A finger cannot press SW1."]);
  const narrow = disc(BUTTONS[1], 13).subtract(disc(BUTTONS[1], 8));
  assert.deepEqual(checkFace(buttons, grown("face", narrow, SKIN_TOP, FACE_TOP)), ["A finger cannot press SW2."]);
  assert.deepEqual(checkFace(buttons, pierced("face", disc(BUTTONS[1], 16))), ["Nothing keeps a palm off SW2."]);
  reports(checkFace(buttons, shifted("skin", 0.5)), /SW2 has no stud/);
});

test("an LED without its window, or one that lights its neighbour, is found", () => {
  const led = only("A1", "D24");
  reports(checkFace(changed("D24", { at: [0, 3] }, led), prints), /D24 has no window/);
  reports(checkFace(led, pierced("grid", rectangle([2.5, 0], [3, 1]))), /D24 shines out of its well/);
});

test("an opening beside the USB socket, the power switch or the charge lamp is found", () => {
  const faults = checkWall(PARTS, { ...shifted("lens", -3), body: prints.body.rotate(0, 0, 5) });
  for (const fault of [/USB plug cannot reach/, /cannot reach the power switch/, /not beside the charge lamp/])
    reports(faults, fault);
  reports(checkWall(changed("SW6", { at: [0, 35] }), prints), /power switch stands out/);
});

test("a way for beer to the board, the cell or an opening is found", () => {
  reports(checkSpills(pierced("skin", disc([3, 3], 0.5))), /board open from above/);
  reports(checkSpills(pierced("hood", disc([3, 3], 0.5))), /cell open from above/);
  reports(checkSpills(grown("foot", disc(DRAINS[0], 6), 0, 2)), /drain in the base is blocked/);
  reports(checkSpills(pierced("face", ring(80, 90))), /face drips into an opening/);
});

test("a FireBeetle that hangs at either end, or a board or a hood that hangs, is found", () => {
  for (const x of [-27, 33]) {
    assert.deepEqual(checkSlam(PARTS, pierced("body", rectangle([x, 0], [10, 30]), 70, 76)), [
      "Nothing carries the FireBeetle in a slam.",
    ]);
  }
  reports(checkSlam(PARTS, pierced("body", disc([0, 0], 90), BOARD_BOTTOM - 0.3)), /carries the board/);
  reports(checkSlam(PARTS, shifted("hood", 0.3)), /carries the hood/);
});

test("an insert in a thin boss, and a screw that cannot be reached, are found", () => {
  reports(checkScrews(pierced("face", disc(FACE_SCREWS[0], 5))), /insert for the face has too little plastic/);
  reports(checkScrews(grown("body", disc(FACE_SCREWS[2], 7), 6, 12)), /screwdriver cannot reach/);
});

test("a screw, a via, a track on the bottom or a part near the antenna is found, and a track on the top is far enough", () => {
  const faults = ({ tracks = [], vias = [], parts = only("A1"), loose = [] }) =>
    checkAntenna(parts, { tracks, vias }, loose);
  const track = (side, x) => ({ net: "GND", side, from: [x, -5], to: [x, 5], width: 0.25 });
  passes(faults({ tracks: [track("top", -24), track("bottom", -13.8)] }));
  reports(faults({ tracks: [track("bottom", -14.4)] }), /has the bottom's copper within 15 mm/);
  reports(faults({ vias: [{ net: "GND", at: [-24, 14], diameter: 0.8 }] }), /has the bottom's copper/);
  reports(faults({ parts: changed("M1", { at: [-20, -20] }, only("A1", "M1")) }), /has M1/);
  reports(faults({ loose: [{ name: "a screw", solid: prism(disc([-25.3, 11], 4), 73, 75) }] }), /has a screw/);
});

test("the face is closed over its screws, and nothing stands out of it", () => {
  assert.ok(Math.abs(prints.face.boundingBox().max[2] - FACE_TOP) < 0.001);
  for (const at of FACE_SCREWS)
    assert.ok(
      disc(at, 4)
        .subtract(prints.face.slice(FACE_TOP - 1))
        .isEmpty(),
    );
});

test("the leather is as long as the body is round, and leaves its openings free", () => {
  const { outline } = wrap();
  for (const z of [20, 60]) {
    const along = Array.from({ length: 361 }, (_, step) => unrolled(step - 180, z));
    const length = along.slice(1).reduce((sum, at, index) => sum + distance(at, along[index]), 0);
    const { min, max } = prints.body.slice(z).bounds();
    assert.ok(Math.abs(length - Math.PI * (max[1] - min[1] + LEATHER)) < 0.5, `${length} mm at ${z}`);
  }
  assert.ok(Math.abs(distance(unrolled(0, FOOT_TOP), unrolled(0, SKIRT.low)) - (SKIRT.low - FOOT_TOP)) < 0.2);
  const open = [];
  for (let degrees = -20; degrees <= 110; degrees += 2) {
    for (let z = 66.1; z < SHOULDER; z += 2) {
      if (!prints.body.rayCast([...polar(38, degrees), z], [...polar(50, degrees), z]).length) open.push([degrees, z]);
    }
  }
  assert.ok(open.length > 50, `${open.length}`);
  assert.deepEqual(
    open.filter((at) => overlap(outline, disc(unrolled(...at), 1))),
    [],
  );
  assert.equal(outline.decompose().length, 1);
});

test("the chamber is closed, and three 12 mm dice can tumble in it", () => {
  const air = Manifold.cube([200, 200, 200], true).subtract(prints.chamber.add(prints.hood));
  const inside = air
    .decompose()
    .find((space) => Math.abs(space.boundingBox().min[2] - HOOD_TOP) < 0.01 && space.volume() > 0);
  assert.ok(inside.volume() > 10 * 3 * 12 ** 3);
  assert.ok(
    Manifold.sphere(6 * Math.sqrt(3))
      .translate(0, 0, (HOOD_TOP + CHAMBER.top) / 2)
      .subtract(inside)
      .isEmpty(),
  );
});

test("PrusaSlicer finds a facet that is missing or turned over", () => {
  const stl = toStl(onBed(prints, "hood"));
  passes(checkMesh("hood", stl));
  const open = Buffer.from(stl.subarray(0, -50));
  open.writeUInt32LE(open.readUInt32LE(80) - 1, 80);
  reports(checkMesh("hood", open), /not watertight/);
  const flipped = Buffer.from(stl);
  stl.copy(flipped, 96, 108, 120);
  stl.copy(flipped, 108, 96, 108);
  reports(checkMesh("hood", flipped), /not watertight/);
});

test("the filament that PrusaSlicer reports for a solid cube is the cube's weight", () => {
  const { grams, minutes } = slice(toStl(Manifold.cube(20)), RECIPES.grid);
  assert.ok(Math.abs(grams / (8 * 1.27) - 1) < 0.05, `${grams} g`);
  assert.ok(minutes > 15 && minutes < 90, `${minutes} minutes`);
});

test("a ledge or a long bridge needs support, and a short bridge does not", () => {
  const block = (x, width, low, high) => Manifold.cube([width, 5, high - low]).translate(x, 0, low);
  const gate = (span) => Manifold.union([block(0, 2, 0, 5), block(2 + span, 2, 0, 5), block(0, 4 + span, 5, 7)]);
  passes(checkOverhangs("gate", gate(12)));
  reports(checkOverhangs("gate", gate(20)), /needs support/);
  reports(checkOverhangs("ledge", block(0, 2, 0, 5).add(block(0, 5, 5, 7))), /needs support/);
  reports(checkOverhangs("hood", prints.hood), /needs support/);
});
