import { PINS } from "./pins.ts";

/** Bit 24 of a picture. Below it are the bytes of the three shift registers, die 1 lowest. */
export const STAND_LAMP = 0x1000000;

// In software, because the ESP32's hardware SPI also claims a pin for input, and is no faster for three bytes.
const spi = new SPI();
let shown = -1;
let shownBrightness = -1;

export function startLamps(): void {
  spi.setup({ sck: PINS.ledClock, mosi: PINS.ledData });
  // Or each write would set the pin up anew, which takes five times as long.
  pinMode(PINS.ledLatch, "output");
}

/** `brightness` is from 0 to 1. The registers wake up holding anything, so they are loaded before they may shine. */
export function showLamps(picture: number, brightness: number): void {
  if (picture === shown && brightness === shownBrightness) return;
  digitalWrite(PINS.ledLatch, 0);
  spi.write((picture >> 16) & 255, (picture >> 8) & 255, picture & 255);
  digitalWrite(PINS.ledLatch, 1);
  if (brightness !== shownBrightness) analogWrite(PINS.ledBlank, 1 - brightness);
  analogWrite(PINS.standLamp, picture & STAND_LAMP ? brightness : 0);
  shown = picture;
  shownBrightness = brightness;
}
