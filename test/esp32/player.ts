// Two regulars who share the emulated cup at a real hub. Every move must count the first time, or it fails.

import { openEvening } from "../../hub/play/lobby/open-evening.ts";
import { castOf } from "../../hub/sim/cast.ts";
import { intentOf } from "../../hub/sim/driver.ts";
import { tilt } from "../../hub/sim/gestures.ts";
import { BUTTONS } from "../../hub/sim/sandbox/board.ts";
import { diceOf, turnOf } from "../../shared/rules/position.ts";
import { IMPACTS, throwOf } from "./throws.ts";

/** Between a slam or a lift and the next press: sooner, the cup takes it for a palm. */
const SETTLE_MS = 700;
const BETWEEN_PRESSES_MS = 300;
const LONG_PRESS_MS = 1000;
const PATIENCE_MS = 5000;

const sameHolds = (a, b) => a.includes("t") === b.includes("t") && a.replaceAll("t", "-") === b.replaceAll("t", "-");

/** The one press that brings the table's `keep` closer to the wanted one. Letting go comes before holding. */
function pressTowards(dice, keep, wanted) {
  if (keep.includes("t") !== wanted.includes("t")) return [BUTTONS[dice.indexOf(6)], LONG_PRESS_MS];
  const differing = (from, to) => [0, 1, 2].find((die) => keep[die] === from && wanted[die] === to);
  return [BUTTONS[differing("h", "-") ?? differing("-", "h")]];
}

/** Opens the evening. `log` has spans of the chip's time, each a start and an end. */
export function sitDown(hub, chip, cupId) {
  hub.lobby.setPeople(castOf(2, [cupId]));
  openEvening(hub);
  const table = hub.evenings.current.tableAt(1);
  const log = { throws: [], presses: [], looks: [] };
  const turnNow = (name) => turnOf(table.view.position, name);
  const personNow = (name) => table.view.people.find((person) => person.name === name);
  const showing = (dice) => chip.lamps().dice.join() === dice.join();

  async function throwDice({ name }) {
    const impact = log.throws.length % 2 ? "hard" : "soft";
    const { gesture, shakeMs, impactMs } = throwOf(log.throws.length, IMPACTS[impact]);
    const startMs = chip.nowMs();
    const moving = chip.move(gesture);
    await chip.until(() => personNow(name).moves.slam, gesture.ms + PATIENCE_MS);
    const thrownMs = await chip.until(() => !personNow(name).moves.slam, gesture.ms + PATIENCE_MS);
    await moving;
    log.throws.push({ impact, shake: [startMs, startMs + shakeMs], slam: [startMs + impactMs, thrownMs] });
    await chip.pass(SETTLE_MS);
  }

  /** By turns with a button and by tipping the cup. */
  async function lift({ name, permit }) {
    const byButton = log.looks.length % 3 < 2;
    const startMs = chip.nowMs();
    const lifting = byButton ? chip.press("hold2") : chip.move(tilt());
    await chip.until(() => personNow(name).permit !== permit, PATIENCE_MS);
    const turn = turnNow(name);
    // The last lift of a round ends it, and the cup shows what its next holder may see.
    if (turn?.step === "open") {
      const shownMs = await chip.until(() => showing(diceOf(turn)), PATIENCE_MS);
      if (byButton) log.presses.push([startMs, shownMs]);
      log.looks.push(diceOf(turn).join(""));
    }
    await lifting;
    await chip.pass(byButton ? BETWEEN_PRESSES_MS : SETTLE_MS);
  }

  async function press({ name, permit, keep }, button, ms) {
    await chip.press(button, ms);
    await chip.until(() => personNow(name).permit !== permit || personNow(name).keep !== keep, PATIENCE_MS);
    await chip.pass(BETWEEN_PRESSES_MS);
  }

  function due() {
    const person = table.view.people.find(({ hasCup }) => hasCup);
    const intent = person && turnNow(person.name)?.step !== "dark" && intentOf(table.view, person);
    return intent ? { person, intent } : undefined;
  }

  async function move(done) {
    await chip.until(() => due() || done(), 30_000);
    const { person, intent } = due() ?? {};
    if (!intent) return;
    if (intent.move === "lift") await lift(person);
    else if (intent.move === "stand") await press(person, "stand");
    else if (sameHolds(person.keep, intent.keep)) await throwDice(person);
    else await press(person, ...pressTowards(diceOf(turnNow(person.name)), person.keep, intent.keep));
  }

  return {
    table,
    log,
    async playUntil(done) {
      while (!done()) await move(done);
    },
  };
}
