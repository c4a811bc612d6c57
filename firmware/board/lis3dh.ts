import { PINS } from "./pins.ts";

const WHO_AM_I = 0x0f;
const CTRL_REG1 = 0x20;
const REFERENCE = 0x26;
const OUT_X_L = 0x28;
const FIFO_CTRL_REG = 0x2e;
const FIFO_SRC_REG = 0x2f;
const INT1_CFG = 0x30;
const INT1_SRC = 0x31;
const INT1_THS = 0x32;
/** Added to a register's address, it makes a transfer go on to the following registers. */
const BURST = 0x80;
const FIFO_FULL = 0x40;
/** ±8 g in normal mode. High resolution would narrow the bandwidth from 25 Hz to 5.5 Hz and flatten a slam. */
const RANGE_8G = 0xa0;

export const SAMPLE_MS = 20;
/** At ±8 g. */
export const COUNTS_PER_MG = 4;

let address = 0;

function read(register: number, count: number): Uint8Array {
  I2C1.writeTo(address, register);
  return I2C1.readFrom(address, count);
}

/** Finds the chip at either of its addresses and starts it. All else in this file throws if it does not answer. */
export function startLis3dh(): boolean {
  I2C1.setup({ sda: PINS.sensorData, scl: PINS.sensorClock, bitrate: 400000 });
  return [0x18, 0x19].some((candidate) => {
    address = candidate;
    try {
      if (read(WHO_AM_I, 1)[0] !== 0x33) return false;
      // CTRL_REG1 to 5: 50 Hz on three axes, no filter, no interrupt, the range, FIFO on.
      I2C1.writeTo(address, BURST + CTRL_REG1, 0x47, 0, 0, RANGE_8G, 0x40);
      // Bypass mode empties the FIFO; then stream mode.
      I2C1.writeTo(address, FIFO_CTRL_REG, 0);
      I2C1.writeTo(address, FIFO_CTRL_REG, 0x80);
      return true;
    } catch (_silent) {
      return false;
    }
  });
}

/** x, y and z of each waiting sample, oldest first. With the FIFO on, a burst wraps round from z to the next x. */
export function readLis3dh(): Int16Array | undefined {
  const status = read(FIFO_SRC_REG, 1)[0] as number;
  const count = status & FIFO_FULL ? 32 : status & 31;
  return count ? new Int16Array(read(BURST + OUT_X_L, 6 * count).buffer) : undefined;
}

/** Powers the chip down, or leaves it watching: INT1 goes high when the acceleration changes by 250 mg. */
export function parkLis3dh(watching: boolean): void {
  // CTRL_REG1 to 5: 10 Hz or off, high-pass on interrupt 1, that interrupt on INT1, the range, latched, FIFO off.
  I2C1.writeTo(address, BURST + CTRL_REG1, watching ? 0x27 : 0, 1, watching ? 0x40 : 0, RANGE_8G, 8);
  I2C1.writeTo(address, INT1_THS, 4);
  // Reading this makes the present attitude the filter's zero, so a cup that lies tilted sleeps too.
  read(REFERENCE, 1);
  I2C1.writeTo(address, INT1_CFG, 0x2a);
  // Reading this clears the latch.
  read(INT1_SRC, 1);
}
