// The accelerometer at the level of its registers, written from the data sheet and not from the cup's driver.

import { type Accel, type Gesture, motor, STANDING } from "../gestures.ts";

export const LIS3DH_ADDRESS = 0x18;

const REGISTER = {
  whoAmI: 0x0f,
  ctrl1: 0x20,
  ctrl2: 0x21,
  ctrl3: 0x22,
  ctrl4: 0x23,
  ctrl5: 0x24,
  outXLow: 0x28,
  outZHigh: 0x2d,
  fifoControl: 0x2e,
  fifoSource: 0x2f,
  int1Config: 0x30,
  int1Threshold: 0x32,
} as const;
const RATES_HZ = [0, 1, 10, 25, 50, 100, 200, 400];
/** By range, from ±2 g to ±16 g: mg a digit of a 12-bit reading, and of the interrupt's threshold. */
const MG_PER_DIGIT = [1, 2, 4, 12];
const MG_PER_THRESHOLD = [16, 32, 62, 186];
const FIFO_SAMPLES = 32;
const RATTLE = motor();

export class Lis3dh {
  readonly #nowMs: () => number;
  readonly #registers = new Uint8Array(0x40);
  #pointer = 0;
  #burst = false;
  /** Raw x, y and z of each sample in turn. */
  #fifo: number[] = [];
  #sampledMs = 0;
  #gesture: Gesture | undefined;
  /** Counted in samples, so a gesture reads the same whenever it begins. */
  #gestureMs = 0;
  #rattleMs: number | undefined;

  constructor(nowMs: () => number) {
    this.#nowMs = nowMs;
    this.reset();
  }

  /** As after a power cut: asleep, and without a FIFO. */
  reset(): void {
    this.#registers.fill(0);
    this.#registers[REGISTER.whoAmI] = 0x33;
    this.#registers[REGISTER.ctrl1] = 0x07;
    this.#fifo = [];
  }

  move(gesture: Gesture | undefined): void {
    this.#catchUp();
    this.#gesture = gesture;
    this.#gestureMs = 0;
  }

  rattle(on: boolean): void {
    this.#catchUp();
    this.#rattleMs = on ? 0 : undefined;
  }

  /** When in the gesture's first minute INT1 would go high, if it is set up to. */
  interruptAt(gesture: Gesture): number | undefined {
    const armed = this.#get("ctrl3") & 0x40 && this.#get("int1Config") & 0x2a && this.#periodMs() < Infinity;
    const thresholdMg = this.#get("int1Threshold") * (MG_PER_THRESHOLD[this.#range()] ?? 0);
    const zero = this.#get("ctrl2") & 1 ? STANDING : [0, 0, 0];
    for (let ms = 0; armed && ms < Math.min(gesture.ms, 60_000); ms += this.#periodMs())
      if (gesture.at(ms).some((mg, axis) => Math.abs(mg - (zero[axis] ?? 0)) > thresholdMg)) return ms;
    return undefined;
  }

  /** An I2C write: the register, with its top bit set for a burst, then any values. */
  write([register = 0, ...values]: number[]): void {
    this.#catchUp();
    this.#pointer = register & 0x7f;
    this.#burst = register >= 0x80;
    for (const value of values) {
      this.#registers[this.#pointer] = value;
      if (!this.#streaming()) this.#fifo = [];
      if (this.#burst) this.#pointer++;
    }
  }

  read(count: number): Uint8Array {
    const bytes = new Uint8Array(count);
    for (let at = 0; at < count; at++) {
      bytes[at] = this.#readByte();
      if (this.#burst) this.#pointer = this.#pointer === REGISTER.outZHigh ? REGISTER.outXLow : this.#pointer + 1;
    }
    return bytes;
  }

  #readByte(): number {
    const samples = this.#fifo.length / 3;
    if (this.#pointer === REGISTER.fifoSource) return samples === FIFO_SAMPLES ? 0x5f : samples || 0x20;
    const offset = this.#pointer - REGISTER.outXLow;
    if (offset < 0 || this.#pointer > REGISTER.outZHigh) return this.#registers[this.#pointer] ?? 0;
    const raw = this.#fifo[offset >> 1] ?? 0;
    if (this.#pointer === REGISTER.outZHigh) this.#fifo.splice(0, 3);
    return offset & 1 ? raw >> 8 : raw;
  }

  #get(name: keyof typeof REGISTER): number {
    return this.#registers[REGISTER[name]] ?? 0;
  }

  #range(): number {
    return (this.#get("ctrl4") >> 4) & 3;
  }

  #periodMs(): number {
    return 1000 / (RATES_HZ[this.#get("ctrl1") >> 4] ?? 0);
  }

  #streaming(): boolean {
    return (this.#get("ctrl5") & 0x40) > 0 && this.#get("fifoControl") >> 6 === 2;
  }

  #feel(periodMs: number): Accel {
    const felt = this.#gesture && this.#gestureMs < this.#gesture.ms ? this.#gesture.at(this.#gestureMs) : STANDING;
    this.#gestureMs += periodMs;
    if (this.#rattleMs === undefined) return felt;
    this.#rattleMs += periodMs;
    const [x, y, z] = RATTLE.at(this.#rattleMs);
    return [felt[0] + x, felt[1] + y, felt[2] + z - STANDING[2]];
  }

  /** Left-justified in 16 bits: 12 of them count in high resolution, 10 otherwise. */
  #raw(mg: number): number {
    const digits = Math.max(-2048, Math.min(2047, Math.round(mg / (MG_PER_DIGIT[this.#range()] ?? 1))));
    return (this.#get("ctrl4") & 8 ? digits : digits & ~3) << 4;
  }

  #catchUp(): void {
    const periodMs = this.#periodMs();
    if (periodMs === Infinity || !this.#streaming()) {
      this.#gestureMs += this.#nowMs() - this.#sampledMs;
      this.#sampledMs = this.#nowMs();
    }
    for (; this.#sampledMs + periodMs <= this.#nowMs(); this.#sampledMs += periodMs) {
      const [x, y, z] = this.#feel(periodMs);
      // The chip hangs upside down under the board.
      if (this.#fifo.push(this.#raw(x), this.#raw(-y), this.#raw(-z)) > 3 * FIFO_SAMPLES) this.#fifo.splice(0, 3);
    }
  }
}
