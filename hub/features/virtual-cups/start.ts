import { refuse } from "../../api/problems.ts";
import type { VirtualCupView } from "../../api/virtual-cups.ts";
import type { PairedCup, Registry } from "../../cups/registry.ts";
import { requireHost } from "../../http/access.ts";
import type { Parts } from "../../parts.ts";
import { Attendance } from "../../runtime/attendance.ts";
import { Changes } from "../../runtime/changes.ts";
import type { Fleet } from "../../sim/fleet.ts";
import { situationOf } from "./situation.ts";
import { TouchQueue } from "./touch-queue.ts";

const purposeOf = (id: string) => `virtual cup ${id}`;

/** Runs each virtual cup of the registry inside the hub, to be played on a page. Returns how to stop. */
export function startVirtualCups({ access, evenings, router, live }: Parts, registry: Registry, fleet: Fleet) {
  const queues = new Map<string, TouchQueue>();
  /** The cups that a page has open through their links. */
  const lent = new Attendance<string>();
  const changes = new Changes();
  const situation = (id: string) => situationOf(evenings.current?.tableOfCup(id)?.view, id);

  /** Starts a cup that was paired, and stops one that was revoked. */
  function follow(id: string): void {
    const [paired, queue] = [registry.get(id), queues.get(id)];
    if (queue && !paired) {
      queue.stop();
      fleet.remove(id);
      queues.delete(id);
    } else if (paired?.virtual && !queue) {
      const cup = fleet.start(paired);
      cup.onLamps(changes.note);
      queues.set(id, new TouchQueue(cup, () => situation(id).task === "lift", changes.note));
    }
    changes.note();
  }
  for (const { id } of registry.list()) follow(id);
  const unwatch = registry.watch(follow);

  function openedBy(token: string, id: string): TouchQueue {
    const queue = access.secret.opens(token, purposeOf(id)) && queues.get(id);
    if (!queue) throw refuse("badCupLink");
    return queue;
  }

  function viewOf({ id, name, colour }: PairedCup): VirtualCupView | [] {
    const queue = queues.get(id);
    if (!queue) return [];
    const { brightness: _, ...lamps } = queue.cup.lamps();
    const token = access.secret.token(purposeOf(id));
    return { id, name, colour, token, lent: lent.places.includes(id), lamps, pose: queue.pose, ...situation(id) };
  }

  live.channel("virtual-cups", ({ cup: id, token }, caller) => {
    function view(): VirtualCupView[] {
      changes.watch();
      if (token !== undefined) openedBy(token, id);
      return registry
        .list()
        .filter((cup) => token === undefined || cup.id === id)
        .flatMap(viewOf);
    }
    if (token === undefined) {
      requireHost(caller);
      return { view };
    }
    openedBy(token, id);
    return { key: id, view, close: lent.attend(id) };
  });

  router.post("/api/virtual-cups/:id", ({ id, token, ...touch }) => {
    if (!openedBy(token, id).touch(touch)) throw refuse("cupBusy");
  });

  return () => {
    unwatch();
    for (const queue of queues.values()) queue.stop();
    return fleet.stop();
  };
}
