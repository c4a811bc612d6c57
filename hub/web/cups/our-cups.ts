import { effect, signal } from "@preact/signals";
import type { CupsView } from "../../api/cups.ts";
import { isHost } from "../kit/hub/host.tsx";
import { AS_HOST, live } from "../kit/hub/live.ts";

/** Undefined for anyone but the host. */
export const ourCups = signal<CupsView>();

effect(() => {
  if (!isHost.value) return;
  const { view, close } = live("cups", AS_HOST);
  const unfollow = view.subscribe((now) => (ourCups.value = now));
  return () => {
    unfollow();
    close();
    ourCups.value = undefined;
  };
});
