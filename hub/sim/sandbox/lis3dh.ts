// The accelerometer at the level of its registers, with ST's figures and nothing of the cup's driver. It assumes the
// worst of the chip: a sample is the acceleration at one instant, clipped, and what happens between two is lost.

import { type Accel, type Gesture, motor, STANDING } from "../gestures.ts";

export const LIS3DH_ADDRESS = 0x18;

const REGISTER = {
  whoAmI: 0x0f,
  ctrl1: 0x20,
  ctrl2: 0x21,
  ctrl3: 0x22,
  ctrl4: 0x23,
  ctrl5: 0x24,
  reference: 0x26,
  outXLow: 0x28,
  outZHigh: 0x2d,
  fifoControl: 0x2e,
  fifoSource: 0x2f,
  int1Config: 0x30,
  int1Source: 0x31,
  int1Threshold: 0x32,
} as const;
const RATES_HZ = [0, 1, 10, 25, 50, 100, 200, 400, 1620, 1344];
/** By range, from ±2 g to ±16 g: mg a digit of a 12-bit reading, and of the interrupt's threshold. */
const MG_PER_DIGIT = [1, 2, 4, 12];
const MG_PER_THRESHOLD = [16, 32, 62, 186];
/** The high-pass filter's cut-off as a share of the data rate, by the two bits that choose it. */
const CUT_OFFS = [1 / 50, 1 / 100, 1 / 200, 1 / 400];
const INTERRUPT_ACTIVE = 0x40;
const FIFO_SAMPLES = 32;
const RATTLE = motor();

/** Of the interrupt engines it has the first, and of that the event "any chosen axis is beyond the threshold". */
export class Lis3dh {
  readonly #registers = new Uint8Array(0x40);
  #pointer = 0;
  #burst = false;
  /** Raw x, y and z of each sample in turn. */
  #fifo: number[] = [];
  #newest = [0, 0, 0];
  /** In raw units, what the high-pass filter takes away. */
  #slow = [0, 0, 0];
  /** Nothing has moved for so long that more samples would change nothing. */
  #settled = false;
  #sampledMs = 0;
  #gesture: Gesture | undefined;
  /** Counted in samples, so a gesture reads the same whenever it begins. */
  #gestureMs = 0;
  #rattleMs: number | undefined;

  constructor(private readonly nowMs: () => number) {
    this.reset();
  }

  /** As after a power cut: asleep, and without a FIFO. */
  reset(): void {
    this.#registers.fill(0);
    this.#registers[REGISTER.whoAmI] = 0x33;
    this.#registers[REGISTER.ctrl1] = 0x07;
    this.#fifo = [];
    this.#newest = [0, 0, 0];
    this.#slow = [0, 0, 0];
  }

  move(gesture: Gesture | undefined): void {
    this.#catchUp();
    this.#gesture = gesture;
    this.#gestureMs = 0;
    this.#settled = false;
  }

  rattle(on: boolean): void {
    this.#catchUp();
    this.#rattleMs = on ? 0 : undefined;
    this.#settled = false;
  }

