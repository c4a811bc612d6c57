import { hotspotOf } from "../../shared/cup/hotspot.ts";
import { refuse } from "../api/problems.ts";
import type { Router } from "../http/router.ts";
import { qrSvg } from "../http/routes.ts";
import type { CupLink } from "./link.ts";
import { pairOrRelabel } from "./pairing.ts";
import type { Registry } from "./registry.ts";
import { signWith } from "./sha256.ts";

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
    if (!caller.isOnThisMachine) throw refuse("pairHere");
    return pairOrRelabel(registry, wish);
  });

  router.post("/api/cups/relabel", ({ id, ...label }) => void registry.relabel(id, label));

  router.post("/api/cups/blink", ({ id }) => {
    const status = link.statuses().find((cup) => cup.id === id);
    if (!status) throw refuse("unknownCup");
    if (!status.online) throw refuse("cupAway");
    link.blink(id);
  });

  router.post("/api/cups/hotspot", async ({ id }) => {
    const cup = registry.get(id);
    if (!cup) throw refuse("unknownCup");
    const { name, password } = hotspotOf(signWith(cup.key), id);
    return { name, password, code: await qrSvg(`WIFI:T:WPA;S:${name};P:${password};;`) };
  });
}
