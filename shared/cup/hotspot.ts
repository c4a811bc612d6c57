import type { Sign } from "./keys.ts";

/** 48 bits behind WPA2's 4,096 rounds of hashing, and still few enough to type. */
const PASSWORD_DIGITS = 12;

/** The network that a cup opens when it knows none in reach. Only its hub can tell the password. */
export function hotspotOf(sign: Sign, cup: string): { name: string; password: string } {
  return { name: "Knobelbecher " + cup, password: sign("hotspot").slice(0, PASSWORD_DIGITS) };
}
