import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PARTS } from "../circuit/netlist.ts";
import { checkBoard } from "../kicad/pcbnew.ts";
import { distance, turned } from "../layout.ts";
import { DOCS } from "../manual.ts";
import { billOfMaterials, handJoints, placement } from "../order/assembly.ts";
import { costs, shoppingList } from "../order/cost.ts";
import { makePrints } from "../shell/prints.ts";
import { changed } from "./faults.ts";
import { PROJECT, STORED } from "./stored.ts";

const lines = billOfMaterials(PARTS).slice(1);
const rows = placement(PARTS).slice(1);

test("the parts list and the placement file name the same parts, each once, with an order number", () => {
  const refs = lines.flatMap(([, designators]) => designators.split(","));
  assert.deepEqual(refs.sort(), rows.map(([ref]) => ref).sort());
  assert.equal(new Set(refs).size, refs.length);
  const numbers = lines.map(([, , , lcsc]) => lcsc);
  for (const number of numbers) assert.match(number, /^C\d{4,8}$/);
  assert.equal(new Set(numbers).size, numbers.length);
});

test("both begin with the columns that the service looks for, in plain ASCII", () => {
  assert.match(`${STORED["bom.csv"]}`, /^Comment,Designator,Footprint,LCSC Part #,[ -~\n]+$/);
  assert.match(`${STORED["placement.csv"]}`, /^Designator,Val,Package,Mid X,Mid Y,Rotation,Layer\n[ -~\n]+$/);
});

test("only the FireBeetle's pins and the motor are left for the hand, and both are on the shopping list", () => {
  const left = PARTS.filter((part) => !rows.some(([ref]) => ref === part.ref));
  assert.deepEqual(left.map(({ ref }) => ref).sort(), ["A1", "M1"]);
  for (const { component } of left) assert.ok(shoppingList().join().includes(component.partNumber));
  assert.ok(handJoints(PARTS).reduce((sum, [, joints]) => sum + joints, 0) <= 40);
});

/** Where pin 1, or the cathode, lies in the service's own drawing of each package at 0°: [left or right, below or above]. */
const FIRST_PIN = { "SOIC-16": [-1, -1], "SOT-23": [1, -1], "LGA-16": [-1, 1], "SOD-123": [-1, 0], LED0805: [-1, 0] };

test("the service's drawing of each part, turned as the placement file says, has pin 1 on KiCad's pad 1", () => {
  const { pads } = checkBoard(PARTS, PROJECT);
  const signs = (point) => point.map((mm) => (Math.abs(mm) < 0.01 ? 0 : Math.sign(mm)));
  // KiCad has the two sockets as the FireBeetle's pads 1 to 18 and 19 to 32.
  const refOf = ({ ref, number }) => (ref === "A1" ? (number <= 18 ? "J1" : "J2") : ref);
  for (const [ref, , footprint, x, y, degrees] of rows) {
    const own = pads.filter((pad) => refOf(pad) === ref);
    const middle = [0, 1].map(
      (axis) => (Math.min(...own.map(({ at }) => at[axis])) + Math.max(...own.map(({ at }) => at[axis]))) / 2,
    );
    assert.ok(distance(middle, [+x, +y]) < 0.002, ref);
    if (/^[RCJ]\d|^SW/.test(ref)) continue;
    const { at } = own.find(({ number }) => number === "1");
    assert.deepEqual(signs(turned(FIRST_PIN[footprint], +degrees)), signs([at[0] - x, at[1] - y]), ref);
  }
});

test("a small part on the bottom is refused, since only the top has a stencil", () => {
  assert.throws(() => placement(changed("R1", { side: "bottom" })), /R1 is on the bottom/);
});

const prints = makePrints();
const [one, two, eight] = [1, 2, 8].map((cups) => costs(PARTS, prints, cups));

test("one cup pays for the two boards of the smallest order and for whole spools, and eight share both", () => {
  assert.deepEqual([one.boards, one.top, one.bottom, one.spools], [two.boards, two.top, two.bottom, two.spools]);
  assert.ok(costs(PARTS, prints, 30).spools > eight.spools);
  assert.ok(eight.withSpools / 8 < one.withSpools / 2);
});

test("the club's guides give the sums of the cost table, to the nearest ten euros", () => {
  const sums = [one.withService, eight.withSpools, eight.withService].map((euros) => 10 * Math.round(euros / 10));
  for (const page of ["anleitung.md", "guide.md"]) {
    const named = readFileSync(new URL(page, DOCS), "utf8").match(/\d{3}(?= €)/g);
    assert.deepEqual(named.map(Number), sums, page);
  }
});