  /** When in the gesture's first minute the pin INT1 would go high, if it is set up to. */
  interruptAt(gesture: Gesture): number | undefined {
    this.#catchUp();
    const armed = this.#get("ctrl3") & 0x40 && this.#periodMs() < Infinity;
    const slow = [...this.#slow];
    for (let ms = 0; armed && ms < Math.min(gesture.ms, 60_000); ms += this.#periodMs())
      if (this.#events(this.#raw(gesture.at(ms)), slow)) return ms;
    return undefined;
  }

  /** An I2C write: the register, with its top bit set for a burst, then any values. */
  write([register = 0, ...values]: number[]): void {
    this.#catchUp();
    this.#pointer = register & 0x7f;
    this.#burst = register >= 0x80;
    for (const value of values) {
      this.#registers[this.#pointer] = value;
      this.#settled = false;
      if (!this.#streaming()) this.#fifo = [];
      if (this.#burst) this.#pointer++;
    }
  }

  read(count: number): Uint8Array {
    const bytes = new Uint8Array(count);
    for (let at = 0; at < count; at++) {
      bytes[at] = this.#readByte();
      const wraps = this.#pointer === REGISTER.outZHigh && this.#get("ctrl5") & 0x40;
      if (this.#burst) this.#pointer = wraps ? REGISTER.outXLow : this.#pointer + 1;
    }
    return bytes;
  }

  #readByte(): number {
    const at = this.#pointer;
    if (at >= REGISTER.outXLow && at <= REGISTER.outZHigh) {
      const offset = at - REGISTER.outXLow;
      const raw = this.#fifo[offset >> 1] ?? this.#newest[offset >> 1] ?? 0;
      if (at === REGISTER.outZHigh) this.#fifo.splice(0, 3);
      return offset & 1 ? raw >> 8 : raw;
    }
    const samples = this.#fifo.length / 3;
    if (at === REGISTER.fifoSource) return samples === FIFO_SAMPLES ? 0x5f : samples || 0x20;
    const value = this.#registers[at] ?? 0;
    if (at === REGISTER.reference) this.#slow = [...this.#newest];
    if (at === REGISTER.int1Source) this.#registers[at] = 0;
    return value;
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
    if (this.#gesture && this.#gestureMs >= this.#gesture.ms) this.#gesture = undefined;
    const felt = this.#gesture?.at(this.#gestureMs) ?? STANDING;
    this.#gestureMs += periodMs;
    if (this.#rattleMs === undefined) return felt;
    this.#rattleMs += periodMs;
    const [x, y, z] = RATTLE.at(this.#rattleMs);
    return [felt[0] + x, felt[1] + y, felt[2] + z - STANDING[2]];
  }

  /** Left-justified in 16 bits: 12 of them count in high resolution, 8 at low power, and 10 otherwise. */
  #raw([x, y, z]: Accel): number[] {
    const mgPerDigit = MG_PER_DIGIT[this.#range()] ?? 1;
    const unused = this.#get("ctrl1") & 8 ? 15 : this.#get("ctrl4") & 8 ? 0 : 3;
    // Upside down, since the firmware must not rely on how a sensor is mounted.
    return [x, -y, -z].map((mg) => (Math.max(-2048, Math.min(2047, Math.round(mg / mgPerDigit))) & ~unused) << 4);
  }

  /** Runs a sample through the filter, whose state is `slow`, and gives the bits of the axes that set the engine off. */
  #events(raw: number[], slow: number[]): number {
    const share = 1 - Math.exp(-2 * Math.PI * (CUT_OFFS[(this.#get("ctrl2") >> 4) & 3] ?? 0));
    const thresholdMg = (this.#get("int1Threshold") & 0x7f) * (MG_PER_THRESHOLD[this.#range()] ?? 0);
    const threshold = (16 * thresholdMg) / (MG_PER_DIGIT[this.#range()] ?? 1);
    let events = 0;
    raw.forEach((value, axis) => {
      const fast = (value - (slow[axis] ?? 0)) * (1 - share);
      slow[axis] = value - fast;
      if (Math.abs(this.#get("ctrl2") & 1 ? fast : value) > threshold) events |= 2 << (2 * axis);
    });
    return events & this.#get("int1Config");
  }

  #sample(periodMs: number): void {
    if (!this.#settled) {
      this.#newest = this.#raw(this.#feel(periodMs));
      const events = this.#events(this.#newest, this.#slow);
      const latched = this.#get("ctrl5") & 8 ? this.#get("int1Source") : 0;
      this.#registers[REGISTER.int1Source] = latched || (events && events | INTERRUPT_ACTIVE);
      const still = !this.#gesture && this.#rattleMs === undefined && !events;
      this.#settled = still && this.#newest.every((value, axis) => Math.abs(value - (this.#slow[axis] ?? 0)) < 1);
    }
    if (this.#streaming() && this.#fifo.push(...this.#newest) > 3 * FIFO_SAMPLES) this.#fifo.splice(0, 3);
  }

  #catchUp(): void {
    const periodMs = this.#periodMs();
    const nowMs = this.nowMs();
    if (periodMs === Infinity) {
      this.#gestureMs += nowMs - this.#sampledMs;
      this.#sampledMs = nowMs;
    }
    for (let due = Math.floor((nowMs - this.#sampledMs) / periodMs); due > 0; due--) {
      if (!this.#settled || (this.#streaming() && due <= FIFO_SAMPLES)) this.#sample(periodMs);
      this.#sampledMs += periodMs;
    }
  }
}
