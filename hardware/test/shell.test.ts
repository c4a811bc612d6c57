import assert from "node:assert/strict";
import { test } from "node:test";
import { checkCollisions, checkOpenings } from "../checks/fit.ts";
import { checkOverhangs, checkWatertight } from "../checks/printing.ts";
import { PARTS } from "../circuit/netlist.ts";
import { disc, Manifold, prism } from "../geometry.ts";
import { BUTTONS } from "../layout.ts";
import { DRAINS } from "../shell/base.ts";
import { cell } from "../shell/contents.ts";
import { BASE_TOP, RIM } from "../shell/dimensions.ts";
import { face } from "../shell/face.ts";
import { makePrints } from "../shell/prints.ts";
import { STL_FACET, toStl } from "../shell/stl.ts";
import { changed, passes, reports } from "./faults.ts";

const prints = makePrints();

test("everything fits, and every button, LED and socket has its opening", () => {
  passes([...checkCollisions(PARTS, prints), ...checkOpenings(PARTS, prints)]);
});

test("a part that collides with the shell is found", () => {
  reports(checkCollisions(changed("C5", { at: [22, 27.5] }), prints), /C5 collides with the body/);
  reports(checkCollisions(changed("R4", { side: "top" }), prints), /R4 collides with the face/);
  reports(
    checkCollisions(PARTS, { ...prints, base: prints.base.translate(0, 0, 1) }),
    /the cell collides with the base/,
  );
});

test("two parts in one place are found", () => {
  reports(checkCollisions(changed("C5", { at: [0, -2] }), prints), /U2 collides with C5/);
});

test("a board that would fit but cannot get there is found", () => {
  const lip = prism(disc([0, 0], 78).subtract(disc([0, 0], 70)), RIM - 1, RIM);
  reports(checkCollisions(PARTS, { ...prints, body: prints.body.add(lip) }), /the board cannot be lowered/);
});

test("a button without its hole or its cap is found", () => {
  assert.deepEqual(checkOpenings(PARTS, { ...prints, face: face(BUTTONS.slice(1)) }), ["SW1 has no hole in the face."]);
  reports(checkOpenings(changed("SW4", { at: [2, 25.3] }), prints), /SW4 has no hole/);
  reports(checkOpenings(PARTS, { ...prints, caps: prints.caps.translate(0, 0, 1) }), /SW2 has no cap/);
});

test("an LED without its window is found", () => {
  reports(checkOpenings(changed("D24", { at: [0, 3] }), prints), /D24 has no window/);
});

test("a port beside the USB socket is found", () => {
  reports(checkOpenings(PARTS, { ...prints, body: prints.body.rotate(0, 0, 4) }), /USB plug cannot reach/);
});

test("every print is watertight and needs no support", () => {
  for (const [name, solid] of Object.entries(prints))
    passes([...checkWatertight(name, toStl(solid)), ...checkOverhangs(name, solid)]);
});

test("a mesh with a facet missing or turned over is not watertight", () => {
  const stl = toStl(prints.base);
  reports(checkWatertight("base", stl.subarray(0, -STL_FACET)), /not watertight: 3 of/);
  const flipped = Buffer.from(stl);
  stl.copy(flipped, 96, 108, 120);
  stl.copy(flipped, 108, 96, 108);
  reports(checkWatertight("base", flipped), /not watertight/);
});

test("a ledge or a long bridge needs support, and a short bridge does not", () => {
  const block = (x, width, low, high) => Manifold.cube([width, 5, high - low]).translate(x, 0, low);
  const gate = (span) => Manifold.union([block(0, 2, 0, 5), block(2 + span, 2, 0, 5), block(0, 4 + span, 5, 7)]);
  passes(checkOverhangs("gate", gate(12)));
  reports(checkOverhangs("gate", gate(20)), /needs support/);
  reports(checkOverhangs("ledge", block(0, 2, 0, 5).add(block(0, 5, 5, 7))), /needs support/);
  reports(checkOverhangs("body", prints.body.rotate(180, 0, 0)), /needs support/);
});

test("a cup that lands on its face lands on its rim", () => {
  assert.ok(prints.caps.boundingBox().max[2] <= prints.body.boundingBox().max[2] - 1);
});

test("the caps cannot fall out", () => {
  assert.ok(prints.caps.translate(0, 0, 1).intersect(prints.face).volume() > 1);
});

test("the drains lead down to the table, and the cell stands above them", () => {
  const floor = Manifold.union([prints.base, prints.foot, prints.body]);
  for (const at of DRAINS)
    assert.ok(
      prism(disc(at, 4), 0, BASE_TOP + 2)
        .intersect(floor)
        .isEmpty(),
    );
  assert.ok(cell().solid.boundingBox().min[2] >= BASE_TOP + 2);
});
