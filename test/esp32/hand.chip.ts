import { expect, test } from "vitest";
import { readFirmware } from "../../hub/runtime/built-firmware.ts";
import { REPORT_PREFIX } from "../../shared/cup/console.ts";
import { SETTINGS_FILE } from "../../shared/cup/settings.ts";
import { COVERED, startTable } from "../firmware/rig.ts";
import { imageWith } from "./chip.ts";
import { HUB_IP, SSID } from "./emulator.ts";
import { testChip } from "./rig.ts";

test("a palm shows no covered throw, a Stand hard on the heels of a look counts, and the self-test has figures", async () => {
  const { hub, paired } = await startTable({ link: { host: "0.0.0.0" }, offer: COVERED });
  const settings = { name: SETTINGS_FILE, bytes: JSON.stringify({ ...paired, ssid: btoa(SSID), probeIp: HUB_IP }) };
  const chip = testChip({ image: imageWith([settings, ...readFirmware().files]) });
  const kinds = () => hub.table.actions.map(({ t }) => t);
  await chip.until(() => hub.link.statuses()[0].online);
  await chip.pass(1000);

  const first = chip.press("hold2", 400);
  await chip.pass(16);
  await Promise.all([first, chip.press("stand", 400)]);
  await chip.pass(400);
  expect(kinds()).toEqual([]);

  chip.board.setButton("hold1", true);
  await chip.until(() => kinds().length > 0, 1000);
  chip.board.setButton("hold1", false);
  // With no tick between two buttons, a palm has rolled from one to the other.
  await chip.pass(50);
  await chip.press("stand", 200);
  await chip.pass(400);
  expect(kinds()).toEqual(["lift", "stand"]);

  const reports = () =>
    chip.lines.flatMap((line) =>
      line
        .split(REPORT_PREFIX)
        .slice(1)
        .map((json) => JSON.parse(json)),
    );
  await chip.ask("knobel.selfTest()");
  for (const button of ["hold1", "hold2", "hold3", "stand"]) {
    await chip.until(() => reports().at(-1)?.part === button);
    await chip.pass(200);
    await chip.press(button);
  }
  await chip.until(() => reports().at(-1).t === "tested", 1000);
  expect(reports().at(-1)).toMatchObject({
    ok: true,
    worstTickMs: expect.toSatisfy((ms) => ms > 5),
    freeVariables: expect.toSatisfy((free) => free > 1000),
  });
});
