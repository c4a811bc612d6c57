import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkCopper } from "../checks/copper.ts";
import { gerbers } from "../circuit/gerbers.ts";
import { MOUNTING_HOLES, PARTS } from "../circuit/netlist.ts";
import { padsOf } from "../circuit/part.ts";
import { route } from "../circuit/route.ts";
import { BOARD, circlePoints } from "../layout.ts";
import { changed, passes, reports, rewired } from "./faults.ts";
import { drawn, pixelAt, readBack, SIZE, withoutGerbv } from "./gerbv.ts";

const routed = route(PARTS);
const padAt = (ref, name) => PARTS.flatMap(padsOf).find((pad) => pad.part.ref === ref && pad.name === name).at;
const withTrack = (side, width, from, to) => ({ ...routed, tracks: [...routed.tracks, { side, width, from, to }] });
const withVia = (at, drill, diameter) => ({ ...routed, vias: [...routed.vias, { at, drill, diameter }] });

test("the board routes without a fault", () => passes(checkCopper(PARTS, routed)));

test("a net that cannot be routed is refused", () => {
  const lamp = PARTS.filter(({ ref }) => ["R41", "D41"].includes(ref));
  passes(checkCopper(lamp, route(lamp)));
  const offTheBoard = changed("R41", { at: [30, 30] }, lamp);
  reports(checkCopper(offTheBoard, route(offTheBoard)), /no way for anode41/);
});

test("a missing track or via is an open circuit", () => {
  const latch = routed.tracks.filter(({ net }) => net !== "ledLatch");
  reports(checkCopper(PARTS, { ...routed, tracks: latch }), /U1.RCLK is cut off from A1/);
  reports(checkCopper(PARTS, { ...routed, vias: routed.vias.slice(1) }), /is cut off from/);
});

test("copper that was routed for another netlist is refused", () => {
  reports(checkCopper(rewired("A2", { SDA: "sensorClock", SCL: "sensorData" }), routed), /A2.SDA is shorted to/);
});

test("a track between two nets is a short", () => {
  reports(checkCopper(PARTS, withTrack("bottom", 0.25, padAt("C5", "1"), padAt("C5", "2"))), /is shorted to/);
});

test("a module that is turned round does not meet its tracks", () => {
  reports(checkCopper(changed("A2", { rotation: 270 }), routed), /A2\.\w+ is (shorted|cut off)/);
});

test("what a cheap fabricator cannot make is found", () => {
  const [x, y] = padAt("A2", "CS");
  reports(checkCopper(PARTS, withTrack("top", 0.25, [x, y + 1.07], [x + 0.2, y + 1.07])), /A gap on the top/);
  reports(checkCopper(PARTS, withTrack("top", 0.15, [x, y], [x, y + 1.2])), /only 0.15 mm wide/);
  reports(checkCopper(PARTS, withVia([14, 30], 0.2, 0.6)), /too small/);
  reports(checkCopper(PARTS, withVia([14, 30], 0.4, 0.6)), /too small/);
  reports(checkCopper(PARTS, withVia([x, y + 0.9], 0.4, 0.8)), /too near another/);
  reports(checkCopper(PARTS, withVia(padAt("D41", "A"), 0.4, 0.8)), /drain the solder/);
});

test("copper at the edge or under a screw is found", () => {
  reports(checkCopper(PARTS, withTrack("top", 0.25, [0, 36], [0, 36.8])), /at the edge or under a screw/);
  const [x, y] = MOUNTING_HOLES[0].at;
  reports(checkCopper(PARTS, withTrack("top", 0.25, [x - 3, y], [x - 2.5, y])), /at the edge or under a screw/);
});

describe("the Gerber files, as gerbv reads them", { skip: withoutGerbv }, () => {
  const files = gerbers(PARTS, routed);
  const pads = PARTS.flatMap(padsOf);

  test("join every pad to its net and to no other", () => passes(readBack(files)));

  test("do not when the vias are left undrilled", () => {
    const undrilled = gerbers(PARTS, { ...routed, vias: [] });
    reports(readBack({ ...files, "PTH.drl": undrilled["PTH.drl"] }), /is cut off from/);
  });

  for (const [side, layer] of Object.entries({ top: "F", bottom: "B" })) {
    test(`leave the ${side}'s pads bare and free of print, and cover its vias`, () => {
      const [bare, print] = [drawn(files, `${layer}_Mask.gbr`), drawn(files, `${layer}_SilkScreen.gbr`)];
      const covered = pads.filter(({ at, drill, part }) => (drill || part.side === side) && !bare[pixelAt(at)]);
      assert.deepEqual(
        covered.map(({ part, name }) => `${part.ref}.${name}`),
        [],
      );
      assert.deepEqual(
        routed.vias.filter(({ at }) => bare[pixelAt(at)]),
        [],
      );
      assert.ok(print.includes(1));
      assert.equal(
        print.findIndex((ink, pixel) => ink && bare[pixel]),
        -1,
      );
    });
  }

  test("drill every leg and screw hole to its size", () => {
    const legs = pads.filter(({ drill }) => drill).map(({ at, drill }) => ({ at, diameter: drill }));
    for (const [name, holes] of Object.entries({ "PTH.drl": legs, "NPTH.drl": MOUNTING_HOLES })) {
      const drilled = drawn(files, name);
      for (const { at, diameter } of holes) {
        const edge = [-0.08, 0.08].map((beyond) => drilled[pixelAt([at[0] + diameter / 2 + beyond, at[1]])]);
        assert.deepEqual(edge, [1, 0], `${name} at ${at}`);
      }
    }
  });

  test("cut the board round", () => {
    const outline = drawn(files, "Edge_Cuts.gbr");
    const isNear = (pixel) => [0, 1, -1, SIZE, -SIZE].some((step) => outline[pixel + step]);
    assert.ok(circlePoints(BOARD.radius, 24).map(pixelAt).every(isNear));
  });
});
