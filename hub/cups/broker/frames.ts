const LENGTH_BYTES = 4;

/** Follows the fixed headers in a stream of MQTT packets, and keeps none of its bytes. */
export class FrameCounter {
  /** Of the packet that is being read. */
  #headerBytes = 0;
  #length = 0;
  #bodyLeft = 0;

  constructor(private readonly maxBytes: number) {}

  /** How many packets begin in this chunk, or `undefined` as soon as a header announces one that is too long. */
  count(chunk: Uint8Array): number | undefined {
    let packets = 0;
    for (let at = 0; at < chunk.length; ) {
      if (this.#bodyLeft > 0) {
        const skipped = Math.min(this.#bodyLeft, chunk.length - at);
        this.#bodyLeft -= skipped;
        at += skipped;
        continue;
      }
      const byte = chunk[at++] as number;
      if (this.#headerBytes++ === 0) {
        packets++;
        continue;
      }
      this.#length += (byte & 0x7f) * 128 ** (this.#headerBytes - 2);
      if (this.#headerBytes + this.#length > this.maxBytes) return undefined;
      if (byte < 0x80) {
        this.#bodyLeft = this.#length;
        this.#headerBytes = this.#length = 0;
      } else if (this.#headerBytes > LENGTH_BYTES) return undefined;
    }
    return packets;
  }
}
