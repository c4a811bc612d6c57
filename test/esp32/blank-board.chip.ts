import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { espruinoFrom } from "../../hub/flash/espruino-source.ts";
import { keepEspruino } from "../../hub/flash/espruino-store.ts";
import { BUTTONS } from "../../hub/sim/virtual-cup.ts";
import { referee } from "../../shared/record/referee.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { noteSigns, signsOf } from "../hub/web/display-table.ts";
import { sealed, segmentsOf } from "../shared/flash/esp-files.ts";
import { openPage } from "../support/browser.ts";
import { scratch } from "../support/folders.ts";
import { post } from "../support/hub.ts";
import { KNOBEL } from "../support/knobel.ts";
import { plugIn } from "../support/web-serial.ts";
import { imageWith } from "./chip.ts";
import { HUB_IP, SECOND_SSID, SSID } from "./emulator.ts";
import { sitDown } from "./player.ts";
import { chipHub, FLASH_FLAGS, serve, testChip } from "./rig.ts";

const PARTS = {
  "bootloader.bin": [0x1000, 0x8000],
  "partitions_espruino.bin": [0x8000, 0x8c00],
  "espruino_esp32.bin": [0x10000, 0x190000],
};
const CHIP_SETTINGS = [0x9000, 0x10000];
/** A round decides each half. game.chip.ts plays a longer game. */
const SHORT = { ...PRESETS.dementia, chips: 1, finalChips: 1 };

/** Espruino's three files, cut out of the flash image. */
function espruinoFolder(change = (bytes) => bytes) {
  const folder = join(scratch(), "espruino");
  mkdirSync(folder);
  for (const [name, range] of Object.entries(PARTS))
    writeFileSync(join(folder, name), change(imageWith().subarray(...range)));
  return folder;
}

/** The page takes no older Espruino than the cup asks for. */
function posingAsRelease(bytes) {
  const text = bytes.toString("latin1");
  const [, version] = /Espruino (2v\d\d)/.exec(text) ?? [];
  if (!version) return bytes;
  const changed = Buffer.from(text.replaceAll(version, "2v29"), "latin1");
  return sealed(segmentsOf(changed));
}

