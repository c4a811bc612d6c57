import * as v from "valibot";
import { type CupSettings, SETTINGS_FILE } from "../../shared/cup/settings.ts";
import { parseSettings } from "./settings.ts";
import { readFile, STORAGE } from "./storage.ts";
import { Silence, type Terminal } from "./terminal.ts";
import { needsEspruino } from "./trouble.ts";

/** The release whose source the firmware was checked against. */
const OLDEST = { major: 2, minor: 29 };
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

const Facts = v.tuple([v.string(), v.string(), v.boolean(), v.nullable(v.string()), v.boolean()]);
const FACTS = [
  "process.env.BOARD",
  "process.env.VERSION",
  "!!(global.ESP32&&ESP32.getState&&ESP32.getState().BLE)",
  "global.knobel?knobel.id:null",
  `(l=>l.indexOf('${SETTINGS_FILE}')<0&&['.bootcde','.bootrst','.varimg'].some(f=>l.indexOf(f)>=0))(${STORAGE}.list())`,
];

async function askFacts(terminal: Terminal): Promise<v.InferOutput<typeof Facts>> {
  try {
    return v.parse(Facts, await terminal.ask(`[${FACTS}]`));
  } catch (error) {
    if (!(error instanceof Silence)) throw error;
    throw needsEspruino({
      de: "An diesem Anschluss antwortet kein Espruino. Ein schlafender Becher wacht auf, wenn du den Knopf unter einem Würfel drückst.",
      en: "No Espruino answers on this port. If the cup is asleep, press the button under a die and try again.",
    });
  }
}

/** What is on the cable. It changes nothing, and refuses a board that cannot be a cup. */
export async function inspectBoard(terminal: Terminal): Promise<Board> {
  const [name, version, bluetooth, firmware, foreign] = await askFacts(terminal);
  if (!BOARDS.includes(name)) {
    throw needsEspruino({
      de: `Das ist Espruino für ${name}. Der Becher braucht einen klassischen ESP32 (WROOM-32).`,
      en: `This is Espruino for ${name}. The cup needs a classic ESP32 (WROOM-32).`,
    });
  }
  const [major = 0, minor = 0] = version.split("v").map((part) => Number.parseInt(part, 10));
  if (!(major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor))) {
    const oldest = `${OLDEST.major}v${OLDEST.minor}`;
    throw needsEspruino({
      de: `Espruino ${version} ist zu alt. Der Becher braucht ${oldest} oder neuer.`,
      en: `Espruino ${version} is too old. The cup needs ${oldest} or later.`,
    });
  }
  const settings = parseSettings(await readFile(terminal, SETTINGS_FILE));
  return { name, version, bluetooth, firmware: firmware ?? undefined, foreign, settings };
}
