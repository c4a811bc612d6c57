import fc from "fast-check";
import { expect, test } from "vitest";
import { CupViews } from "../../../hub/cups/views.ts";
import { IDLE } from "./wire.ts";

const offer = (number) => ({ ...IDLE, permit: `p${number}` });

function beat(views, session, now) {
  views.hear(session);
  return views.isCurrent(session, now) ? undefined : views.answer(session.link, now);
}

test("a straggler from an earlier connection does not draw the views away from the cup", () => {
  const views = new CupViews();
  const { n } = beat(views, { link: "a", seen: 0 }, IDLE);
  beat(views, { link: "b", seen: 0 }, IDLE);
  beat(views, { link: "a", seen: n }, IDLE);
  expect(views.change(offer(1))).toMatchObject({ link: "b" });
});

test("a hub that restarts behind an outside broker numbers its views above its last life's", () => {
  const views = new CupViews();
  expect(beat(views, { link: "a", seen: 57 }, IDLE).n).toBeGreaterThan(60);
});

test("however messages are lost, doubled and reordered, a cup never steps back and soon shows the present", () => {
  const step = fc.record({
    what: fc.constantFrom("beat", "change", "reconnect", "up", "up", "down", "down"),
    pick: fc.nat(),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 200, size: "max" }), (steps) => {
      const views = new CupViews();
      const [ups, downs] = [[], []];
      let [present, shown, links] = [0, -1, 0];
      let session = { link: "0", seen: 0 };
      const hubHears = (message) => beat(views, message, offer(present));
      function cupHears(view) {
        if (view?.link !== session.link || view.n <= session.seen) return;
        session = { ...session, seen: view.n };
        expect(Number(view.permit.slice(1))).toBeGreaterThanOrEqual(shown);
        shown = Number(view.permit.slice(1));
      }
      // Nothing leaves the two lists, so any message may arrive never, or at any time, and again.
      for (const { what, pick } of steps) {
        if (what === "beat") ups.push(session);
        if (what === "change") downs.push(views.change(offer(++present)));
        if (what === "reconnect") session = { link: String(++links), seen: 0 };
        if (what === "up" && ups.length) downs.push(hubHears(ups[pick % ups.length]));
        if (what === "down") cupHears(downs[pick % downs.length]);
      }
      cupHears(hubHears(session));
      expect(shown).toBe(present);
      cupHears(hubHears(session));
      expect(hubHears(session)).toBeUndefined();
      cupHears(views.change(offer(++present)));
      expect(shown).toBe(present);
    }),
    { numRuns: 500 },
  );
});
