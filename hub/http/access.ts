import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { LIMITS } from "../api/limits.ts";
import { refuse } from "../api/problems.ts";
import type { Audience, Credentials } from "../api/route.ts";
import { ByAddress } from "./rate.ts";

type Addresses = Partial<Record<"remoteAddress" | "localAddress", string>>;

/** Who is asking. */
export interface Caller {
  /** A connection from one of this machine's addresses to the same address never leaves it. */
  readonly isOnThisMachine: boolean;
  /** Throws `Refused` for a wrong secret, so it is asked only where the host's rights matter. */
  isHost(): boolean;
  /** The public id of the phone whose token was sent: what `Person.phone` holds. */
  readonly phone: string | null;
  /** The place of the table whose keypad this is. */
  readonly keypad: number | null;
}

const digest = (text: string) => createHash("sha256").update(text).digest();
const same = (a: string, b: string) => timingSafeEqual(digest(a), digest(b));
/** People type the secret with capitals and spaces, and leave the hyphen out. */
const plain = (secret: string) => secret.toLowerCase().replace(/[\s-]/g, "");

const LONGEST_WAIT_MS = 60_000;

export function phoneIdOf(token: string): string {
  return digest(token).toString("hex").slice(0, 24);
}

export class Access {
  readonly #guesses = new ByAddress(() => ({ wrong: 0, last: "", untilMs: 0 }));

  constructor(
    private readonly secret: string,
    private readonly now = () => performance.now(),
  ) {}

  /** A token that only the host can hand out, and that opens one thing, such as one virtual cup. */
  token(purpose: string): string {
    return createHmac("sha256", this.secret).update(purpose).digest("hex").slice(0, 24);
  }

  opens(token: string, purpose: string): boolean {
    return same(token, this.token(purpose));
  }

  keypadToken(place: number): string {
    return `${place}.${this.token(`keypad ${place}`)}`;
  }

  identify({ remoteAddress: address = "", localAddress }: Addresses, { host, phone, keypad }: Credentials): Caller {
    const place = Number.parseInt(keypad ?? "", 10);
    return {
      isOnThisMachine: address === localAddress,
      isHost: () => (host ? this.#checkSecret(address, host) : false),
      phone: phone && /^[0-9a-f]{32,128}$/i.test(phone) ? phoneIdOf(phone) : null,
      keypad: keypad && same(keypad, this.keypadToken(place)) ? place : null,
    };
  }

  /** Each further guess doubles the wait. A page that keeps sending one outdated secret is guessing only once. */
  #checkSecret(address: string, typed: string): true {
    const guesses = this.#guesses.get(address);
    const guess = plain(typed);
    if (this.now() < guesses.untilMs) throw refuse("tooManyGuesses");
    if (same(guess, plain(this.secret))) return true;
    if (guess !== guesses.last && ++guesses.wrong >= LIMITS.freeGuesses) {
      guesses.untilMs = this.now() + Math.min(LONGEST_WAIT_MS, 1000 * 2 ** (guesses.wrong - LIMITS.freeGuesses));
    }
    guesses.last = guess;
    throw refuse("wrongSecret");
  }
}

export function requireHost(caller: Caller): void {
  if (!caller.isHost()) throw refuse("hostOnly");
}

/** At a table: passes for the host, and for a caller who is `entitled` without being the host. */
export function allow(caller: Caller, entitled: boolean): void {
  if (entitled) return;
  if (caller.phone === null && caller.keypad === null) requireHost(caller);
  else if (!caller.isHost()) throw refuse("notYourSeat");
}

/** Refuses a caller whom the contract does not name for a route. */
export function requireAudience(caller: Caller, who: Audience): void {
  if (who === "host") requireHost(caller);
  if (who === "phone" && caller.phone === null) throw refuse("noPhone");
  if (typeof who === "object")
    allow(
      caller,
      who.hostOr.some((role) => caller[role] !== null),
    );
}
