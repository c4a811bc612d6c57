import { Refused } from "../../api/refused.ts";
import { requireHost } from "../../http/access.ts";
import type { Live } from "../../http/live.ts";
import type { Router } from "../../http/router.ts";
import type { CupSurroundings } from "./virtual-cups.ts";
import { VirtualCups } from "./virtual-cups.ts";

const BAD_LINK = {
  de: "Dieser Link öffnet keinen Becher. Lass dir vom Wirt einen neuen geben.",
  en: "This link opens no cup. Ask the host for a new one.",
};
const TOO_FAST = { de: "Langsam: Der Becher kommt nicht mit.", en: "Slow down: the cup cannot keep up." };

interface Handed extends CupSurroundings {
  readonly router: Router;
  readonly live: Live;
}

/** Cups that run inside the hub and are played on a page. Returns how to stop. */
export function startVirtualCups(handed: Handed): () => Promise<void> {
  const { live, router, registry } = handed;
  const cups = new VirtualCups(handed);
  cups.followRegistry();
  const unwatch = registry.watch(() => cups.followRegistry());

  function requireLink(id: string, token: string): void {
    if (!cups.opens(id, token)) throw new Refused("badCupLink", BAD_LINK, 403);
  }

  live.channel("virtual-cups", ({ cup: id, token }, caller) => {
    if (token === undefined) {
      requireHost(caller);
      return { view: () => cups.views() };
    }
    requireLink(id, token);
    const view = () => {
      requireLink(id, token);
      return cups.views([id]);
    };
    return { key: id, view, close: cups.lend(id) };
  });

  router.post("/api/virtual-cups/:id", ({ id, token, ...touch }) => {
    requireLink(id, token);
    if (!cups.touch(id, touch)) throw new Refused("cupBusy", TOO_FAST, 429);
  });

  return () => {
    unwatch();
    return cups.stop();
  };
}
