// The cup on the cable, and what the page is doing with it.

import { signal } from "@preact/signals";
import type { Report, StatusReport } from "../../../shared/cup/console.ts";
import { type Board, inspectBoard } from "../../../shared/flash/board.ts";
import { askStatus } from "../../../shared/flash/install.ts";
import { NeedsEspruino } from "../../../shared/flash/needs-espruino.ts";
import { type Cable, openTerminal, type Terminal } from "../../../shared/flash/terminal.ts";
import { textsOf } from "../../../shared/words/errors.ts";
import type { Texts } from "../../../shared/words/language.ts";

const STATUS_MS = 2000;
const UNPLUGGED = { de: "Das Kabel wurde abgezogen.", en: "The cable was pulled." };

export const terminal = signal<Terminal>();
export const board = signal<Board>();
export const status = signal<StatusReport>();
export const busy = signal(false);
export const trouble = signal<Texts>();
/** Installing Espruino would cure the trouble. */
export const needsEspruino = signal(false);

const listeners: ((report: Report) => void)[] = [];

/** Hears whichever cup is connected. */
export function onReport(listener: (report: Report) => void): void {
  listeners.push(listener);
}

/** Runs one job at a time, and shows why it failed. */
export async function attempt(job: () => Promise<unknown>): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  trouble.value = undefined;
  needsEspruino.value = false;
  try {
    await job();
  } catch (error) {
    needsEspruino.value = error instanceof NeedsEspruino;
    trouble.value = textsOf(error);
  } finally {
    busy.value = false;
  }
}

export async function inspect(cup: Terminal): Promise<Board> {
  const found = await inspectBoard(cup);
  status.value = found.firmware ? await askStatus(cup) : undefined;
  board.value = found;
  return found;
}

export function letGo(): void {
  terminal.value = board.value = status.value = trouble.value = undefined;
}

export function plugIn(cable: Cable): Terminal {
  const cup = openTerminal(cable, () => {
    letGo();
    needsEspruino.value = false;
    trouble.value = UNPLUGGED;
  });
  cup.onReport((report) => {
    if (report.t === "status") status.value = report;
    for (const listener of listeners) listener(report);
  });
  terminal.value = cup;
  return cup;
}

async function keepStatusFresh(): Promise<void> {
  // A cup that restarts or sleeps misses a round, which is no fault.
  if (status.value && !busy.value)
    await terminal.value?.until("global.knobel&&knobel.status(),true", 0).catch(() => {});
  setTimeout(keepStatusFresh, STATUS_MS);
}

void keepStatusFresh();
