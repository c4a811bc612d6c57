import { expect, test } from "vitest";
import { referee } from "../../shared/record/referee.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { noteSigns, signsOf } from "../hub/web/display-table.ts";
import { openPage } from "../support/browser.ts";
import { post } from "../support/hub.ts";
import { knobel } from "../support/knobel.ts";
import { sitDown } from "./player.ts";
import { chipHub, FLASH_FLAGS, onlineCup, serve, statusOf, testChip } from "./rig.ts";
import { SHAKES_ARE_RECORDED } from "./throws.ts";

/** The emulator takes about as long as the table would. */
const SHORT = { ...PRESETS.dementia, chips: 3, finalChips: 3 };

test("knobel flash makes a cup that reaches the hub, reads its battery, and shows a throw", async () => {
  const hub = await chipHub();
  const chip = testChip({ referenceMv: 1170 });
  await chip.until(() => chip.lines.some((line) => line.includes("espruino.com")));
  const place = ["--port", await serve(chip.cable), "--data", hub.data];
  const { stdout, stderr } = await knobel("flash", ...place, ...FLASH_FLAGS, "--wait", "120");
  expect(stdout, stderr).toMatch(/is paired and runs firmware .*\nThe cup is connected to the hub\.\n$/);
  expect(Math.abs((await statusOf(chip)).batteryMv - chip.board.batteryMv)).toBeLessThan(15);
  const { log, playUntil } = sitDown(hub, chip, hub.registry.list()[0].id);
  await playUntil(() => log.looks.length > 0);
});

test.skipIf(!SHAKES_ARE_RECORDED)("a whole game goes from recorded shakes to the display", async () => {
  const hub = await chipHub({ rules: SHORT });
  const { chip, cupId } = await onlineCup(hub);
  const { table, log, playUntil } = sitDown(hub, chip, cupId);
  const display = await openPage(hub.url, { screen: "tablet", reducedMotion: "reduce" });
  await display.locator(".stage").waitFor();
  await noteSigns(display);
  await playUntil(() => table.view.lostGames.length > 0);

  await expect.poll(signsOf(display)).toContain(`${table.view.lostGames[0]} loses the game`);
  expect([log.looks.length > 0, chip.boots]).toEqual([true, 1]);
  const { id } = await post(hub, "/api/evening/close");
  const record = await (await fetch(`${hub.url}/api/evenings/${id}/record`)).text();
  expect(referee(record)).toMatchObject({ ok: true, proof: { proved: log.throws.length, unproved: 0, voided: 0 } });
});
