import { useTimeout } from "../../kit/later.ts";

/** Milliseconds on and off, in turn. */
const PATTERNS = {
  turn: [120],
  throw: [25, 30, 25, 30, 70],
  chips: [90, 70, 90],
  sign: [50, 40, 50, 40, 50, 40, 200],
  loss: [400, 120, 400, 120, 700],
};

/** A browser lets a page vibrate only once it has been touched, and Safari never. */
export function buzz(pattern: keyof typeof PATTERNS): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(PATTERNS[pattern]);
}

/** Buzzes once for each new `occasion`. */
export function useBuzz(pattern: keyof typeof PATTERNS, occasion: number | boolean | undefined, afterMs = 0): void {
  useTimeout(() => occasion && buzz(pattern), afterMs, [occasion]);
}
