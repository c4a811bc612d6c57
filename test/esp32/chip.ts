// A cup on the emulated ESP32: the sandbox's own board and sensor, soldered to the chip's pins, its I2C bus and its ADC.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Board, BUTTONS } from "../../hub/sim/sandbox/board.ts";
import { LIS3DH_ADDRESS, Lis3dh } from "../../hub/sim/sandbox/lis3dh.ts";
import { readWiring } from "../../hub/sim/sandbox/wiring.ts";
import { openTerminal } from "../../shared/flash/terminal.ts";
import { NETWORKS, SLOW, SSID, startEmulator } from "./emulator.ts";

/** A chip that is booting hears only the end of the flasher's question. The console quotes that, and it is asked again. */
const isCutQuestion = ([where = "", quoted = ""]: string[]) =>
  where.startsWith("at REPL (:1:") && /eval\(c\)|stringify\(c\)|'answer\d|c\.length|knobel\.id/.test(quoted);

const STORAGE_AT = 0x320000;
/** The first block of the eFuses has the ADC's calibration in its fifth word. The emulator wants a whole sector. */
const FUSES = { bytes: 512, calibration: 16 };
/** Ten bits a byte, for a step of 2 ms. */
const BAUD_PER_STEP_BYTE = 5000;
/** The GPIO of each channel of ADC1. */
const ADC_PINS = [36, 37, 38, 39, 32, 33, 34, 35];
const ADC_STEPS = 4096;

/** Espruino's flash image with these files in Storage: each is its size, 28 bytes of name, and whole words of data. */
export function imageWith(files = []) {
  const image = readFileSync(process.env.ESPRUINO_IMAGE);
  let at = STORAGE_AT;
  for (const { name, bytes } of files) {
    image.writeUInt32LE(bytes.length, at);
    image.write(name.padEnd(28, "\0") + bytes, at + 4, "latin1");
    at += 32 + 4 * Math.ceil(bytes.length / 4);
  }
  return image;
}

/** With `boot: "loader"` it starts as with GPIO 0 held low. */
export function startChip({
  image = imageWith(),
  referenceMv = 1100,
  shift = SLOW,
  boot = "flash",
  hotspot = false,
} = {}) {
  const wiring = readWiring();
  const { pins } = wiring;
  const board = Object.assign(new Board(wiring), { referenceMv });
  const folder = mkdtempSync(join(tmpdir(), "knobel-esp32-"));
  const [flashFile, fuseFile] = [join(folder, "flash"), join(folder, "fuses")];
  const fuses = Buffer.alloc(FUSES.bytes);
  fuses.writeUInt32LE(board.calibration(), FUSES.calibration);
  writeFileSync(fuseFile, fuses);
  writeFileSync(flashFile, image);
  const sensor = new Lis3dh(() => emulator.nowMs);
  const listeners = new Set();
  const levels = new Map();
  const inputs = new Map();
  let [clocked, written, words] = [[], [], []];
  let [toChip, fromChip, line] = ["", "", ""];

  function drive(pin, level) {
    if (pin === pins.ledClock && level && !levels.get(pin) && clocked.push(levels.get(pins.ledData) ?? 0) === 8)
      board.shift(pin, pins.ledData, Number.parseInt(clocked.splice(0).join(""), 2));
    if (pin === pins.ledLatch) clocked = [];
    if (pin === pins.motor) sensor.rattle(level > 0);
    levels.set(pin, level);
    board.drive(pin, level);
  }

  function setInput(kind, number, value) {
    if (inputs.get(kind + number) !== value) emulator.order(kind, number, value);
    inputs.set(kind + number, value);
  }

  function print(byte) {
    const character = String.fromCharCode(byte);
    fromChip += character;
    line += character;
    if (character !== "\n") return;
    if (line.includes("rst:0x")) chip.boots++;
    chip.lines.push(line.trim());
    line = "";
  }

  function step() {
    for (const button of BUTTONS) setInput("pin", pins[button], board.isHigh(pins[button]));
    setInput("adc", ADC_PINS.indexOf(pins.battery), Math.round(ADC_STEPS * board.analog(pins.battery)));
    const sent = toChip.slice(0, chip.baud / BAUD_PER_STEP_BYTE);
    for (const character of sent) emulator.order("serial", character.charCodeAt(0));
    toChip = toChip.slice(sent.length);
    if (fromChip) for (const listener of listeners) listener(fromChip);
    fromChip = "";
  }

  const hear = {
    step,
    pin: drive,
    serial: print,
    address: (address) => address === LIS3DH_ADDRESS,
    write: (byte) => written.push(byte),
    stop: () => written.length > 0 && sensor.write(written.splice(0)),
    read: () => sensor.read(1)[0],
    word: (word) => words.push(word),
    running: (address, polled) => chip.onRunning(address, polled > 0),
  };
  const emulator = startEmulator({ folder, flashFile, fuseFile, shift, boot, hotspot, hear });
  const cable = {
    write: (text) => (toChip += text),
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const terminal = openTerminal(cable);
  const explained = (waiting) =>
    waiting.catch((error) => {
      throw new Error(`${error.message}\nThe chip last printed:\n${chip.lines.slice(-15).join("\n")}`);
    });

  const chip = {
    board,
    cable,
    baud: 115_200,
    /** What its flash holds now. */
    flash: () => readFileSync(flashFile),
    boots: 0,
    /** All that it has printed. */
    lines: [],
    /** Told every 0.1 ms in which the interpreter runs code, once `watchInterpreter` has begun. */
    onRunning(_address, _polled) {},
    nowMs: () => emulator.nowMs,
    order: emulator.order,
    until: (condition, withinMs) => explained(emulator.until(condition, withinMs)),
    pass: (ms) => explained(emulator.pass(ms)),
    ask: (code) => explained(terminal.ask(code, 20_000)),
    lamps: () => board.lamps(),
    /** Each with the lines around it. */
    complaints: () =>
      chip.lines.flatMap((text, at) =>
        /Uncaught|Guru|abort|MEMORY|Interrupted|WDT|watchdog/.test(text) && !isCutQuestion(chip.lines.slice(at + 1))
          ? [chip.lines.slice(at - 6, at + 12)]
          : [],
      ),
    setWifi: (up, ssid = SSID) => emulator.order("wifi", NETWORKS.indexOf(ssid), up),
    /** Resolves when the gesture is over. */
    move(gesture) {
      sensor.move(gesture);
      return chip.pass(gesture.ms);
    },
    async press(button, ms = 200) {
      board.setButton(button, true);
      await chip.pass(ms);
      board.setButton(button, false);
    },
    /** The words of memory from one address up to another. */
    async peek(from, to) {
      words = [];
      emulator.order("peek", from, to);
      await chip.until(() => 4 * words.length === to - from);
      return words;
    },
    async stop() {
      await emulator.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return chip;
}
