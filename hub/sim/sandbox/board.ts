// What is soldered to the ESP32's pins: shift registers, lamps, motor, buttons and the battery's divider.

import type { Wiring } from "./wiring.ts";

export const BUTTONS = ["hold1", "hold2", "hold3", "stand"] as const;
export type Button = (typeof BUTTONS)[number];

export interface Lamps {
  /** From the left: 0 is dark, and -1 is pips that make no face, as in the self-test. */
  dice: number[];
  /** The lamps under the dice. Signals use them too. */
  holds: boolean[];
  stand: boolean;
  rattle: boolean;
  /** From 0 to 1. */
  brightness: number;
}

/** A 74HC595 wakes up holding anything. */
const POWER_ON_BITS = 0xa5c3e7;
const NOMINAL_REFERENCE_MV = 1100;

export class Board {
  batteryMv = 3950;
  /** The ADC's reference, which differs from chip to chip. */
  referenceMv = NOMINAL_REFERENCE_MV;
  /** From 0 to 1, since some are driven with PWM. */
  readonly #outputs = new Map<number, number>();
  readonly #pressed = new Set<number>();
  #shifted = POWER_ON_BITS;
  #latched = POWER_ON_BITS;

  constructor(private readonly wiring: Wiring) {}

  /** The ESP32 lets go of its pins, and the board's resistors make everything dark and still. */
  release(): void {
    this.#outputs.clear();
    this.#shifted = this.#latched = POWER_ON_BITS;
  }

  drive(pin: number, level: number): void {
    if (pin === this.wiring.pins.ledLatch && level && !this.#outputs.get(pin)) this.#latched = this.#shifted;
    this.#outputs.set(pin, level);
  }

  /** Eight clock pulses, highest bit first. */
  shift(clockPin: number, dataPin: number, byte: number): void {
    const { ledClock, ledData } = this.wiring.pins;
    if (clockPin === ledClock && dataPin === ledData) this.#shifted = ((this.#shifted << 8) | (byte & 255)) & 0xffffff;
  }

  setButton(button: Button, down: boolean): void {
    if (down) this.#pressed.add(this.wiring.pins[button]);
    else this.#pressed.delete(this.wiring.pins[button]);
  }

  isHigh(pin: number): boolean {
    return this.#pressed.has(pin);
  }

  /** The ADC at 11 dB reads 142 mV as 0 and spans three times its reference. */
  analog(pin: number): number {
    return pin === this.wiring.pins.battery ? Math.max(0, (this.batteryMv / 2 - 142) / (3 * this.referenceMv)) : 0;
  }

  /** The word of the eFuses with the factory's measurement of that reference, amid bits that mean other things. */
  calibration(): number {
    const steps = Math.round((this.referenceMv - NOMINAL_REFERENCE_MV) / 7);
    return 0x1c036 | (Math.abs(steps) << 8) | (steps < 0 ? 0x1000 : 0);
  }

  /** The 24 outputs that shine, die 1 in the lowest byte. */
  shining(): number {
    return this.#brightness() > 0 ? this.#latched : 0;
  }

  lamps(): Lamps {
    const { pins, faceBits, holdLampBit } = this.wiring;
    const bytes = [0, 8, 16].map((shift) => (this.shining() >> shift) & 255);
    return {
      dice: bytes.map((byte) => faceBits.indexOf(byte & ~holdLampBit)),
      holds: bytes.map((byte) => (byte & holdLampBit) > 0),
      stand: Boolean(this.#outputs.get(pins.standLamp)),
      rattle: Boolean(this.#outputs.get(pins.motor)),
      brightness: this.#brightness(),
    };
  }

  #brightness(): number {
    return Math.round(100 * (1 - (this.#outputs.get(this.wiring.pins.ledBlank) ?? 1))) / 100;
  }
}
