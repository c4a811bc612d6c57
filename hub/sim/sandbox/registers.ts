// The few registers of the ESP32 that the firmware reads and writes.

import type { Board } from "./board.ts";

const RANDOM = 0x3ff75144;
const CALIBRATION = 0x3ff5a010;
const RTC_STORE0 = 0x3ff4804c;
/** By GPIO: the pad's register in the RTC, and the bit that takes the pad from the GPIOs. */
const RTC_PADS = new Map([
  [13, { address: 0x3ff484a4, mux: 1 << 19 }],
  [14, { address: 0x3ff484ac, mux: 1 << 19 }],
  [25, { address: 0x3ff48484, mux: 1 << 17 }],
  [26, { address: 0x3ff48488, mux: 1 << 17 }],
]);

/** Those of the RTC outlast a restart and sleep. */
export class Registers {
  /**
   * What the hardware generator reads for a whole boot. Standing still is the worst that it could do, and keeps the
   * cup's noise from depending on how often the firmware has looked for its hub.
   */
  random = 0;
  readonly #rtc = new Map<number, number>();

  constructor(private readonly board: Board) {
    this.losePower();
  }

  losePower(): void {
    for (const { address } of [{ address: RTC_STORE0 }, ...RTC_PADS.values()]) this.#rtc.set(address, 0);
  }

  peek(address: number): number {
    const word = address === RANDOM ? this.random : address === CALIBRATION ? this.board.calibration() : undefined;
    return word ?? this.#rtcWord(address);
  }

  poke(address: number, word: number): void {
    this.#rtcWord(address);
    this.#rtc.set(address, word);
  }

  /** As ESP-IDF's manual has it, a pin that could wake the chip is no GPIO until it is given back. */
  lendToRtc(pin: number): void {
    const pad = RTC_PADS.get(pin);
    if (pad) this.poke(pad.address, pad.mux);
  }

  isGpio(pin: number): boolean {
    const pad = RTC_PADS.get(pin);
    return !pad || !(this.peek(pad.address) & pad.mux);
  }

  #rtcWord(address: number): number {
    const word = this.#rtc.get(address);
    if (word === undefined) throw new Error(`Nothing is mapped at ${address}`);
    return word;
  }
}
