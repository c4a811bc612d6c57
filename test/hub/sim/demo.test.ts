import { expect, onTestFinished, test } from "vitest";
import { startDemo } from "../../../hub/sim/demo.ts";
import { restart, testHub } from "../../support/hub.ts";

const steps = (hub) => hub.evenings.current.tableAt(1).view.position.round.turns.map(({ step }) => step);

test("the demonstration lays its own table, and goes on with the same cups after a restart", async () => {
  const hub = await testHub({ seed: "1".repeat(64) });
  const stop = await startDemo(hub);
  onTestFinished(stop);
  await expect.poll(() => steps(hub)).toContain("covered");
  await stop();

  const again = await restart(hub);
  onTestFinished(await startDemo(again));
  await expect.poll(() => again.evenings.current.tableAt(1).view.outcome, { timeout: 120_000 }).not.toBeNull();
  expect(again.registry.list()).toHaveLength(4);
});
