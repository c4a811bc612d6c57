import { toHex } from "../../../../shared/cup/keys.ts";
import { remembered } from "../remembered.ts";

const TOKEN_BYTES = 16;
const stored = remembered("phone");
stored.value ??= toHex(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)), 2 * TOKEN_BYTES);

/** The phone makes its token up and keeps it, so its seat outlasts sleep, a reload and a restart of the hub. */
export const credentials = { phone: stored.value };
