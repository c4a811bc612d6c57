import * as v from "valibot";
import { type CupSettings, SETTINGS_FILE } from "../cup/settings.ts";
import { NeedsEspruino } from "./needs-espruino.ts";
import { parseSettings } from "./settings.ts";
import { readFile, STORAGE } from "./storage.ts";
import { Silence, type Terminal } from "./terminal.ts";
import { mayLoopWithoutBluetooth, tooOld } from "./version.ts";

/** Espruino's Linux build is the test bed. */
const BOARDS = ["ESP32", "LINUX"];

export interface Board {
  /** Espruino's name for it. */
  name: string;
  version: string;
  bluetooth: boolean;
  /** The id of the cup's firmware, if it is running. */
  firmware: string | undefined;
  /** It holds some other saved program, which flashing would erase. */
  foreign: boolean;
  settings: CupSettings | undefined;
}

const Facts = v.tuple([v.string(), v.string(), v.boolean(), v.string(), v.nullable(v.string()), v.boolean()]);
const FACTS = [
  "process.env.BOARD",
  "process.env.VERSION",
  "!!(global.ESP32&&ESP32.getState&&ESP32.getState().BLE)",
  "global.ESP32&&ESP32.getState&&ESP32.getState().sdkVersion||''",
  "global.knobel?knobel.id:null",
  `(l=>l.indexOf('${SETTINGS_FILE}')<0&&['.bootcde','.bootrst','.varimg'].some(f=>l.indexOf(f)>=0))(${STORAGE}.list())`,
];

async function askFacts(terminal: Terminal): Promise<v.InferOutput<typeof Facts>> {
  try {
    return v.parse(Facts, await terminal.ask(`[${FACTS}]`));
  } catch (error) {
    if (!(error instanceof Silence)) throw error;
    throw new NeedsEspruino({
      de: "An diesem Anschluss antwortet kein Espruino. Schalte den Becher ein (I). Ein schlafender wacht auf, wenn du den Knopf unter einem Würfel drückst.",
      en: "No Espruino answers on this port. Switch the cup on (I). If it is asleep, press the button under a die and try again.",
    });
  }
}

/** What is on the cable. It changes nothing, and refuses a board that cannot be a cup. */
export async function inspectBoard(terminal: Terminal, allowOld = false): Promise<Board> {
  const [name, version, bluetooth, idfVersion, firmware, foreign] = await askFacts(terminal);
  if (!BOARDS.includes(name)) {
    throw new NeedsEspruino({
      de: `Das ist Espruino für ${name}. Der Becher braucht einen klassischen ESP32 (WROOM-32) und die Fassung „ESP32“.`,
      en: `This is Espruino for ${name}. The cup needs a classic ESP32 (WROOM-32) with the build named ESP32.`,
    });
  }
  const unfit = (!allowOld && tooOld(version)) || (bluetooth && mayLoopWithoutBluetooth(idfVersion));
  if (unfit) throw new NeedsEspruino(unfit);
  const settings = parseSettings(await readFile(terminal, SETTINGS_FILE));
  return { name, version, bluetooth, firmware: firmware ?? undefined, foreign, settings };
}

/** At its first start Espruino may erase all of Storage. */
const FIRST_START_MS = 90_000;

export const awaitFirstStart = (terminal: Terminal) => terminal.until("true", FIRST_START_MS);
