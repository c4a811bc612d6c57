import { refuse } from "../../api/problems.ts";
import { requireHost } from "../../http/access.ts";
import type { Live } from "../../http/live.ts";
import type { Router } from "../../http/router.ts";
import type { CupSurroundings } from "./virtual-cups.ts";
import { VirtualCups } from "./virtual-cups.ts";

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
    if (!cups.opens(id, token)) throw refuse("badCupLink");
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
    if (!cups.touch(id, touch)) throw refuse("cupBusy");
  });

  return () => {
    unwatch();
    return cups.stop();
  };
}
