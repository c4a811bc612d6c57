// What a hand does with a cup. It reads the lamps and nothing else, and whatever does not work is simply tried again.
import type { Dice, Keep } from "../../shared/rules/position.ts";
import { type Gesture, shake, slam, tilt } from "./gestures.ts";
import type { Timing } from "./timing.ts";
import { BUTTONS, type Button, type VirtualCup } from "./virtual-cup.ts";

/** Longer than the cup's signals, which borrow the hold lamps and hide a lift from the sensor. */
const GLANCE_MS = 720;
/** The hand need not wait until the cup is back at rest. */
const TILTED_MS = 400;
/** The cup takes no press until it is back on its foot and has stood for a moment. */
const PUT_DOWN_MS = 560;
const PRESS_MS = 120;
const LONG_PRESS_MS = 720;
/** Turning the sixes, and each die let go and held. */
const MOST_PRESSES = 6;

export class SimulatedPlayer {
  constructor(
    private readonly cup: VirtualCup,
    private readonly timing: Timing,
  ) {}

  async throw(): Promise<void> {
    await this.#move(shake());
    await this.#move(slam());
  }

  async lift(): Promise<void> {
    await this.timing.pass(this.cup, GLANCE_MS);
    this.cup.move(tilt());
    await this.timing.pass(this.cup, TILTED_MS);
  }

  /** The other way to see the dice, for a cup that did not feel the tilt. */
  async liftByButton(): Promise<void> {
    await this.timing.pass(this.cup, PUT_DOWN_MS);
    await this.#press("hold1", PRESS_MS);
  }

  async stand(): Promise<void> {
    await this.timing.pass(this.cup, PUT_DOWN_MS);
    await this.#press("stand", PRESS_MS);
  }

  /** Presses buttons until the lamps show `keep` for the table's open `dice`. False if they would not. */
  async setAside(dice: Dice, keep: Keep): Promise<boolean> {
    await this.timing.pass(this.cup, GLANCE_MS);
    for (let presses = 0; presses <= MOST_PRESSES; presses++) {
      const lamps = this.cup.lamps();
      const turned = (die: number) => dice[die] === 6 && lamps.dice[die] === 1;
      if (dice.some((face, die) => lamps.dice[die] !== face && !turned(die))) return false;
      const held = (die: number) => lamps.holds[die] === true && !turned(die);
      const toTurn = keep.includes("t") !== dice.some((_, die) => turned(die));
      // Letting go comes first, since all three are never held.
      const toLetGo = dice.findIndex((_, die) => held(die) && keep[die] !== "h");
      const toHold = dice.findIndex((_, die) => !held(die) && keep[die] === "h");
      const button = BUTTONS[toTurn ? dice.indexOf(6) : toLetGo >= 0 ? toLetGo : toHold];
      if (!button) return true;
      await this.#press(button, toTurn ? LONG_PRESS_MS : PRESS_MS);
    }
    return false;
  }

  #move(gesture: Gesture): Promise<void> {
    this.cup.move(gesture);
    return this.timing.pass(this.cup, gesture.ms);
  }

  async #press(button: Button, ms: number): Promise<void> {
    this.cup.press(button);
    await this.timing.pass(this.cup, ms);
    this.cup.release(button);
    await this.timing.pass(this.cup, PRESS_MS);
  }
}
