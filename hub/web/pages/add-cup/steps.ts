// What the page does with the cup on the cable, step by step.

import { effect, signal } from "@preact/signals";
import { awaitFirstStart } from "../../../../shared/flash/board.ts";
import {
  checkEspruino,
  type GivenFile,
  MAX_ARCHIVE_BYTES,
  packEspruino,
  refusal,
  TOO_LARGE,
} from "../../../../shared/flash/espruino-files.ts";
import { install } from "../../../../shared/flash/install.ts";
import { QUICK_BAUD, writeEspruino } from "../../../../shared/flash/rom-loader.ts";
import { chooseSettings, ssidOf } from "../../../../shared/flash/settings.ts";
import { textsOf } from "../../../../shared/words/errors.ts";
import { Refused } from "../../../../shared/words/refused.ts";
import type { Pairing, Wifi } from "../../../api/cups.ts";
import { attempt, board, inspect, letGo, plugIn, status, terminal } from "../../cable/bench.ts";
import { verdict } from "../../cable/self-test.tsx";
import { ourCups } from "../../cups/our-cups.ts";
import { type Answer, tryGet, tryPost, UNREACHABLE, upload } from "../../kit/hub/request.ts";
import { type Console, choosePort, openConsole } from "./port.ts";
import { tracking } from "./progress.tsx";

/** The cup that has just been set up. */
export const paired = signal<Pairing>();
/** It has also passed its self-test and found the hub, and may be unplugged. */
export const ready = signal<Pairing>();
/** The hub never gives a password back, so the page keeps it for the next cup, until it is left. */
export const typedWifi = signal<Wifi>();
/** The hub has no Espruino and cannot fetch it. */
export const needsFiles = signal(false);

let port: SerialPort | undefined;
let line: Console | undefined;

function answered<Value>(answer: Answer<Value>): Value {
  if (!answer.ok) throw new Refused(answer.error);
  return answer.value;
}

async function open(chosen: SerialPort) {
  port = chosen;
  line = await openConsole(chosen);
  return plugIn(line);
}

async function unplug(): Promise<void> {
  letGo();
  await line?.close();
}

/** A port that is open already is only asked again. */
export const connect = () => attempt(async () => inspect(terminal.value ?? (await open(await choosePort()))));

async function read(file: File): Promise<GivenFile> {
  if (file.size > MAX_ARCHIVE_BYTES) throw refusal(file.name, TOO_LARGE);
  return { path: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** From the hub, or from the person, whose files the hub then keeps. */
async function espruinoZip(chosen: File[]): Promise<GivenFile> {
  if (chosen.length > 0) {
    const zip = new File([new Uint8Array(packEspruino(await Promise.all(chosen.map(read))))], "espruino.zip");
    needsFiles.value = !(await upload("/api/espruino/keep", zip));
    return read(zip);
  }
  const answer = await tryPost("/api/espruino", {});
  needsFiles.value = !answer.ok;
  return read(answered(answer) as unknown as File);
}

/** Puts Espruino on the board. The console is open again afterwards, also after a failure. */
export const prepare = (chosen: File[]) =>
  attempt(() =>
    tracking(async (onProgress) => {
      const same = port as SerialPort;
      const espruino = checkEspruino([await espruinoZip(chosen)]);
      await unplug();
      await writeEspruino(same, QUICK_BAUD, espruino, onProgress).finally(() => open(same));
      const cup = terminal.value;
      if (!cup) return;
      await awaitFirstStart(cup);
      // By now a board without Espruino is a failure, which the page shows, and no longer just a new board.
      await inspect(cup).catch((error) => Promise.reject(new Refused(textsOf(error))));
    }),
  );

async function fetchBuilt(path: string): Promise<string> {
  const response = await fetch(`/firmware/${path}`).catch(() => undefined);
  if (!response?.ok) throw new Refused(UNREACHABLE);
  return response.text();
}

async function fetchFirmware() {
  const manifest: { id: string; files: { name: string; path: string }[] } = JSON.parse(
    await fetchBuilt("manifest.json"),
  );
  const files = manifest.files.map(async ({ name, path }) => ({ name, bytes: await fetchBuilt(path) }));
  return { id: manifest.id, files: await Promise.all(files) };
}

export interface Answers extends Wifi {
  owner: string | null;
  colour: string;
  hubAddress: string;
}

export const setUp = ({ ssid, password, owner, colour, hubAddress }: Answers) =>
  attempt(async () => {
    const cup = terminal.value;
    if (!cup) return;
    const firmware = await fetchFirmware();
    // An upload that broke off has left its pairing on the cup.
    const found = await inspect(cup);
    const keepsPassword = found.settings && ssid === ssidOf(found.settings) && password === "";
    const { running } = await tryGet("/api/cups", {}).then(answered);
    const wishes = {
      ssid,
      password: keepsPassword ? undefined : password,
      hubAddress,
      discoveryPort: running?.discoveryPort,
    };
    const chosen = await chooseSettings(found.settings, wishes, (known) =>
      tryPost("/api/cups", { colour, known }).then(answered),
    );
    status.value = undefined;
    if (!keepsPassword) typedWifi.value = { ssid, password };
    await tracking((onProgress) => install(cup, found, firmware, chosen.settings, onProgress));
    await inspect(cup);
    await tryPost("/api/cups/owner", { id: chosen.paired.id, owner }).then(answered);
    paired.value = chosen.paired;
  });

export function startOver(): Promise<void> {
  ready.value = undefined;
  return unplug();
}

effect(() => {
  if (!board.value) paired.value = undefined;
  else if (paired.value && verdict.value === "passed" && status.value?.link === "online") ready.value = paired.value;
});

let offered: Wifi | undefined;

// A Wi-Fi that has led this cup to the hub was typed right, so the club's other cups may learn it.
effect(() => {
  const wifi = typedWifi.value;
  const hasWorked = paired.value && status.value?.link === "online";
  if (!wifi || !hasWorked || wifi === offered || ourCups.value?.wifis.includes(wifi.ssid) !== false) return;
  offered = wifi;
  void tryPost("/api/cups/wifi", wifi);
});
