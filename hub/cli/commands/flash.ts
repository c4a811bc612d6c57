import { Presets, SingleBar } from "cli-progress";
import { type Command, Option } from "commander";
import type { CupSettings } from "../../../shared/cup/settings.ts";
import { inspectBoard } from "../../../shared/flash/board.ts";
import { checkEspruino } from "../../../shared/flash/espruino-files.ts";
import { askStatus, install } from "../../../shared/flash/install.ts";
import { linkWords } from "../../../shared/flash/link-words.ts";
import { pause } from "../../../shared/flash/platform.ts";
import { CONSOLE_BAUD, QUICK_BAUD, writeEspruino } from "../../../shared/flash/rom-loader.ts";
import { chooseSettings, FEELS, MIN_BRIGHTNESS, ssidOf, type Wishes } from "../../../shared/flash/settings.ts";
import { openTerminal, type Terminal } from "../../../shared/flash/terminal.ts";
import { NeedsEspruino, Trouble } from "../../../shared/flash/trouble.ts";
import { RELEASE } from "../../../shared/flash/version.ts";
import { CUP_COLOURS } from "../../api/cups.ts";
import { Failure } from "../../api/failure.ts";
import { readFirmware } from "../../files/built-firmware.ts";
import { espruinoFrom } from "../../flash/espruino-source.ts";
import { describePort, isBridged, onlyPort, openPort, usbPorts } from "../../flash/ports.ts";
import { question } from "../../flash/questions.ts";
import { rawPort } from "../../flash/raw-port.ts";
import { dataOption, wholeNumber } from "../options.ts";
import { listCups, pairCup } from "../paired-cups.ts";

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
/** At its first start Espruino may erase all of Storage. */
const FIRST_START_MS = 90_000;
const HOW_TO_INSTALL = `To install Espruino ${RELEASE} as well, give --espruino. That erases any other program.`;

// EspruinoTools takes `console` over.
const print = (line: string) => process.stdout.write(`${line}\n`);
const tell = (line: string) => process.stderr.write(`${line}\n`);

/** Asks for what neither the flags nor the cup say. */
async function completed(options: Options, old: CupSettings | undefined): Promise<Options> {
  if (!process.stdin.isTTY) return options;
  let { ssid, password, name, colour } = options;
  if (!old) ssid ??= await question("Wi-Fi name (2.4 GHz): ");
  if (ssid && ssid !== (old && ssidOf(old))) password ??= await question("Wi-Fi password (empty for none): ", true);
  if (!old) {
    name ??= (await question("Name of the cup (empty for a number): ")).trim() || undefined;
    colour ??= (await question(`Colour (${CUP_COLOURS.join(", ")}; empty for a free one): `)).trim() || undefined;
  }
  return { ...options, ssid, password, name, colour };
}

async function withProgressBar(
  what: string,
  job: (onProgress: (share: number) => void) => Promise<void>,
): Promise<void> {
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
  if (status.link !== "online" && seconds > 0) tell(`Waiting up to ${seconds} s for the cup to find the hub …`);
  while (status.link !== "online" && Date.now() < endMs) {
    await pause(STATUS_MS);
    const before = status.wifiFault;
    status = await askStatus(terminal);
    // A first join often fails, so this is no reason to stop.
    if (status.wifiFault && status.wifiFault !== before) tell(linkWords(status).en);
  }
  print(linkWords(status).en);
  if (status.fault) print("Its accelerometer does not answer. Check the sensor's wiring.");
  if (status.freeVariables !== undefined)
    tell(
      `Its longest tick so far took ${status.worstTickMs} ms of 40, and ${status.freeVariables} variables are free.`,
    );
}

