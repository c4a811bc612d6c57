import { expect, test } from "vitest";
import { openEvening } from "../../hub/play/lobby/open-evening.ts";
import { castOf } from "../../hub/sim/cast.ts";
import { intentOf } from "../../hub/sim/driver.ts";
import { rest, sequence, standardThrow, tilt } from "../../hub/sim/gestures.ts";
import { BUTTONS } from "../../hub/sim/virtual-cup.ts";
import { diceOf, turnOf } from "../../shared/rules/position.ts";
import { settingsFor } from "../firmware/rig.ts";
import { testHub } from "../support/hub.ts";
import { ESPRUINO_BIN, startInterpreter } from "./interpreter.ts";

const LONG_PRESS_TICKS = 17;

/** The one press that brings the table's `keep` closer to the wanted one. Letting go comes before holding. */
function pressTowards(cup, dice, keep, wanted) {
  if (keep.includes("t") !== wanted.includes("t")) return cup.tap(BUTTONS[dice.indexOf(6)], LONG_PRESS_TICKS);
  const differing = (from, to) => [0, 1, 2].find((die) => keep[die] === from && wanted[die] === to);
  return cup.tap(BUTTONS[differing("h", "-") ?? differing("-", "h")]);
}

const sameHolds = (a, b) => a.includes("t") === b.includes("t") && a.replaceAll("t", "-") === b.replaceAll("t", "-");

test.skipIf(!ESPRUINO_BIN)(
  "two players share the cup for a whole game at a real hub, within an ESP32's memory",
  async () => {
    const hub = await testHub({ features: [] });
    const settings = settingsFor(hub);
    const cup = startInterpreter(settings);
    hub.lobby.setPeople(castOf(2, [settings.cup]));
    openEvening(hub);
    const table = hub.evenings.current.tableAt(1);
    await cup.until(() => hub.link.statuses()[0].online);
    const looks = [];

    // A gesture that comes ahead of its view does nothing, and is made again.
    while (table.view.lostGames.length === 0) {
      const person = table.view.people.find(({ hasCup }) => hasCup);
      const turn = person && turnOf(table.view.position, person.name);
      const intent = turn && turn.step !== "dark" && intentOf(table.view, person);
      if (!intent) await cup.move(rest(40));
      else if (intent.move === "lift") await cup.move(sequence(rest(400), tilt()));
      else {
        if (turn.step === "open") {
          const shown = diceOf(turn).map((face, die) => (person.keep[die] === "t" ? 1 : face));
          await cup.move(rest(40));
          if (cup.lamps().dice.join() !== shown.join()) continue;
          looks.push(shown.join(""));
        }
        if (intent.move === "stand") await cup.tap("stand");
        else if (sameHolds(person.keep, intent.keep)) await cup.move(standardThrow());
        else await pressTowards(cup, diceOf(turn), person.keep, intent.keep);
      }
      await cup.move(rest(40));
    }

    expect(table.view.lostHalves.length).toBeGreaterThanOrEqual(2);
    expect(new Set(looks).size).toBeGreaterThan(3);
    expect(cup.boots).toBe(1);
    expect(await cup.evaluate("E.getErrorFlags()")).not.toContain("MEMORY");
  },
  900_000,
);
