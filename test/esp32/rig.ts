// Chips, hubs and cables that last as long as the running test.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { readFirmware } from "../../hub/runtime/built-firmware.ts";
import { REPORT_PREFIX } from "../../shared/cup/console.ts";
import { scratch } from "../support/folders.ts";
import { testHub } from "../support/hub.ts";
import { HUB_OPTIONS, pairedFiles } from "./bed.ts";
import { imageWith, startChip } from "./chip.ts";
import { HUB_IP, SSID } from "./emulator.ts";

const RELEASE = "f184bbb";
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** For `knobel flash`. The only ESP32 binary that the emulator has is older than the cup asks for. */
export const FLASH_FLAGS = ["--ssid", SSID, "--password", "", "--hub-address", HUB_IP, "--allow-old-espruino"];

/** Pages and commands reach it on 127.0.0.1, and the cup on the loopback's other address. */
export const chipHub = (options = {}) => testHub({ ...HUB_OPTIONS, host: "0.0.0.0", ...options });

/** It must end the test without a complaint. */
export function testChip(options) {
  const chip = startChip(options);
  onTestFinished(async () => {
    await chip.stop();
    expect(chip.complaints()).toEqual([]);
  });
  return chip;
}

/** A chip that starts as a paired cup, once the hub has seen it. */
export async function onlineCup(hub, { firmware = readFirmware(), settings = {}, ...options } = {}) {
  const { cupId, files } = pairedFiles(hub, firmware, settings);
  const chip = testChip({ image: imageWith(files), ...options });
  const atHub = () => hub.link.statuses().find(({ id }) => id === cupId);
  await chip.until(() => atHub().online);
  return { chip, cupId, atHub };
}

export async function statusOf(chip) {
  await chip.ask("knobel.status()");
  return JSON.parse(chip.lines.findLast((line) => line.includes(REPORT_PREFIX)).split(REPORT_PREFIX)[1]);
}

/** The cable as a port on loopback, for `knobel flash --port`. */
export async function serve(cable) {
  const server = createServer({ noDelay: true }, (socket) => {
    const leave = cable.listen((text) => socket.write(text, "latin1"));
    socket.setEncoding("latin1").on("data", cable.write);
    socket.on("error", () => {}).on("close", leave);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `tcp://127.0.0.1:${server.address().port}`;
}

/** Built from the repository's history, by the release's own build. */
export function releasedFirmware() {
  const folder = scratch();
  const paths = ["firmware", "shared", "package.json", "tsconfig.base.json"];
  const archive = execFileSync("git", ["archive", RELEASE, ...paths], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x"], { cwd: folder, input: archive });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const build = 'await (await import("./firmware/build/build.ts")).buildFirmware("built")';
  execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", build], { cwd: folder });
  return readFirmware(join(folder, "built"));
}
