import { PINS } from "./pins.ts";

/** Buttons 0 to 2 belong to the dice. */
export const STAND_BUTTON = 3;

/** Highest bit first, as `digitalRead` takes them. */
export const BUTTON_PINS: number[] = [PINS.stand, PINS.hold3, PINS.hold2, PINS.hold1];

/** The RTC's registers for the pads of GPIO 25, 26, 13 and 14, and the bit in either kind that takes a pad from the GPIOs. */
const RTC_PADS = "\x84\x88\xa4\xac";
const RTC_IO = 0x3ff48400;
const RTC_MUX_BITS = 0xa0000;

let tapped = 0;
let last = 0;

/** `onPress` is called as a button goes down that was up when it was last read, so not for each bounce. */
export function startButtons(onPress: () => void): void {
  BUTTON_PINS.forEach((pin, at) => {
    // ESP-IDF asks for this of a pin that could wake the chip, and Espruino does not do it.
    const pad = RTC_IO + RTC_PADS.charCodeAt(at);
    poke32(pad, peek32(pad) & ~RTC_MUX_BITS);
    setWatch(
      () => {
        if ((last | tapped) & (8 >> at)) return;
        tapped |= 8 >> at;
        onPress();
      },
      pin,
      { repeat: true, edge: "rising" },
    );
    // Last, since an ESP32's `setWatch` switches the pull-up on, which would fight the board's pull-down.
    pinMode(pin, "input");
  });
}

/** A bit for each button that is down, or was tapped while the interpreter was busy. */
export function readButtons(): number {
  last = digitalRead(BUTTON_PINS) | tapped;
  tapped = 0;
  return last;
}
