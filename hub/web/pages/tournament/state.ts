import type { ReadonlySignal } from "@preact/signals";
import type { HubView } from "../../../api/hub.ts";
import { live } from "../../kit/hub/live.ts";

export const hub: ReadonlySignal<HubView | undefined> = live("hub").view;
