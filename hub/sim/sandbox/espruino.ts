// One boot of Espruino on an ESP32: the globals that the firmware uses, in a context of their own.

import { compileFunction, constants, createContext, runInContext } from "node:vm";
import type { Board } from "./board.ts";
import type { Clock, Timer } from "./clock.ts";
import { AES, type Bytes, bufferOf, SHA256 } from "./crypto.ts";
import { parseUrl } from "./hotspot.ts";
import { LIS3DH_ADDRESS, type Lis3dh } from "./lis3dh.ts";
import { type Air, createRadio } from "./radio.ts";
import type { Registers } from "./registers.ts";
import type { Storage } from "./storage.ts";
import type { Wiring } from "./wiring.ts";

/** Everything that outlasts a boot. */
export interface Machine {
  wiring: Wiring;
  clock: Clock;
  board: Board;
  sensor: Lis3dh;
  sensorPlugged: boolean;
  storage: Storage;
  registers: Registers;
  air: Air;
  onPrint(line: string): void;
  onUncaught(error: unknown): void;
  /** After a callback of the firmware that wrote to a pin. */
  onOutputs(): void;
  onReboot(): void;
  onSleep(wakePins: number[]): void;
}

export function bootEspruino(machine: Machine) {
  const { clock, board, sensor, storage, registers, wiring } = machine;
  const context = createContext(constants.DONT_CONTEXTIFY);
  const watches = new Map<number, () => void>();
  /** Against the board's pull-down such a pin is at the edge of low. Here it reads high. */
  const pulledUp = new Set<number>();
  const modules = new Map<string, unknown>();
  const listeners: [event: string, listener: (detail: unknown) => void][] = [];
  const bootMs = clock.nowMs;
  let running = true;
  let driven = false;
  let sensorWired = false;
  let watchdog: Timer | undefined;
  let watchdogMs = Infinity;
  let kickedMs = bootMs;

  const on = (event: string, listener: (detail: unknown) => void) => void listeners.push([event, listener]);

  function emit(event: string, detail: unknown): boolean {
    const called = listeners.filter(([wanted]) => wanted === event);
    for (const [, listener] of called) listener(detail);
    return called.length > 0;
  }

  /** Espruino reports what a callback throws, and carries on. */
  function enter(callback: () => void): void {
    try {
      if (running) callback();
    } catch (error) {
      if (running) machine.onUncaught(error);
      if (running && !emit("uncaughtException", error)) machine.onPrint(`Uncaught ${error}`);
    }
    if (driven) machine.onOutputs();
    driven = false;
  }

  function drive(pin: number, level: number): void {
    if (!running) return;
    if (pin === wiring.pins.motor) sensor.rattle(level > 0);
    board.drive(pin, level);
    driven = true;
  }

  function addressed(address: number): Lis3dh {
    if (running && sensorWired && machine.sensorPlugged && address === LIS3DH_ADDRESS) return sensor;
    throw new Error("I2C: slave doesn't ACK the transfer");
  }

  function watch(): void {
    const leftMs = kickedMs + watchdogMs - clock.nowMs;
    if (leftMs <= 0) machine.onReboot();
    else watchdog = clock.after(leftMs, watch);
  }

  function load(name: string): unknown {
    const code = storage.files.get(name);
    if (code === undefined) throw new Error(`Module "${name}" not found`);
    const exports = {};
    compileFunction(code, ["exports"], { parsingContext: context, filename: name })(exports);
    modules.set(name, exports);
    return exports;
  }

  const radio = createRadio(machine.air, clock, enter);
  const telnet = { mode: "on", setOptions: (options: { mode: string }): object => Object.assign(telnet, options) };
  const builtIn: Record<string, unknown> = {
    ...radio.modules,
    TelnetServer: telnet,
    crypto: { SHA256 },
    Storage: storage,
  };
  const evaluate = (code: string): unknown => runInContext(code, context);

  Object.assign(context, {
    global: context,
    require: (name: string) => builtIn[name] ?? modules.get(name) ?? load(name),
    Modules: { removeCached: (name: string) => modules.delete(name) },
    setTimeout: (run: string | (() => void), ms: number) =>
      clock.after(ms, () => enter(typeof run === "string" ? () => evaluate(run) : run)),
    clearTimeout: (timer: Timer) => clock.cancel(timer),
    getTime: () => (clock.nowMs - bootMs) / 1000,
    print: (line: string) => machine.onPrint(line),
    atob: (base64: string) => Buffer.from(base64, "base64").toString("latin1"),
    btoa: (bytes: string) => bufferOf(bytes).toString("base64"),
    url: { parse: parseUrl },
    AES: { ...AES },
    peek32: (address: number) => registers.peek(address),
    poke32: (address: number, word: number) => running && registers.poke(address, word),
    pinMode: (pin: number) => pulledUp.delete(pin),
    digitalWrite: drive,
    analogWrite: drive,
    digitalRead: (pins: number[]) =>
      pins.reduce(
        (bits, pin) => 2 * bits + Number(registers.isGpio(pin) && (board.isHigh(pin) || pulledUp.has(pin))),
        0,
      ),
    analogRead: (pin: number) => board.analog(pin),
    setWatch(listener: () => void, pin: number) {
      watches.set(pin, listener);
      pulledUp.add(pin);
    },
    SPI: class {
      pins = { sck: -1, mosi: -1 };
      setup(pins: { sck: number; mosi: number }) {
        this.pins = pins;
      }
      write(...bytes: number[]) {
        for (const byte of running ? bytes : []) board.shift(this.pins.sck, this.pins.mosi, byte);
      }
    },
    I2C1: {
      setup({ sda, scl }: { sda: number; scl: number }) {
        sensorWired = sda === wiring.pins.sensorData && scl === wiring.pins.sensorClock;
      },
      writeTo: (address: number, ...bytes: number[]) => addressed(address).write(bytes),
      readFrom: (address: number, count: number) => addressed(address).read(count),
    },
    E: {
      on,
      emit,
      toString: (bytes: Bytes) => bufferOf(bytes).toString("latin1"),
      toUint8Array: bufferOf,
      // The one that the firmware makes only lets time pass.
      nativeCall: () => () => {},
      convolve: (values: Int16Array, weights: Uint8Array, offset: number) =>
        values.reduce((sum, value, at) => sum + value * (weights[(at + offset) % weights.length] ?? 0), 0),
      enableWatchdog(seconds: number, kickedWhenIdle: boolean) {
        clock.cancel(watchdog);
        kickedMs = clock.nowMs;
        watchdogMs = 1000 * seconds;
        if (running && !kickedWhenIdle) watch();
      },
      kickWatchdog() {
        kickedMs = clock.nowMs;
      },
      reboot: () => running && machine.onReboot(),
    },
    // Node has no variables to count, so the figure is a made-up one.
    process: { on, memory: () => ({ free: 1000 }) },
    ESP32: {
      reboot: () => running && machine.onReboot(),
      deepSleepExt1(pins: number[]) {
        // Release 2v29 turns a pin above 31 into another, and the chip then refuses the whole mask.
        const refused = pins.some((pin) => pin > 31);
        for (const pin of pins) registers.lendToRtc(pin);
        if (running) machine.onSleep(refused ? [] : [...pins]);
      },
    },
  });
  clock.after(0, () => enter(() => evaluate(storage.files.get(".bootcde") ?? "")));

  return {
    evaluate,
    checkWifi: radio.checkWifi,
    hotspot: radio.hotspot,
    risingEdge: (pin: number) => enter(() => registers.isGpio(pin) && watches.get(pin)?.()),
    halt() {
      running = false;
      clock.cancelAll();
      radio.switchOff();
    },
  };
}

export type Espruino = ReturnType<typeof bootEspruino>;
