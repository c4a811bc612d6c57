// The accelerometer. A slam on wood can be over in 3 ms, so it samples at 400 Hz and watches for impacts by itself.

import { PINS } from "./pins.ts";

const WHO_AM_I = 0x0f;
const CTRL_REG0 = 0x1e;
const CTRL_REG1 = 0x20;
const REFERENCE = 0x26;
const FIFO_CTRL_REG = 0x2e;
const INT1_CFG = 0x30;
const INT1_SRC = 0x31;
const INT1_THS = 0x32;
/** Added to a register's address, it makes a transfer go on to the following registers. */
const BURST = 0x80;
/** Bursts from OUT_X_L, which wraps round from z to the next sample's x, and from FIFO_SRC_REG to INT1_SRC. */
const SAMPLES = 0xa8;
const STATUS = 0xaf;
/** The top bit disconnects the pull-up. The others must stay as they are at power-on. */
const NO_SA0_PULL_UP = 0x90;
const FIFO_STREAM = 0x80;
const FIFO_FULL = 0x40;
const INTERRUPT_ACTIVE = 0x40;
/** Three axes in normal mode. High resolution would narrow the bandwidth to a ninth of the rate, and flatten a slam. */
const RATE_400_HZ = 0x77;
const RATE_10_HZ = 0x27;
const RANGE_8G = 0xa0;
/** In steps of 62 mg, after a high-pass filter at a fiftieth of the rate: 1.9 g above 8 Hz, or 250 mg above 0.2 Hz. */
const IMPACT_STEPS = 30;
const WAKE_STEPS = 4;

/** At ±8 g. */
export const COUNTS_PER_MG = 4;

/** How many samples were read last, and whether there was an impact among them. */
export let queued = 1;
export let struck = 0;
// Bound to the chip's address. Looking up a built-in method takes longer than a transfer.
let write: (...bytes: number[]) => void;
let readOn: (count: number) => Uint8Array;

function read(register: number): number {
  write(register);
  return readOn(1)[0] as number;
}

/** Interrupt 1 latches, and raises the pin INT1, when the acceleration along any axis jumps by `steps`. */
function configure(rate: number, steps: number): void {
  // CTRL_REG1 to 5: the rate, high-pass on interrupt 1, that interrupt on INT1, the range, FIFO on and latched.
  write(BURST + CTRL_REG1, rate, 1, 0x40, RANGE_8G, 0x48);
  write(INT1_THS, steps);
  // Reading this makes the present attitude the filter's zero.
  read(REFERENCE);
  write(INT1_CFG, 0x2a);
  queueSamples(false);
}

/** Starts the FIFO empty, or bypasses it. Either way earlier impacts are forgotten. */
export function queueSamples(on: boolean): void {
  write(FIFO_CTRL_REG, on ? FIFO_STREAM : 0);
  read(INT1_SRC);
  queued = 1;
  struck = 0;
}

/** Finds the chip at either of its addresses and starts it. All else in this file throws if it does not answer. */
export function startLis3dh(): boolean {
  I2C1.setup({ sda: PINS.sensorData, scl: PINS.sensorClock, bitrate: 400000 });
  return [0x18, 0x19].some((address) => {
    write = I2C1.writeTo.bind(I2C1, address);
    readOn = I2C1.readFrom.bind(I2C1, address);
    try {
      if (read(WHO_AM_I) !== 0x33) return false;
      // At this address SA0 is tied low, and its pull-up wastes 0.15 mA. At the other it may be all that holds the pin.
      if (address === 0x18) write(CTRL_REG0, NO_SA0_PULL_UP);
      configure(RATE_400_HZ, IMPACT_STEPS);
      queueSamples(true);
      return true;
    } catch (_silent) {
      return false;
    }
  });
}

/** x, y and z of this instant, while the FIFO is bypassed. */
export function readNewest(): Int16Array {
  write(SAMPLES);
  return new Int16Array(readOn(6).buffer);
}

/** x, y and z of each waiting sample: the last 80 ms at most. A chip that has lost its set-up has none, and that throws. */
export function readQueue(): Int16Array {
  write(STATUS);
  const status = readOn(3);
  queued = (status[0] as number) & FIFO_FULL ? 32 : (status[0] as number) & 31;
  struck = (status[2] as number) & INTERRUPT_ACTIVE;
  if (!queued) throw new Error("no samples");
  write(SAMPLES);
  return new Int16Array(readOn(6 * queued).buffer);
}

/** Powers the chip down, or leaves it watching, so that INT1 goes high when the cup is moved. */
export function parkLis3dh(watching: boolean): void {
  configure(watching ? RATE_10_HZ : 0, WAKE_STEPS);
}
