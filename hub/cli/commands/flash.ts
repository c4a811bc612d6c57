import { Presets, SingleBar } from "cli-progress";
import type { Command } from "commander";
import type { CupSettings } from "../../../shared/cup/settings.ts";
import { awaitFirstStart, inspectBoard } from "../../../shared/flash/board.ts";
import { checkEspruino, type Espruino } from "../../../shared/flash/espruino-files.ts";
import { askStatus, install } from "../../../shared/flash/install.ts";
import { linkWords, SENSOR_FAULT } from "../../../shared/flash/link-words.ts";
import { NeedsEspruino } from "../../../shared/flash/needs-espruino.ts";
import { pause } from "../../../shared/flash/platform.ts";
import { CONSOLE_BAUD, QUICK_BAUD, writeEspruino } from "../../../shared/flash/rom-loader.ts";
import { chooseSettings, FEELS, MIN_BRIGHTNESS, ssidOf, type Wishes } from "../../../shared/flash/settings.ts";
import { openTerminal, type Terminal } from "../../../shared/flash/terminal.ts";
import { RELEASE } from "../../../shared/flash/version.ts";
import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { CUP_COLOURS } from "../../api/cups.ts";
import { WIFI_FILE } from "../../cups/wifis.ts";
import { readStored } from "../../files/stored.ts";
import { espruinoFrom } from "../../flash/espruino-source.ts";
import { keepEspruino, keptEspruino } from "../../flash/espruino-store.ts";
import { isBridged } from "../../flash/line.ts";
import { describePort, onlyPort, openPort, usbPorts } from "../../flash/ports.ts";
import { rawPort } from "../../flash/raw-port.ts";
import { readFirmware } from "../../runtime/built-firmware.ts";
import { print, say, tell } from "../language.ts";
import { DATA_OPTION, takes, wholeNumber } from "../options.ts";
import { listCups, pairCup } from "../paired-cups.ts";
import { confirm, question } from "../questions.ts";

interface Options extends Wishes {
  data: string;
  port?: string;
  list?: true;
  name?: string;
  colour?: string;
  overwrite?: true;
  espruino?: string | true;
  allowOldEspruino?: true;
  wait: number;
}

const STATUS_MS = 250;
const COLOURS = CUP_COLOURS.join(", ");
const HOW_TO_INSTALL = {
  de: `Mit --espruino wird auch Espruino ${RELEASE} installiert. Das löscht jedes andere Programm.`,
  en: `To install Espruino ${RELEASE} as well, give --espruino. That erases any other program.`,
};

const ask = (texts: Texts, secret = false) => question(say(texts), secret);

/** A new cup gets the club's newest Wi-Fi, and none needs a password that the club has typed already. */
function withClubsWifi(options: Options, old: CupSettings | undefined): Options {
  const taught = readStored(options.data, WIFI_FILE)?.taught ?? [];
  const wifi = options.ssid === undefined && !old ? taught[0] : taught.find(({ ssid }) => ssid === options.ssid);
  if (!wifi || options.password !== undefined) return options;
  tell({ de: `Er bekommt das WLAN „${wifi.ssid}“ des Clubs.`, en: `It gets the club's Wi-Fi "${wifi.ssid}".` });
  return { ...options, ...wifi };
}

/** Asks for what neither the flags nor the club nor the cup say. */
async function completed(options: Options, old: CupSettings | undefined): Promise<Options> {
  if (!process.stdin.isTTY) return options;
  let { ssid, password, name, colour } = options;
  if (!old) ssid ??= await ask({ de: "WLAN-Name (2,4 GHz): ", en: "Wi-Fi name (2.4 GHz): " });
  if (ssid && ssid !== (old && ssidOf(old)))
    password ??= await ask({ de: "WLAN-Passwort (leer für keines): ", en: "Wi-Fi password (empty for none): " }, true);
  if (old) return { ...options, ssid, password };
  name ??= await ask({ de: "Name des Bechers (leer für eine Nummer): ", en: "Name of the cup (empty for a number): " });
  colour ??= await ask({
    de: `Farbe (${COLOURS}; leer für eine freie): `,
    en: `Colour (${COLOURS}; empty for a free one): `,
  });
  return { ...options, ssid, password, name: name.trim() || undefined, colour: colour.trim() || undefined };
}

