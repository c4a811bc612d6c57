// What commands do with a data folder's cups: through its hub while that runs, and in its files otherwise.

import { Refused } from "../../shared/words/refused.ts";
import type { Handled, Input } from "../api/contract.ts";
import type { CupLabel, CupsOverview, Pairing, PairingWish } from "../api/cups.ts";
import type { CUP_ROUTES } from "../api/routes/cups.ts";
import { pairOrRelabel } from "../cups/pairing.ts";
import { statusOf } from "../cups/presence.ts";
import { openRegistry, type Registry, readRegistry } from "../cups/registry.ts";
import { openDataFolder, readRunning } from "../files/data-folder.ts";
import { askHub } from "./ask-hub.ts";

type CupRoute = keyof typeof CUP_ROUTES;

async function change<Name extends CupRoute>(
  dataDir: string,
  name: Name,
  body: Input<Name>,
  inFiles: (registry: Registry) => Handled<Name>,
) {
  const running = await readRunning(dataDir);
  if (running) return askHub(dataDir, running, name, body);
  const folder = await openDataFolder(dataDir);
  try {
    return inFiles(openRegistry(dataDir));
  } finally {
    await folder.release();
  }
}

/** Changes nothing, and makes no folder. */
export async function listCups(dataDir: string): Promise<CupsOverview> {
  const running = await readRunning(dataDir);
  if (running) return askHub(dataDir, running, "GET /api/cups");
  const cups = readRegistry(dataDir)?.cups.map((cup) => ({ ...statusOf(cup), seen: cup.seen ?? null }));
  return { cups: cups ?? [], running: null };
}

export function pairCup(dataDir: string, wish: PairingWish = {}): Promise<Pairing> {
  return change(dataDir, "POST /api/cups", wish, (registry) => pairOrRelabel(registry, wish));
}

export async function relabelCup(dataDir: string, id: string, label: CupLabel): Promise<void> {
  await change(dataDir, "POST /api/cups/relabel", { id, ...label }, (registry) => void registry.relabel(id, label));
}

export async function revokeCup(dataDir: string, id: string): Promise<void> {
  await change(dataDir, "POST /api/cups/revoke", { id }, (registry) => registry.revoke(id));
}

export async function blinkCup(dataDir: string, id: string): Promise<void> {
  await change(dataDir, "POST /api/cups/blink", { id }, () => {
    throw new Refused({
      de: "Nur ein laufender Hub kann einen Becher blinken lassen. Starte ihn mit: knobel hub",
      en: "Only a running hub can make a cup blink. Start it with: knobel hub",
    });
  });
}
