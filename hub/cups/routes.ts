import { hotspotOf } from "../../shared/cup/hotspot.ts";
import { Refused } from "../../shared/words/refused.ts";
import { refuse } from "../api/problems.ts";
import type { Router } from "../http/router.ts";
import type { CupLink } from "./link.ts";
import { pairOrRelabel } from "./pairing.ts";
import type { Registry } from "./registry.ts";
import { signWith } from "./sha256.ts";

const PAIR_HERE = {
  de: "Becher werden nur am Rechner des Hubs gekoppelt, damit ihr Schlüssel nie durchs Netz geht.",
  en: "Cups are paired on the hub's own machine only, so that their key never crosses the network.",
};
const CUP_AWAY = {
  de: "Dieser Becher ist nicht verbunden. Drück die Taste unter einem Würfel, um ihn zu wecken.",
  en: "That cup is not connected. Press one of its hold buttons to wake it.",
};

interface Handed {
  readonly router: Router;
  readonly registry: Registry;
  readonly link: CupLink;
  /** Why play has stopped. */
  fault(): string | null;
}

/** With these the host looks after the cups. */
export function cupRoutes({ router, registry, link, fault }: Handed): void {
  router.get("/api/cups", () => {
    const { mqttPort, discoveryPort = null } = link;
    return { cups: link.statuses(), running: { mqttPort, discoveryPort, broker: link.broker(), fault: fault() } };
  });

  router.post("/api/cups", (wish, caller) => {
    if (!caller.isOnThisMachine) throw new Refused(PAIR_HERE, "pairHere", 403);
    return pairOrRelabel(registry, wish);
  });

  router.post("/api/cups/relabel", ({ id, ...label }) => void registry.relabel(id, label));

  router.post("/api/cups/blink", ({ id }) => {
    const status = link.statuses().find((cup) => cup.id === id);
    if (!status) throw refuse("unknownCup");
    if (!status.online) throw new Refused(CUP_AWAY, "cupAway", 409);
    link.blink(id);
  });

  router.post("/api/cups/hotspot", ({ id }) => {
    const cup = registry.get(id);
    if (!cup) throw refuse("unknownCup");
    return hotspotOf(signWith(cup.key), id);
  });
}
