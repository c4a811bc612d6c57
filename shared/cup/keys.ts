/** Hex digits in a cup's key, and in everything that is signed with it. */
export const KEY_DIGITS = 32;

/** HMAC-SHA-256 under a key's hex digits taken as ASCII, cut to `KEY_DIGITS`. The cup and the hub each bring their own. */
export type Sign = (text: string) => string;

export function toHex(bytes: ArrayLike<number>, digits: number): string {
  let hex = "";
  for (let at = 0; hex.length < digits; at++) hex += ((bytes[at] as number) + 256).toString(16).slice(1);
  return hex;
}

/** The MQTT user name, which is also the client id. */
export function cupUser(hub: string, cup: string): string {
  return hub + "-" + cup;
}
