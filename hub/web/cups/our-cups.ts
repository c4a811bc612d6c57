import { effect, signal } from "@preact/signals";
import type { CupsView } from "../../api/cups.ts";
import { isHost } from "../kit/hub/host.tsx";
import { hostSecret } from "../kit/hub/host-secret.ts";
import { live } from "../kit/hub/live.ts";

/** Undefined for anyone but the host. */
export const ourCups = signal<CupsView>();

effect(() => {
  if (!isHost.value) return;
  const { view, close } = live("cups", { host: hostSecret.value });
  const unfollow = view.subscribe((now) => (ourCups.value = now));
  return () => {
    unfollow();
    close();
    ourCups.value = undefined;
  };
});
