import { hotspotOf } from "../../../shared/cup/hotspot.ts";
import { textsOf } from "../../../shared/words/errors.ts";
import { Refused } from "../../../shared/words/refused.ts";
import type { CupStatus } from "../../api/cups.ts";
import { cupOf } from "../../api/person.ts";
import { refuse } from "../../api/problems.ts";
import { Download } from "../../api/route.ts";
import type { CupLink } from "../../cups/link.ts";
import type { PairedCup, Registry } from "../../cups/registry.ts";
import { signWith } from "../../cups/sha256.ts";
import { parseName } from "../../domain/names.ts";
import { qrSvg } from "../../http/routes.ts";
import type { Owners, Parts } from "../../parts.ts";
import { Arrivals } from "../../play/lobby/arrivals.ts";
import { deviceFor } from "../../play/lobby/devices.ts";
import type { Seating } from "../../play/seating.ts";
import { readFirmware } from "../../runtime/built-firmware.ts";

/** Most evenings need neither it nor its zip library. */
const espruinoStore = () => import("../../flash/espruino-store.ts");

function refuseEspruino(error: unknown): never {
  throw new Refused(textsOf(error), "noEspruino", 409);
}

/** "Unsere Becher": whose each cup is, what it does for its seat, and what a new one needs. */
export function startCups(
  parts: Parts,
  { whoIs, addOwner }: Owners,
  registry: Registry,
  seating: Seating & { cups: CupLink },
) {
  const { router, lobby, evenings, events, live } = parts;
  const { cups, members } = seating;
  const arrivals = new Arrivals(seating, whoIs);

  function realCup(id: string): CupStatus {
    const cup = cups.statuses().find((one) => one.id === id && !one.virtual);
    if (!cup) throw refuse("unknownCup");
    return cup;
  }

  function ownerNamed(typed: string): PairedCup["owner"] {
    const name = parseName(typed, [], [...members(), ...lobby.view.people]);
    addOwner(name);
    const who = whoIs()(name);
    return { name: who.name, member: who.member ?? undefined };
  }

  live.channel("cups", () => {
    const firmware = readFirmware().id;
    const wifis = () => registry.wifis().taught.map(({ ssid }) => ssid);
    return { view: () => ({ cups: cups.statuses(), wifis: wifis(), firmware, offers: arrivals.offers() }) };
  });
  events.on("cups", () => arrivals.look()).on("evening", () => arrivals.forgetOffers());

  router.get("/api/cups", () => {
    const { mqttPort, discoveryPort = null } = cups;
    const fault = evenings.fault?.message ?? null;
    return { cups: cups.statuses(), running: { mqttPort, discoveryPort, broker: cups.broker(), fault } };
  });

  router.post("/api/cups", (wish, caller) => {
    if (!caller.isOnThisMachine) throw refuse("pairHere");
    return registry.pairOrRelabel(wish);
  });

  router.post("/api/cups/blink", ({ id }) => {
    const status = cups.statuses().find((cup) => cup.id === id);
    if (!status) throw refuse("unknownCup");
    if (!status.online) throw refuse("cupAway");
    cups.blink(id);
  });

  router.post("/api/cups/hotspot", async ({ id }) => {
    const { name, password } = hotspotOf(signWith(registry.paired(id).key), id);
    return { name, password, code: await qrSvg(`WIFI:T:WPA;S:${name};P:${password};;`) };
  });

  router.post("/api/cups/owner", ({ id, owner }) => {
    const before = realCup(id).owner;
    registry.set(id, { owner: owner === null ? undefined : ownerNamed(owner) });
    if (realCup(id).owner !== before) arrivals.welcome(realCup(id));
  });

  router.post("/api/cups/revoke", ({ id }) => {
    registry.revoke(id);
    // Otherwise the next evening would wait for a cup that is gone.
    for (const { name } of lobby.view.people.filter((person) => cupOf(person) === id))
      lobby.change(name, { device: deviceFor(seating, name, undefined) });
  });

  router.post("/api/cups/relabel", ({ id, ...label }) => void registry.relabel(id, label));
  router.post("/api/cups/offer", ({ id, accept }) => void arrivals.answer(id, accept));
  router.post("/api/cups/wifi", registry.teachWifi);
  router.post("/api/cups/wifi/forget", ({ ssid }) => registry.forgetWifi(ssid));

  router.post("/api/espruino", async () => {
    const { path, bytes } = await (await espruinoStore()).keptEspruino(registry.dataDir).catch(refuseEspruino);
    return new Download("application/zip", new Uint8Array(bytes), path);
  });

  router.post("/api/espruino/keep", (bytes) =>
    espruinoStore()
      .then(({ keepEspruino }) => void keepEspruino(registry.dataDir, [{ path: "Espruino.zip", bytes }]))
      .catch(refuseEspruino),
  );
}
