// A cup on the real interpreter: the built files in its Storage, started by its own boot code.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { transformSync } from "esbuild";
import { expect, onTestFinished } from "vitest";
import { readFirmware } from "../../hub/runtime/built-firmware.ts";
import { rest } from "../../hub/sim/gestures.ts";
import { Board, BUTTONS } from "../../hub/sim/sandbox/board.ts";
import { Lis3dh } from "../../hub/sim/sandbox/lis3dh.ts";
import { readWiring } from "../../hub/sim/sandbox/wiring.ts";
import { SETTINGS_FILE } from "../../shared/cup/settings.ts";
import { scratch } from "../support/folders.ts";
import { skipping } from "../support/skipped.ts";

export const ESPRUINO_BIN = process.env.ESPRUINO_BIN && resolve(process.env.ESPRUINO_BIN);
if (!ESPRUINO_BIN) skipping("on Espruino's own interpreter", "build it as docs/firmware.md says, and set ESPRUINO_BIN");

/** For Storage's `.boot0`, which Espruino runs before the cup's boot file. */
export const STAND_IN = transformSync(readFileSync(new URL("board.js", import.meta.url), "utf8"), {
  minifyWhitespace: true,
}).code;

const TICK_MS = 40;
/** As the firmware does it: 400 Hz at ±8 g, a latched interrupt at 1.9 g, and the FIFO streaming. */
const SENSOR_SET_UP = [
  [0xa0, 0x77, 1, 0x40, 0xa0, 0x48],
  [0xb0, 0x2a, 0, 30],
  [0x2e, 0x80],
];

/**
 * How many of an ESP32's 2,500 variables the cup gets; ballast takes the rest. A 64-bit build's variables hold more, so
 * 2,200 of them stand for those 2,500. Lowering CUP_VARIABLES until a test runs out of memory finds the peak.
 */
const ESP32_VARIABLES = Number(process.env.CUP_VARIABLES ?? 2400);
const BALLAST = `;global.ballast = ((memory) => new Uint8Array(memory.blocksize *
  Math.ceil(memory.total - ${ESP32_VARIABLES} * (memory.blocksize > 14 ? 2200 / 2500 : 1))))(process.memory());`;

/** Runs a script to its end, in a folder whose espruino.flash is its Storage, and gives what it printed. */
export function runScript(folder, code) {
  writeFileSync(join(folder, "frames"), "", { flag: "a" });
  writeFileSync(join(folder, "script.js"), code, "latin1");
  return execFileSync(ESPRUINO_BIN, ["script.js"], { cwd: folder, encoding: "latin1", input: "", timeout: 60_000 });
}

/** In pieces, since a whole file need not fit the interpreter's memory. */
export function writeStorage(folder, files) {
  const writes = files.map(({ name, bytes }, at) => {
    writeFileSync(join(folder, `file${at}`), bytes, "latin1");
    return `copy("file${at}", ${JSON.stringify(name)}, ${bytes.length});`;
  });
  const copy = `function copy(path, name, size) {
    var file = E.openFile(path, "r");
    for (var at = 0; at < size; at += 512) require("Storage").write(name, file.read(512), at, size);
    file.close();
  }`;
  runScript(folder, [copy, ...writes].join("\n"));
}

/** One for each tick, as `board.js` reads them. The sensor's model says what is in the FIFO and whether it was struck. */
function framesOf(gesture, buttons = 0) {
  let nowMs = 0;
  const sensor = new Lis3dh(() => nowMs);
  for (const bytes of SENSOR_SET_UP) sensor.write(bytes);
  sensor.move(gesture);
  const read = (register, count) => {
    sensor.write([register]);
    return sensor.read(count);
  };
  return Array.from({ length: Math.ceil(gesture.ms / TICK_MS) }, () => {
    nowMs += TICK_MS;
    // The timer that confirms a press is a real one, so a press takes its real time.
    const head = [buttons, buttons ? 0 : "h".charCodeAt(0), ...read(0x31, 1)];
    return Buffer.concat([Buffer.from(head), read(0xa8, 96)], 128);
  });
}

