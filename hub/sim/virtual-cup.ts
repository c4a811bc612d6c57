// A cup without hardware: the files that are flashed, on a simulated board. It offers only what a hand could do.

import { createHash, randomInt } from "node:crypto";
import { type CupSettings, SETTINGS_FILE } from "../../shared/cup/settings.ts";
import { type Firmware, readFirmware } from "../runtime/built-firmware.ts";
import type { Gesture } from "./gestures.ts";
import { Board, type Button, type Lamps } from "./sandbox/board.ts";
import { Clock, followWallClock } from "./sandbox/clock.ts";
import { bootEspruino, type Espruino, type Machine } from "./sandbox/espruino.ts";
import { Lis3dh } from "./sandbox/lis3dh.ts";
import { type Air, connectTcp, type SocketFactory } from "./sandbox/radio.ts";
import { Registers } from "./sandbox/registers.ts";
import { Storage } from "./sandbox/storage.ts";
import { readWiring } from "./sandbox/wiring.ts";

export { BUTTONS, type Button, type Lamps } from "./sandbox/board.ts";
export { connectTcp, type SocketFactory } from "./sandbox/radio.ts";

export interface VirtualCupOptions {
  /** Without a key, the cup is not paired. */
  settings?: Partial<CupSettings>;
  /** It fixes the noise of every throw, whatever the timing. Give each cup its own. */
  seed?: number;
  /** A manual clock stands still except in `advance`. Packets are handled as they arrive with either. */
  clock: "real" | "manual";
  connect?: SocketFactory;
  /** By default the build in dist/firmware. */
  firmware?: Firmware;
  /** This chip's ADC reference, from 1,000 to 1,200 mV; by default the nominal one. */
  referenceMv?: number;
}

export type VirtualCup = ReturnType<typeof createVirtualCup>;

export const BOOT_MS = 300;
const ERRORS_KEPT = 20;

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function flashed({ firmware = readFirmware(), settings }: VirtualCupOptions): Storage {
  const storage = new Storage();
  for (const { name, bytes } of firmware.files) storage.files.set(name, bytes);
  if (settings) storage.files.set(SETTINGS_FILE, JSON.stringify(settings));
  return storage;
}

/** The cup comes switched on. */
export function createVirtualCup(options: VirtualCupOptions) {
  const { seed = randomInt(2 ** 47), connect = connectTcp } = options;
  const wiring = readWiring();
  const clock = new Clock();
  const board = new Board(wiring);
  board.referenceMv = options.referenceMv ?? board.referenceMv;
  const sensor = new Lis3dh(() => clock.nowMs);
  const lampListeners = new Set<(lamps: Lamps) => void>();
  const consoleListeners = new Set<(line: string) => void>();
  const networkListeners = new Set<Air["onReceived"]>();
  const errors: unknown[] = [];
  let espruino: Espruino | undefined;
  let wakePins: number[] | undefined;
  let boots = 0;
  let announced = "";

  const machine: Machine = {
    wiring,
    clock,
    board,
    sensor,
    sensorPlugged: true,
    storage: flashed(options),
    registers: new Registers(board),
    air: {
      wifiUp: true,
      rssi: -55,
      connect,
      onReceived(bytes) {
        for (const listener of networkListeners) listener(bytes);
      },
    },
    onPrint(line) {
      for (const listener of consoleListeners) listener(line);
    },
    onUncaught(error) {
      if (errors.length < ERRORS_KEPT) errors.push(error);
    },
    onOutputs() {
      if (lampListeners.size === 0) return;
      const lamps = board.lamps();
      const before = announced;
      announced = JSON.stringify(lamps);
      if (announced !== before) for (const listener of lampListeners) listener(lamps);
    },
    onReboot: boot,
    onSleep(pins) {
      halt();
      wakePins = pins;
    },
  };

  function halt(): void {
    espruino?.halt();
    clock.cancelAll();
    espruino = wakePins = undefined;
    board.release();
    sensor.rattle(false);
    machine.onOutputs();
  }

  function boot(): void {
    halt();
    machine.registers.random = createHash("sha256").update(`${seed} ${boots++}`).digest().readUInt32BE();
    espruino = bootEspruino(machine);
  }

  function pullBattery(): void {
    halt();
    machine.registers.losePower();
    sensor.reset();
    sensor.move(undefined);
  }

  /** Boots from Storage. On a manual clock that takes 300 ms, by which time the first probe is out. */
  function powerOn(): void {
    if (espruino) return;
    boot();
    clock.advance(options.clock === "manual" ? BOOT_MS : 0);
  }

  powerOn();
  const leaveWallClock = options.clock === "real" ? followWallClock(clock) : undefined;

  return {
    /** The cup makes this motion from now on, in place of any other, and stands still after it. */
    move(gesture: Gesture) {
      sensor.move(gesture);
      const wakeMs = wakePins?.includes(wiring.pins.sensorWake) ? sensor.interruptAt(gesture) : undefined;
      if (wakeMs !== undefined) clock.after(wakeMs, boot);
    },
    /** The firmware wants 80 ms between two presses of a button, and takes none while the cup is moved or just slammed. */
    press(button: Button) {
      const pin = wiring.pins[button];
      const wasDown = board.isHigh(pin);
      board.setButton(button, true);
      if (wakePins?.includes(pin)) powerOn();
      else if (!wasDown) espruino?.risingEdge(pin);
    },
    release: (button: Button) => board.setButton(button, false),
    lamps: () => board.lamps(),
    /** Gives the function that unsubscribes, as the other `on…` do. */
    onLamps(listener: (lamps: Lamps) => void) {
      announced = JSON.stringify(board.lamps());
      return subscribe(lampListeners, listener);
    },
    /** Called after the firmware has dealt with something from the network, so that nobody need poll. */
    onReceived: (listener: Air["onReceived"]) => subscribe(networkListeners, listener),
    /** Lets that much of the cup's time pass at once. */
    advance: (ms: number) => clock.advance(ms),
    /** A cup that is `asleep` wakes by a button and, unless it was switched off, by motion. */
    power: () => (espruino ? "on" : wakePins ? "asleep" : "off"),
    pullBattery,
    powerOn,
    setWifi(up: boolean, rssi = machine.air.rssi) {
      Object.assign(machine.air, { wifiUp: up, rssi });
      espruino?.checkWifi();
    },
    /** Which routers are in reach, and how they treat the joins to come. */
    setAir(air: Pick<Air, "routers" | "balks">) {
      Object.assign(machine.air, air);
      espruino?.checkWifi();
    },
    /** The cup's own network, while it is open. */
    hotspot: () => espruino?.hotspot(),
    setBattery(mv: number) {
      board.batteryMv = mv;
    },
    setSensor(plugged: boolean) {
      machine.sensorPlugged = plugged;
      if (!plugged) sensor.reset();
    },
    /** The USB cable: runs a line on the console and gives its value; and each line that the cup prints. */
    evaluate: (code: string) => espruino?.evaluate(code),
    onConsole: (listener: (line: string) => void) => subscribe(consoleListeners, listener),
    storage: machine.storage,
    /** The first things that the firmware threw and did not catch. Any entry is a bug. */
    errors,
    stop() {
      pullBattery();
      leaveWallClock?.();
    },
  };
}
