/** SHA-256 of a string of bytes. The cup, the hub and the referee each bring their own. */
export type Sha256 = (bytes: string) => ArrayLike<number>;

/** Hex digits in a throw's noise and in its ticket. */
export const NOISE_DIGITS = 16;
export const TICKET_DIGITS = 32;

/** 252 is the largest multiple of six in a byte; skipping the bytes above it leaves no face favoured. */
const FAIR_BYTES = 252;

/** The faces of a throw, as digits: SHA-256 of noise, ticket and a block number, read byte by byte. */
export function rollDice(sha256: Sha256, noise: string, ticket: string, count: number): string {
  let faces = "";
  for (let block = 0; faces.length < count; block++) {
    const bytes = sha256(noise + ":" + ticket + ":" + block);
    for (let at = 0; at < 32 && faces.length < count; at++) {
      const byte = bytes[at] as number;
      if (byte < FAIR_BYTES) faces += (byte % 6) + 1;
    }
  }
  return faces;
}