/** It lasts as long as the running test. */
export function startInterpreter(settings, firmware = readFirmware()) {
  const folder = scratch();
  const wiring = readWiring();
  const board = new Board(wiring);
  const waiting = new Set();
  const lines = [];
  let child: ChildProcess;
  let written = 0;
  let taken = 0;
  let questions = 0;
  let stopped = false;

  function hear(line) {
    const [, what, rest] = /board:(\w+) (.*)/.exec(line) ?? [];
    const numbers = rest?.split(" ").map(Number);
    if (what === "frame") taken = numbers[0];
    else if (what === "pin") board.drive(...numbers);
    else if (what === "spi") for (const byte of numbers) board.shift(wiring.pins.ledClock, wiring.pins.ledData, byte);
    else if (/\w\w/.test(line)) lines.push(line);
    for (const check of waiting) check();
  }

  /** On Linux a reboot ends the process. */
  function boot() {
    written = taken = 0;
    writeFileSync(join(folder, "frames"), "");
    board.release();
    child = spawn(ESPRUINO_BIN, { cwd: folder, stdio: ["pipe", "pipe", "ignore"] });
    child.stdin.on("error", () => {});
    createInterface(child.stdout).on("line", hear);
    child.on("close", () => stopped || boot());
    cup.boots++;
  }

  /** Espruino mentions a refused connection and a want of memory in one piece, although the firmware deals with both. */
  const complaints = () =>
    lines.filter((line) =>
      /Uncaught|Error|ERROR(?!: Connect failed|: Not enough memory for result)|WARNING|MEMORY|Interrupted/.test(line),
    );

  /** Checked whenever the interpreter prints, and every 10 ms for what happens at the hub. */
  function until(condition) {
    return new Promise((done, fail) => {
      const timer = setInterval(check, 10);
      function check() {
        const broken = complaints().length > 0;
        if (!broken && !stopped && !condition()) return;
        clearInterval(timer);
        waiting.delete(check);
        if (broken || stopped) fail(new Error(`The interpreter ended with:\n${lines.slice(-15).join("\n")}`));
        else done();
      }
      waiting.add(check);
      check();
    });
  }

  function feed(frames) {
    appendFileSync(join(folder, "frames"), Buffer.concat(frames));
    written += frames.length;
    return until(() => taken === written);
  }

  const cup = {
    boots: 0,
    lines,
    until,
    lamps: () => board.lamps(),
    /** It takes about a tenth of its time. */
    move: (gesture) => feed(framesOf(gesture)),
    /** Once the cup is steady, and until the press is over. */
    hold(buttons, ticks) {
      const bits = buttons.reduce((sum, button) => sum + (1 << BUTTONS.indexOf(button)), 0);
      return feed([...framesOf(rest(400)), ...framesOf(rest(TICK_MS * ticks), bits), ...framesOf(rest(3 * TICK_MS))]);
    },
    tap: (button, ticks = 2) => cup.hold([button], ticks),
    type: (line) => child.stdin.write(`\x10${line}\n`),
    /** Types an expression on the console. */
    async evaluate(expression) {
      const mark = `answer${++questions}=`;
      cup.type(`print("${mark}" + JSON.stringify(${expression}))`);
      await until(() => lines.some((line) => line.includes(mark)));
      const json = lines.find((line) => line.includes(mark)).split(mark)[1];
      return json === "undefined" ? undefined : JSON.parse(json);
    },
    async pullBatteryAndRestart() {
      child.kill("SIGKILL");
      await once(child, "close");
    },
    /** The variables in use after a collection, without the ballast. */
    memory: () => cup.evaluate("process.memory().usage - E.getSizeOf(ballast)"),
  };

  const own = [
    { name: SETTINGS_FILE, bytes: JSON.stringify(settings) },
    { name: ".boot0", bytes: STAND_IN + BALLAST },
  ];
  writeStorage(folder, [...own, ...firmware.files]);
  boot();
  onTestFinished(async () => {
    stopped = true;
    await cup.pullBatteryAndRestart();
    expect(complaints()).toEqual([]);
  });
  return cup;
}
