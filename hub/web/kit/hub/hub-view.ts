import type { ReadonlySignal } from "@preact/signals";
import type { HubView } from "../../../api/hub.ts";
import { witness } from "../../replay/witness.ts";
import { live } from "./live.ts";

let view: ReadonlySignal<HubView | undefined> | undefined;

/** The lobby, the open evening and the cups. A page follows them from when it first asks, and is a witness from then on. */
export function hubView(): HubView | undefined {
  if (!view) {
    view = live("hub").view;
    view.subscribe((hub) => witness(hub?.evening));
  }
  return view.value;
}

export const allCups = () => hubView()?.cups ?? [];
