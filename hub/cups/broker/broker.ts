/** A broker, embedded or outside, as the hub uses it. */
export interface Broker {
  /** While the broker is lost it is dropped: it would be out of date, and the next heartbeat fetches a fresh view. */
  publish(topic: string, payload: string | Buffer): void;
  state(): "embedded" | "outside" | "lost";
  /** Where cups log in. Without an `ip`, at any address of this machine. */
  forCups: { ip?: string; port: number };
  close(): Promise<void>;
}

/** Hears what the cups send, until the broker is closed. */
export type CupListener = (topic: string, payload: Buffer) => void;
