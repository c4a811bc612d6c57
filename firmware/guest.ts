/** Gets each tick in place of the game, with a bit for each button that is down, until it gives false. */
export type Guest = (nowMs: number, down: number) => boolean;

/** The self-test, the hotspot, or falling asleep. */
export let guest: Guest | undefined;

export function takeOver(next: Guest | undefined): void {
  guest = next;
}
