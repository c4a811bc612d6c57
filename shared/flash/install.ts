import type { StatusReport } from "../cup/console.ts";
import { type CupSettings, SETTINGS_FILE } from "../cup/settings.ts";
import { Refused } from "../words/refused.ts";
import type { Board } from "./board.ts";
import { ERASE_MS, STORAGE, type StorageFile, writeFile } from "./storage.ts";
import { Silence, type Terminal } from "./terminal.ts";

const RESTART_MS = 30_000;
/** What Espruino would start in place of the firmware, the Wi-Fi that it would join, and earlier updates over the air. */
const STALE = "['.bootcde','.bootrst','.varimg','.wificfg'].indexOf(f)>=0||/^[ab]\\.[a-z]+\\.js$/.test(f)";

/** From a timer, so that the answer gets out first. */
async function restart(terminal: Terminal, code: string, doneWhen: string): Promise<void> {
  await terminal.ask(`setTimeout('${code}',100)`);
  if (await terminal.until(doneWhen, RESTART_MS)) return;
  throw new Refused({
    de: `Der Becher ist nach einem Neustart (${code}) nicht wieder angelaufen. Schalte ihn aus und wieder ein, und versuch es noch einmal.`,
    en: `The cup did not come back after ${code}. Switch it off and on, and try again.`,
  });
}

/**
 * Replaces the firmware and the settings, and starts the cup. The boot file goes first and comes last, so an upload
 * that breaks off leaves a board that starts nothing and can simply be flashed again. `onProgress` is told a share
 * from 0 to 1.
 */
export async function install(
  terminal: Terminal,
  board: Board,
  firmware: { id: string; files: StorageFile[] },
  settings: CupSettings,
  onProgress: (share: number) => void,
): Promise<void> {
  // Bluetooth is an open console, and takes memory that the firmware needs.
  if (board.bluetooth) await restart(terminal, "ESP32.enableBLE(false)", "!ESP32.getState().BLE");
  // Overwriting a file breaks the functions that run from it.
  await terminal.ask("global.running=true");
  await restart(terminal, "reset()", "!global.running");
  await terminal.ask(`${STORAGE}.list().filter(f=>${STALE}).forEach(f=>${STORAGE}.erase(f))`, ERASE_MS);
  // An update over the air never makes room for itself.
  await terminal.ask(`${STORAGE}.compact()`, ERASE_MS);

  const files = [{ name: SETTINGS_FILE, bytes: JSON.stringify(settings) }, ...firmware.files];
  const total = 2 * files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  let done = 0;
  for (const file of files) {
    await writeFile(terminal, file, (bytes) => onProgress((done + bytes) / total));
    done += 2 * file.bytes.length;
  }
  // On Linux a reboot ends the process.
  await restart(
    terminal,
    board.name === "LINUX" ? "load()" : "ESP32.reboot()",
    `global.knobel&&knobel.id=='${firmware.id}'`,
  );
}

export async function askStatus(terminal: Terminal): Promise<StatusReport> {
  let status: StatusReport | undefined;
  const stop = terminal.onReport((report) => {
    if (report.t === "status") status = report;
  });
  // The report is printed before the answer, but the line may lose it.
  try {
    for (let tries = 0; !status && tries < 3; tries++) await terminal.ask("knobel.status()");
  } finally {
    stop();
  }
  if (!status) throw new Silence();
  return status;
}
