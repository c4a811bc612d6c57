import { PINS } from "../../firmware/board/pins.ts";

export type Signal = keyof typeof PINS;
export type PinMap = Record<Signal, number>;

export const GPIOS: PinMap = PINS;
