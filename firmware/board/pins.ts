/** GPIO numbers on the FireBeetle 2 ESP32-E. Espruino 2v29 cannot wake on one above 31. */
export const PINS = {
  /** SPI into the chain of three 74HC595. */
  ledClock: 18,
  ledData: 23,
  ledLatch: 16,
  /** /OE of the chain, low to shine. Pulled up, so that the dice are dark at boot and asleep; PWM dims them. */
  ledBlank: 19,
  /** High to shine. */
  standLamp: 17,
  /** High to rattle. Espruino leaves 4 alone at boot; it pulls most pins up and may probe 16 and 17 for PSRAM. */
  motor: 4,
  /** Buttons read high when pressed and have pull-downs on the board: the ESP32 can wake on "any high" only. */
  hold1: 25,
  hold2: 26,
  hold3: 13,
  stand: 14,
  sensorData: 21,
  sensorClock: 22,
  /** INT1 of the LIS3DH, high on motion. A strapping pin, but low only silences the first lines of the ESP32's ROM. */
  sensorWake: 15,
  /** Half the cell's voltage, from the divider on the FireBeetle. */
  battery: 34,
} as const;

/**
 * What each output of a die's 74HC595 lights, from QA (bit 0) to QH (bit 7). Bytes go out with the highest bit first.
 * `ledData` enters the register of die 1, the left one, so the byte of die 3 is sent first.
 */
export const OUTPUTS = [
  "topLeft",
  "topRight",
  "middleLeft",
  "centre",
  "middleRight",
  "bottomLeft",
  "bottomRight",
  "holdLamp",
] as const;

/** The byte that shows each face; face 0 is a dark die. */
export const FACE_BITS = [0x00, 0x08, 0x22, 0x2a, 0x63, 0x6b, 0x77] as const;
export const HOLD_LAMP_BIT = 0x80;