async function flash(terminal: Terminal, given: Options): Promise<void> {
  const firmware = readFirmware();
  const board = await inspectBoard(terminal, given.allowOldEspruino);
  tell(`Found Espruino ${board.version}${board.firmware ? ` with firmware ${board.firmware}` : ""}.`);
  if (board.foreign && !given.overwrite) {
    throw new Failure("This board holds another program. To erase it and make the board a cup, give --overwrite.");
  }
  const { data, name, colour, wait, ...wishes } = await completed(given, board.settings);
  wishes.discoveryPort = (await listCups(data)).running?.discoveryPort;
  const { settings, paired } = await chooseSettings(board.settings, wishes, (known) =>
    pairCup(data, { name, colour, known }),
  );
  await withProgressBar("Writing and reading back", (onProgress) =>
    install(terminal, board, firmware, settings, onProgress),
  );
  print(`${paired.name} (${paired.colour}, id ${paired.id}) is paired and runs firmware ${firmware.id}.`);
  await awaitHub(terminal, wait);
}

async function onConsole(path: string, job: (terminal: Terminal) => Promise<void>): Promise<void> {
  const port = await openPort(path);
  try {
    tell(`Looking for Espruino on ${path} …`);
    await job(openTerminal(port));
  } finally {
    await port.close();
  }
}

async function flashWithEspruino(path: string, options: Options): Promise<void> {
  const source = typeof options.espruino === "string" ? options.espruino : undefined;
  const espruino = checkEspruino(await espruinoFrom(source), options.allowOldEspruino);
  const baud = isBridged(path) ? CONSOLE_BAUD : QUICK_BAUD;
  await withProgressBar(`Installing Espruino ${espruino.version}`, (onProgress) =>
    writeEspruino(rawPort(path), baud, espruino, onProgress),
  );
  tell("Espruino is written and verified. If the board does not start by itself, press its reset button.");
  await onConsole(path, async (terminal) => {
    await terminal.until("true", FIRST_START_MS);
    await flash(terminal, options);
  });
}

async function flashOn(path: string, options: Options): Promise<void> {
  if (options.espruino) return flashWithEspruino(path, options);
  try {
    await onConsole(path, (terminal) => flash(terminal, options));
  } catch (error) {
    if (!(error instanceof NeedsEspruino)) throw error;
    if (!process.stdin.isTTY) throw new Failure(`${error.message}\n${HOW_TO_INSTALL}`);
    tell(error.message);
    const answer = await question(`Download Espruino ${RELEASE} and install it, erasing any other program? (y/N) `);
    if (!/^\s*[yj]/i.test(answer)) throw new Failure("Cancelled. Nothing was changed.");
    await flashWithEspruino(path, options);
  }
}

export function define(command: Command): void {
  command
    .option("--port <port>", "a serial port, or tcp://HOST:PORT (default: the only USB serial port)")
    .option("--list", "list the USB serial ports and stop")
    .option("--ssid <name>", "the name of the Wi-Fi")
    .addOption(new Option("--password <password>", "the password of the Wi-Fi").env("KNOBEL_WIFI_PASSWORD"))
    .option("--name <name>", "what the display calls the cup")
    .option("--colour <colour>", CUP_COLOURS.join(", "))
    .addOption(new Option("--feel <feel>", "gentle takes a weak shake; button also throws by a press").choices(FEELS))
    .option("--brightness <percent>", "of the lamps", wholeNumber(MIN_BRIGHTNESS, 100))
    .option("--hub-address <ip[:port]>", 'where the cup looks for the hub; "" searches the network')
    .option("--overwrite", "erase another program that is on the board")
    .option(
      "--espruino [source]",
      `install Espruino first: the published ${RELEASE}, or a folder, zip or URL with its files`,
    )
    .option("--allow-old-espruino", "go on with an Espruino that is older than the cup needs")
    .option("--wait <seconds>", "how long to wait for the cup to reach the hub", wholeNumber(0, 600), 40)
    .addOption(dataOption())
    .addHelpText("after", "\nWhat is left out stays as the cup has it. For a new cup it is asked for.")
    .action(async (options: Options) => {
      if (options.list) {
        const ports = await usbPorts();
        if (ports.length === 0) tell("There is no USB serial port.");
        for (const port of ports) print(describePort(port));
        return;
      }
      await flashOn(options.port ?? onlyPort(await usbPorts()), options).catch((error) => {
        throw error instanceof Trouble ? new Failure(error.message) : error;
      });
    });
}
