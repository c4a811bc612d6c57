import { type CupSettings, SETTINGS_FILE } from "../shared/cup/settings.ts";

/** Empty on a cup that has not been paired. What the hub has taught is laid over it, with the last lesson's stamp. */
export const settings = (require("Storage").readJSON(SETTINGS_FILE, true) || {}) as CupSettings & { stamp: string };
