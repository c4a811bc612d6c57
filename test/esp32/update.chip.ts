import { expect, test } from "vitest";
import { readFirmware } from "../../hub/runtime/built-firmware.ts";
import { otherBuild } from "../firmware/rig.ts";
import { startLink } from "../hub/cups/wire.ts";
import { knobel } from "../support/knobel.ts";
import { pairedFiles } from "./bed.ts";
import { imageWith } from "./chip.ts";
import { sitDown } from "./player.ts";
import { chipHub, onlineCup, releasedFirmware, serve, testChip } from "./rig.ts";

const UPDATE_MS = 180_000;
const NEXT = "99.0.0-0123abcd";

const goodSlot = (chip) => chip.ask("require('Storage').readJSON('knobel.slots').good");

/** The hub's link alone, which has this build and offers it once. */
async function offering(firmware) {
  let offers = true;
  const hub = await startLink({ host: "0.0.0.0", firmware, mayUpdate: () => offers });
  const cup = await onlineCup(hub);
  await cup.chip.until(() => cup.chip.boots === 2, UPDATE_MS);
  offers = false;
  return cup;
}

test("a cup takes an update over the air, and keeps it through a restart", async () => {
  const { chip, atHub } = await offering(otherBuild(NEXT));
  await chip.until(() => atHub().firmware === NEXT);
  await expect.poll(() => goodSlot(chip)).toBe("a.");
  await chip.ask("setTimeout('ESP32.reboot()',100)");
  await chip.until(() => chip.boots === 3);
  await chip.pass(8000);
  expect(await chip.ask("knobel.id")).toBe(NEXT);
});

test("an update that hangs is ended by the chip's watchdog, and the cup comes back with its old build", async () => {
  const { chip, atHub } = await offering(otherBuild(NEXT, () => "for(;;);"));
  await chip.until(() => chip.boots === 3, UPDATE_MS);
  expect(chip.lines.splice(0).join("\n")).toMatch(/watchdog/i);
  await chip.until(() => atHub().online);
  expect([atHub().firmware, await goodSlot(chip)]).toEqual([readFirmware().id, ""]);
});

test("a cup with the first release is named by the hub, and plays once it is flashed, with its pairing and settings", async () => {
  const hub = await chipHub();
  const { cupId, files } = pairedFiles(hub, releasedFirmware(), { brightness: 60 });
  const atHub = () => hub.link.statuses()[0];
  const chip = testChip({ image: imageWith(files) });
  await chip.until(() => atHub().protocol === "older");

  const place = ["--port", await serve(chip.cable), "--data", hub.data];
  const { stdout, stderr } = await knobel("flash", ...place, "--allow-old-espruino", "--wait", "120");
  expect(hub.link.statuses(), stdout + stderr).toMatchObject([{ id: cupId, online: true, protocol: "ok" }]);
  const { log, playUntil } = sitDown(hub, chip, cupId);
  await chip.pass(1500);
  await playUntil(() => log.looks.length > 0);
  expect(chip.lamps().brightness).toBe(0.6);
});
