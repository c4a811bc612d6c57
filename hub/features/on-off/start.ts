import { refuse } from "../../api/problems.ts";
import type { Parts } from "../../parts.ts";

/** What is to run next at this address. */
export type Wish = "nothing" | "club" | "demo";

/** Given by the program that runs the hub, which alone can end it. */
export interface Runner {
  readonly demo: boolean;
  wish(next: Wish): void;
}

/** Time for the answer to leave, before the hub hangs up. */
const ANSWER_MS = 200;

/** Lets the host stop the hub from a page, or have a demonstration run in its place. */
export function startOnOff({ evenings, router, live }: Parts, runner: Runner | undefined): void {
  function wish(next: Wish): void {
    if (!runner) throw refuse("notFound");
    setTimeout(() => runner.wish(next), ANSWER_MS);
  }

  live.channel("running", () => ({
    view: () => ({ controllable: runner !== undefined, demo: runner?.demo ?? false }),
  }));
  router.post("/api/stop", () => {
    wish("nothing");
    live.signal("running", "stopped");
  });
  router.post("/api/demo", ({ on }) => {
    if (on === runner?.demo) return;
    if (on && evenings.current) throw refuse("eveningOpen");
    wish(on ? "demo" : "club");
  });
}
