import { type CupSettings, SETTINGS_FILE } from "../shared/cup/settings.ts";

/** Empty on a cup that has not been paired. Only `knobel flash` and the workshop page write the file. */
export const settings = (require("Storage").readJSON(SETTINGS_FILE, true) || {}) as CupSettings;
