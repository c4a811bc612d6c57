/** Plays the firmware's bytes into the netlist, one clock edge at a time. */
import { PINS } from "../../firmware/board/pins.ts";
import { REGISTER_OUTPUTS } from "./footprints.ts";
import { GROUND, ledsFedBy, ofKind, type Part, SUPPLY, theOne } from "./part.ts";

/** The LEDs that shine after these bytes, one a die from left to right, were sent as the pin map says and latched. */
export function litBy(parts: Part[], dice: number[]): Part[] {
  const data = theOne(parts, "controller").nets[`IO${PINS.ledData}`];
  const working = ofKind(parts, "register").filter(
    ({ nets }) => nets.VCC === SUPPLY && nets.GND === GROUND && nets.SRCLR === SUPPLY,
  );
  let registers = working.map(({ nets }) => ({ nets, stages: REGISTER_OUTPUTS.map(() => false) }));
  for (const byte of dice.toReversed()) {
    for (let bit = 7; bit >= 0; bit--) {
      const before = registers;
      const isHigh = (net: string | null | undefined) =>
        net === data ? ((byte >> bit) & 1) === 1 : before.some(({ nets, stages }) => nets.QHS === net && stages[7]);
      registers = before.map(({ nets, stages }) => ({ nets, stages: [isHigh(nets.SER), ...stages.slice(0, 7)] }));
    }
  }
  return registers.flatMap(({ nets, stages }) =>
    REGISTER_OUTPUTS.flatMap((pin, stage) => (stages[stage] ? ledsFedBy(parts, nets[pin]) : [])),
  );
}