async function withProgressBar(what: string, job: (onProgress: (share: number) => void) => Promise<void>) {
  const format = `${what} {bar} {percentage} %`;
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 5000 }, Presets.shades_classic);
  try {
    await job((share) => (bar.isActive ? bar.update(share) : bar.start(1, share)));
  } finally {
    bar.stop();
  }
}

async function awaitHub(terminal: Terminal, seconds: number): Promise<void> {
  const endMs = Date.now() + seconds * 1000;
  let status = await askStatus(terminal);
  if (status.link !== "online" && seconds > 0) {
    tell({
      de: `Der Becher hat bis zu ${seconds} s, um den Hub zu finden …`,
      en: `Waiting up to ${seconds} s for the cup to find the hub …`,
    });
  }
  while (status.link !== "online" && Date.now() < endMs) {
    await pause(STATUS_MS);
    const before = status.wifiFault;
    status = await askStatus(terminal);
    // A first join often fails, so this is no reason to stop.
    if (status.wifiFault && status.wifiFault !== before) tell(linkWords(status));
  }
  print(linkWords(status));
  if (status.fault) print(SENSOR_FAULT);
  tell({
    de: `Sein längster Takt dauerte bisher ${status.worstTickMs} von 40 ms, und ${status.freeVariables} Variablen sind frei.`,
    en: `Its longest tick so far took ${status.worstTickMs} ms of 40, and ${status.freeVariables} variables are free.`,
  });
}

async function flash(terminal: Terminal, given: Options): Promise<void> {
  const firmware = readFirmware();
  const board = await inspectBoard(terminal, given.allowOldEspruino);
  const running = board.firmware ? say({ de: " mit Firmware ", en: " with firmware " }) + board.firmware : "";
  tell({ de: `Gefunden: Espruino ${board.version}${running}.`, en: `Found Espruino ${board.version}${running}.` });
  if (board.foreign && !given.overwrite) {
    throw new Refused({
      de: "Auf dieser Platine liegt ein anderes Programm. Mit --overwrite wird es gelöscht, und sie wird ein Becher.",
      en: "This board holds another program. To erase it and make the board a cup, give --overwrite.",
    });
  }
  const { data, name, colour, wait, ...wishes } = await completed(withClubsWifi(given, board.settings), board.settings);
  wishes.discoveryPort = (await listCups(data)).running?.discoveryPort;
  // The hub's feel and brightness outrank the cable's, so it has to hear of these.
  const { feel, brightness } = wishes;
  const { settings, paired } = await chooseSettings(board.settings, wishes, (known) =>
    pairCup(data, { name, colour, feel, brightness, known }),
  );
  await withProgressBar(say({ de: "Schreiben und zurücklesen", en: "Writing and reading back" }), (onProgress) =>
    install(terminal, board, firmware, settings, onProgress),
  );
  print({
    de: `${paired.name} (${paired.colour}, Kennung ${paired.id}) ist gekoppelt und hat Firmware ${firmware.id}.`,
    en: `${paired.name} (${paired.colour}, id ${paired.id}) is paired and runs firmware ${firmware.id}.`,
  });
  await awaitHub(terminal, wait);
}

async function onConsole(path: string, job: (terminal: Terminal) => Promise<void>): Promise<void> {
  const port = await openPort(path);
  try {
    tell({ de: `Suche Espruino an ${path} …`, en: `Looking for Espruino on ${path} …` });
    await job(openTerminal(port));
  } finally {
    await port.close();
  }
}

async function espruinoFor({ data, espruino: source, allowOldEspruino }: Options): Promise<Espruino> {
  if (typeof source !== "string") return checkEspruino([await keptEspruino(data)]);
  const given = await espruinoFrom(source);
  return allowOldEspruino ? checkEspruino(given, true) : checkEspruino([keepEspruino(data, given)]);
}

