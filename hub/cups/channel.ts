import { randomBytes } from "node:crypto";
import { NONCE_DIGITS } from "../../shared/cup/discovery.ts";
import type { ToCup } from "../../shared/cup/protocol.ts";
import type { UpdateToCup } from "../../shared/cup/update.ts";
import { type CupMessage, parseCupMessage } from "./messages.ts";
import { type Seal, sealOf } from "./seal.ts";

/** More than the longest lesson, so that none gives away the length of a password. */
const LESSON_BYTES = 256;

const draw = () => randomBytes(NONCE_DIGITS / 2).toString("hex");

interface Connection {
  nonce: string;
  seal: Seal;
  /** The numbers of the last message in each direction. */
  heard: number;
  said: number;
}

/**
 * The sealed line to one cup. Nothing changes here without the key: a probe only asks for the challenge, and the first
 * message that is sealed with it begins a connection and spends it.
 */
export class Channel {
  /** What the next connection is sealed with. */
  challenge = draw();
  #connection: Connection | undefined;
  /** How many the cup has made since the hub started. */
  connections = 0;

  constructor(
    private readonly key: string,
    private readonly publish: (payload: Buffer) => void,
  ) {}

  /** `unsealed` is also what is left of an earlier connection, and `repeated` also what was overtaken. */
  read(payload: Buffer): CupMessage | "unsealed" | "repeated" | "unreadable" {
    const nonce = payload.toString("latin1", 0, NONCE_DIGITS);
    const frame = payload.subarray(NONCE_DIGITS);
    const text = this.#connection?.seal.open("up", frame) ?? this.#begin(nonce, frame);
    const connection = this.#connection;
    if (text === undefined || !connection) {
      // On an outside broker a cup's connection outlives the hub. Its own nonce tells it to make a new one.
      if (nonce !== connection?.nonce) this.publish(payload.subarray(0, NONCE_DIGITS));
      return "unsealed";
    }
    const parsed = parseCupMessage(text);
    if (!parsed) return "unreadable";
    const { n, ...message } = parsed;
    if (n <= connection.heard) return "repeated";
    connection.heard = n;
    return message;
  }

  /** Gives the message's number. Without a connection it is dropped. */
  send(message: ToCup | UpdateToCup): number {
    if (!this.#connection) return 0;
    const n = ++this.#connection.said;
    this.publish(this.#connection.seal.close("down", { n, ...message }, message.t === "teach" ? LESSON_BYTES : 0));
    return n;
  }

  #begin(nonce: string, frame: Buffer): string | undefined {
    const seal = sealOf(this.key, nonce, this.challenge);
    const text = seal.open("up", frame);
    if (text === undefined) return undefined;
    this.challenge = draw();
    this.#connection = { nonce, seal, heard: 0, said: 0 };
    this.connections++;
    return text;
  }
}
