/** The netlist as ngspice reads it. The models are our own, fitted to the figures in the parts' listings. */
import { PINS } from "../../firmware/board/pins.ts";
import { REGISTER_OUTPUTS } from "../circuit/footprints.ts";
import { GROUND, type Part, SUPPLY } from "../circuit/part.ts";
import { CELL_VOLTS, ESP32_MA, LED_VOLTS, MOTOR_MA, OUTPUT_OHMS, VOLTS } from "../circuit/power.ts";
import { runOn } from "../programs.ts";

/** Pairs of seconds and a value, with straight lines between them. */
export type Wave = [seconds: number, value: number][];

/** What the world does to the circuit. The lamps are all lit. */
export interface Conditions {
  cellVolts?: number;
  ledVolts?: number;
  isSwitchedOff?: boolean;
  /** 1 while the motor's GPIO is high. Without it, the pin floats, as it does at boot and asleep. */
  motor?: Wave;
  esp32Milliamps?: Wave;
}

/** Assumed: a worn cell with its protection; its cable and plugs; the FireBeetle's choice between cell and USB; its pull-up on EN. */
const OHMS = { cell: 0.2, cable: 0.15, sourceSwitch: 0.08, enable: 100_000 };
/** The RT9080's, 0.31 V at 600 mA. */
const DROPOUT_OHMS = 0.52;
/** A ceramic capacitor loses this much under 3.3 V. */
const DERATING = 0.7;

/** The threshold is the listed worst, and `kp` gives the listed resistance at 2.5 V on the gate. */
const MODELS = [
  ".model nmos VDMOS(vto=1.45 kp=20 cgs=600p cgdmax=100p cgdmin=50p is=1e-12 rds=30meg)",
  ".model diode D(is=3n n=1.8 rs=1.5 cjo=2p tt=4n)",
];
const ledModel = (volts: number) => `.model led D(n=2 rs=10 is=${0.003 / Math.exp((volts - 0.03) / 0.0517)})`;

export const node = (net: string | null | undefined) => (net === GROUND ? "0" : net === SUPPLY ? "rail" : `${net}`);
const pwl = (wave: Wave) => `PWL(${wave.flat().join(" ")})`;

/** The FireBeetle, with the cell in its socket. */
function controller({ nets }: Part, conditions: Conditions): string[] {
  const { cellVolts = CELL_VOLTS.full, motor, esp32Milliamps = [[0, ESP32_MA.listening]] } = conditions;
  const gpio = (number: number) => node(nets[`IO${number}`]);
  return [
    `Vcell cell 0 ${cellVolts}`,
    `Rcell cell beetle ${OHMS.cell + OHMS.cable + OHMS.sourceSwitch}`,
    `Renable beetle ${node(nets.EN)} ${OHMS.enable}`,
    `Bregulator beetle rail I=(v(${node(nets.EN)}) > 1) * max(0, min(200 * (${VOLTS} - v(rail)), v(beetle, rail) / ${DROPOUT_OHMS}))`,
    "Cbeetle beetle 0 10u",
    "Cmodule rail 0 10u",
    `Vdemand demand 0 ${pwl(esp32Milliamps)}`,
    "Besp32 rail 0 I=v(demand) / 1000 * min(1, v(rail) / 2)",
    `Rstandpin rail ${gpio(PINS.standLamp)} ${OUTPUT_OHMS}`,
    ...(motor
      ? [
          `Vlevel level 0 ${pwl(motor)}`,
          "Bpin pin 0 V=v(level) * v(rail)",
          `Rpin pin ${gpio(PINS.motor)} ${OUTPUT_OHMS}`,
        ]
      : []),
  ];
}

/** A winding, and a rotor whose speed is the voltage on a capacitor. It takes some 40 ms to start. */
function coinMotor(plus: string, minus: string): string[] {
  const winding = 3000 / MOTOR_MA.starting;
  return [
    `Vmotor ${plus} brush 0`,
    `Rwinding brush coil ${winding}`,
    "Lwinding coil rotor 0.5m",
    `Crotor rotor ${minus} 4m`,
    `Rfriction rotor ${minus} ${3000 / MOTOR_MA.running - winding}`,
  ];
}

function elements(part: Part, conditions: Conditions): string[] {
  const { ref, component, nets } = part;
  const at = (...pads: string[]) => pads.map((pad) => node(nets[pad])).join(" ");
  switch (component.kind) {
    case "resistor":
      return [`${ref} ${at("1", "2")} ${component.ohms}`];
    case "capacitor":
      return [`${ref} ${at("1", "2")} ${DERATING * (component.farads ?? 0)}`];
    case "diode":
      return [`${ref} ${at("A", "K")} diode`];
    case "led":
      return [`V${ref} ${at("A")} in${ref} 0`, `${ref} in${ref} ${at("K")} led`];
    case "nmos":
      return [`M${ref} ${at("D", "G", "S")} nmos`];
    case "register":
      return REGISTER_OUTPUTS.map((pin) => `R${ref}${pin} ${at("VCC", pin)} ${OUTPUT_OHMS}`);
    case "slide":
      return [`R${ref} ${at("COM", conditions.isSwitchedOff ? "OFF" : "ON")} 0.05`];
    case "motor":
      return coinMotor(at("+"), at("-"));
    case "controller":
      return controller(part, conditions);
    case "sensor":
    case "button":
      return [];
  }
}

/** Runs 0.1 s from the settled circuit. Each measure is what follows the name in ngspice's `meas tran`. */
export function simulate(parts: Part[], conditions: Conditions, measures: string[]): number[] {
  const deck = [
    "Knobelbecher",
    ...parts.flatMap((part) => elements(part, conditions)),
    ...MODELS,
    ledModel(conditions.ledVolts ?? LED_VOLTS.typical),
    ".options method=gear rshunt=1e12",
    ".tran 20u 0.1",
    ...measures.map((measure, index) => `.meas tran reading${index} ${measure}`),
    ".end",
  ];
  const { printed } = runOn({ "cup.cir": deck.join("\n") }, "ngspice", "-b", "cup.cir");
  return measures.map((measure, index) => {
    const value = Number(printed.match(new RegExp(`^reading${index} += +(\\S+)`, "m"))?.[1]);
    if (Number.isNaN(value)) throw new Error(`ngspice could not measure "${measure}":\n${printed}`);
    return value;
  });
}