async function flashWithEspruino(path: string, options: Options): Promise<void> {
  const espruino = await espruinoFor(options);
  const baud = isBridged(path) ? CONSOLE_BAUD : QUICK_BAUD;
  await withProgressBar(`${say({ de: "Installiere", en: "Installing" })} Espruino ${espruino.version}`, (onProgress) =>
    writeEspruino(rawPort(path), baud, espruino, onProgress),
  );
  tell({
    de: "Espruino ist geschrieben und geprüft. Startet die Platine nicht von selbst, schalte sie aus und wieder ein.",
    en: "Espruino is written and verified. If the board does not start by itself, switch it off and on.",
  });
  await onConsole(path, async (terminal) => {
    await awaitFirstStart(terminal);
    await flash(terminal, options);
  });
}

async function flashOn(path: string, options: Options): Promise<void> {
  if (options.espruino) return flashWithEspruino(path, options);
  try {
    await onConsole(path, (terminal) => flash(terminal, options));
  } catch (error) {
    if (!(error instanceof NeedsEspruino)) throw error;
    if (!process.stdin.isTTY)
      throw new Refused({
        de: `${error.texts.de}\n${HOW_TO_INSTALL.de}`,
        en: `${error.texts.en}\n${HOW_TO_INSTALL.en}`,
      });
    tell(error.texts);
    await confirm({
      de: `Espruino ${RELEASE} installieren und jedes andere Programm löschen? (j/N)`,
      en: `Install Espruino ${RELEASE}, erasing any other program? (y/N)`,
    });
    await flashWithEspruino(path, options);
  }
}

async function listPorts(): Promise<void> {
  const ports = await usbPorts();
  if (ports.length === 0) tell({ de: "Es gibt keinen seriellen USB-Anschluss.", en: "There is no USB serial port." });
  for (const port of ports) console.log(describePort(port));
}

const OPTIONS = {
  "--port <port>": {
    de: "ein serieller Anschluss oder tcp://HOST:PORT (sonst: der einzige an USB)",
    en: "a serial port, or tcp://HOST:PORT (default: the only USB serial port)",
  },
  "--list": { de: "nur die seriellen USB-Anschlüsse auflisten", en: "list the USB serial ports and stop" },
  "--ssid <name>": { de: "der Name des WLANs", en: "the name of the Wi-Fi" },
  "--password <password>": {
    de: "das Passwort des WLANs",
    en: "the password of the Wi-Fi",
    env: "KNOBEL_WIFI_PASSWORD",
  },
  "--name <name>": { de: "wie die Anzeige den Becher nennt", en: "what the display calls the cup" },
  "--colour <colour>": { de: COLOURS, en: COLOURS },
  "--feel <feel>": {
    de: "bei gentle reicht schwaches Schütteln; bei button wirft auch ein Knopf",
    en: "gentle takes a weak shake; button also throws by a press",
    choices: FEELS,
  },
  "--brightness <percent>": { de: "der Lampen", en: "of the lamps", parse: wholeNumber(MIN_BRIGHTNESS, 100) },
  "--hub-address <ip[:port]>": {
    de: 'wo der Becher den Hub sucht; "" durchsucht das Netz',
    en: 'where the cup looks for the hub; "" searches the network',
  },
  "--overwrite": {
    de: "ein anderes Programm auf der Platine löschen",
    en: "erase another program that is on the board",
  },
  "--espruino [source]": {
    de: `zuerst Espruino installieren: die veröffentlichte ${RELEASE}, oder aus Ordner, Zip oder URL`,
    en: `install Espruino first: the published ${RELEASE}, or a folder, zip or URL with its files`,
  },
  "--allow-old-espruino": {
    de: "auch ein Espruino nehmen, das für den Becher zu alt ist",
    en: "go on with an Espruino that is older than the cup needs",
  },
  "--wait <seconds>": {
    de: "wie lange der Becher Zeit hat, den Hub zu erreichen",
    en: "how long to wait for the cup to reach the hub",
    parse: wholeNumber(0, 600),
    default: 40,
  },
  ...DATA_OPTION,
};

export function define(command: Command): void {
  takes(command, OPTIONS, {
    de: "Was fehlt, bleibt, wie der Becher es hat. Ein neuer bekommt das WLAN des Clubs, und nach dem Rest wird gefragt.",
    en: "What is left out stays as the cup has it. A new one gets the club's Wi-Fi, and the rest is asked for.",
  }).action(async (given: Options) =>
    given.list ? listPorts() : flashOn(given.port ?? onlyPort(await usbPorts()), given),
  );
}
