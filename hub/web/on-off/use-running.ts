import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useLive } from "../kit/hub/live.ts";
import { post } from "../kit/hub/request.ts";

/** The hub as a program: whether it plays a demonstration, and whether the host has stopped it. */
export function useRunning() {
  const stopped = useSignal(false);
  const wanted = useSignal<boolean>();
  const view = useLive("running", {}, () => (stopped.value = true)).view.value;
  // Only the next hub sends another view.
  useEffect(() => {
    stopped.value = false;
    if (view && view.demo === wanted.value) location.assign("/");
  }, [view]);
  return {
    view,
    stopped: stopped.value,
    switching: wanted.value !== undefined,
    async switchDemo(on: boolean): Promise<void> {
      wanted.value = on;
      if (!(await post("/api/demo", { on }))) wanted.value = undefined;
    },
  };
}
