// Which build runs. A slot is a prefix of file names: "" holds what was flashed by cable and is never written over the
// air, and updates take turns in "a." and "b.". Replacing a file is not atomic, but without SLOTS_FILE the flashed
// build runs, so power may fail at any point.

const SLOTS_FILE = "knobel.slots";

interface Slots {
  version: 1;
  /** The slot of the newest build that has reached the hub. */
  good: string;
  /** A verified update, to be started once. */
  trial?: string;
}

/** The boot file is not updated over the air, so every later build must be content with this. */
export interface Boot {
  slot: string;
  /** The running build has reached the hub, and is to be kept. */
  confirm(): void;
}

export function readSlots(): Slots {
  return (require("Storage").readJSON(SLOTS_FILE, true) || { good: "" }) as Slots;
}

export function writeSlots(good: string, trial?: string): void {
  const slots: Slots = { version: 1, good: good, trial: trial };
  require("Storage").write(SLOTS_FILE, JSON.stringify(slots));
}
