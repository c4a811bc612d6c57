import type { Handled, Input, RouteName } from "../api/contract.ts";
import type { CupsOverview, Pairing, PairingWish } from "../api/cups.ts";
import { statusOf } from "../cups/presence.ts";
import { openRegistry, type Registry, readRegistry } from "../cups/registry.ts";
import { openDataFolder } from "../files/data-folder.ts";
import { hubOn } from "./data-folder.ts";

/** By this route of the folder's hub, or `withoutHub`. */
export async function changeCups<Name extends RouteName>(
  data: string,
  name: Name,
  body: Input<Name>,
  withoutHub: (registry: Registry) => Handled<Name>,
) {
  const ask = await hubOn(data);
  if (ask) return ask(name, body);
  const folder = await openDataFolder(data);
  try {
    return withoutHub(openRegistry(data));
  } finally {
    await folder.release();
  }
}

/** Changes nothing, and makes no folder. */
export async function listCups(data: string): Promise<CupsOverview> {
  const ask = await hubOn(data);
  if (ask) return ask("GET /api/cups");
  const cups = readRegistry(data)?.cups.map((cup) => ({ ...statusOf(cup), seen: cup.seen ?? null }));
  return { cups: cups ?? [], running: null };
}

export const pairCup = (data: string, wish: PairingWish = {}): Promise<Pairing> =>
  changeCups(data, "POST /api/cups", wish, (registry) => registry.pairOrRelabel(wish));