/** A board that can be reset. Starting from its flash, it has Bluetooth off, which the emulator lacks. */
function boardWith(image) {
  const listeners = new Set();
  let booted = "";
  const board = {
    chip: undefined,
    cable: {
      write: (text) => board.chip?.cable.write(text),
      listen(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    },
    flash: () => board.chip?.flash() ?? image,
    reset(boot) {
      // The emulator takes longer to start than esptool-js waits before its next reset.
      if (boot === "loader" && booted === boot) return;
      booted = boot;
      const flash = Buffer.from(board.flash());
      if (boot === "flash") imageWith().copy(flash, CHIP_SETTINGS[0], ...CHIP_SETTINGS);
      void board.chip?.stop();
      board.chip = testChip({ image: flash, boot });
      board.chip.cable.listen((text) => {
        for (const listener of listeners) listener(text);
      });
    },
  };
  return board;
}

function expectEspruinoIn(flash) {
  for (const [name, range] of Object.entries(PARTS))
    expect(flash.subarray(...range).equals(imageWith().subarray(...range)), name).toBe(true);
}

/** Through the ROM's loader, on a board full of other bytes. */
async function setUpByCable(hub) {
  const board = boardWith(randomBytes(imageWith().length));
  board.reset("loader");
  board.chip.baud = 460_800;
  const place = ["--port", await serve(board.cable), "--data", hub.data, "--wait", "120"];
  const command = spawn(process.execPath, [KNOBEL, "flash", "--espruino", espruinoFolder(), ...place, ...FLASH_FLAGS]);
  onTestFinished(() => void command.kill());
  const ended = once(command, "close");
  let said = "";
  for (const stream of [command.stdout, command.stderr]) stream.on("data", (text) => (said += text));

  await expect.poll(() => said, { timeout: 600_000 }).toMatch(/switch it off and on|knobel: /);
  expect(said).toContain("written and verified");
  expectEspruinoIn(board.flash());
  expect(
    board
      .flash()
      .subarray(...CHIP_SETTINGS)
      .every((byte) => byte === 0xff),
  ).toBe(true);
  board.reset("flash");
  expect([(await ended)[0], said]).toEqual([0, expect.stringContaining("The cup is connected to the hub.")]);
  return board.chip;
}

test("a blank chip is set up, plays a game, is taught a second Wi-Fi, loses the first and plays on", async () => {
  const hub = await chipHub({ rules: SHORT });
  const chip = await setUpByCable(hub);
  const { boots } = chip;
  chip.cable.write = () => expect.unreachable("The cable is out.");
  const atHub = () => hub.link.statuses()[0];
  const { table, log, playUntil } = sitDown(hub, chip, atHub().id);
  const display = await openPage(hub.url, { screen: "tablet", reducedMotion: "reduce" });
  await display.locator(".stage").waitFor();
  await noteSigns(display);
  await playUntil(() => table.view.lostGames.length > 0);
  await expect.poll(signsOf(display)).toContain(`${table.view.lostGames[0]} loses the game`);

  hub.registry.teachWifi({ ssid: SECOND_SSID, password: "" });
  await chip.until(() => atHub().settings === "current");
  chip.setWifi(false);
  const lostMs = chip.nowMs();
  await chip.until(() => chip.lines.some((line) => line.includes(`connected with ${SECOND_SSID}`)));
  const backMs = await chip.until(() => atHub().online);
  console.info(`Back at the hub ${Math.round(backMs - lostMs)} ms after the first Wi-Fi went.`);
  await chip.pass(2500);
  const thrown = log.throws.length;
  await playUntil(() => log.throws.length >= thrown + 3);

  expect([chip.boots, atHub().restarts]).toEqual([boots, 0]);
  const { id } = await post(hub, "/api/evening/close");
  const record = await (await fetch(`${hub.url}/api/evenings/${id}/record`)).text();
  const { ok, proof } = referee(record);
  // Closing the evening voids the last throw, which is still covered.
  expect([ok, proof.unproved, proof.proved + proof.voided]).toEqual([true, 0, log.throws.length]);
});

test("the page takes a blank board through its loader, its set-up and its self-test to its owner's seat", async () => {
  const [hub, board] = [await chipHub(), boardWith(Buffer.alloc(imageWith().length, 0xff))];
  keepEspruino(hub.data, await espruinoFrom(espruinoFolder(posingAsRelease)));
  let inReset = false;
  const lines = {
    open(baud) {
      if (board.chip) board.chip.baud = baud;
    },
    // On the board, RTS alone holds the chip in reset, and DTR alone pulls GPIO 0 low.
    setSignals({ dtr, rts }) {
      if (inReset && !rts) board.reset(dtr ? "loader" : "flash");
      inReset = rts && !dtr;
    },
  };
  const page = await openPage(`${hub.url}/add-cup#host=${hub.secret}`, {
    prepare: (page) => plugIn(page, board.cable, lines),
  });
  const click = (name) => page.getByRole("button", { name }).click();
  async function reach(text) {
    const first = page.locator(".trouble").or(page.getByText(text)).first();
    expect(await first.textContent({ timeout: 600_000 })).toContain(text);
  }
  await click("Connect the cup");
  await click("Prepare a new cup");
  await reach("Wi-Fi name");
  await page.getByLabel("Wi-Fi name").fill(SSID);
  await page.getByLabel("Belongs to").selectOption("someone else …");
  await page.getByLabel("The owner's name").fill("Anna");
  await page.getByText("For makers").click();
  await page.getByLabel("Fixed address of the laptop").fill(HUB_IP);
  await click("Set it up");
  await reach("The cup is connected to the hub.");
  await click("Start the test");
  for (const [at, button] of BUTTONS.entries()) {
    await page.locator(`.self-test li:nth-child(${5 + at}).running`).waitFor({ timeout: 600_000 });
    await board.chip.pass(200);
    await board.chip.press(button);
  }
  await reach("“Becher 1” is ready");
  expect([hub.lobby.view.people[0].name, hub.registry.wifis().taught]).toEqual([
    "Anna",
    [{ ssid: SSID, password: "" }],
  ]);
  await click("Another cup");
  await click("Connect the cup");
  await reach("This is “Becher 1”.");
});
