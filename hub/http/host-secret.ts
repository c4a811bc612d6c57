import { createHmac } from "node:crypto";
import { LIMITS } from "../api/limits.ts";
import { refuse } from "../api/problems.ts";
import { ByAddress } from "./rate.ts";
import { isSame } from "./tokens.ts";

/** People type the secret with capitals and spaces, and leave the hyphen out. */
const plain = (secret: string) => secret.toLowerCase().replace(/[\s-]/g, "");

const LONGEST_WAIT_MS = 60_000;

/** The host's secret, and the tokens that are made from it. */
export class HostSecret {
  readonly #guesses = new ByAddress(() => ({ wrong: 0, last: "", untilMs: 0 }));

  constructor(
    private readonly secret: string,
    /** Random, and never sent. Without it, whoever hears a token could try all secrets against that. */
    private readonly salt: string,
    private readonly now = () => performance.now(),
  ) {}

  /** A token that only the host can hand out, and that opens one thing, such as one virtual cup. */
  token(purpose: string): string {
    return createHmac("sha256", this.secret + this.salt)
      .update(purpose)
      .digest("hex")
      .slice(0, 24);
  }

  opens(token: string, purpose: string): boolean {
    return isSame(token, this.token(purpose));
  }

  keypadToken(place: number): string {
    return `${place}.${this.token(`keypad ${place}`)}`;
  }

  /** Throws for a wrong one. Each further guess doubles the wait, but one that is sent again and again counts once. */
  check(address: string, typed: string): true {
    const guesses = this.#guesses.get(address);
    const guess = plain(typed);
    if (this.now() < guesses.untilMs) throw refuse("tooManyGuesses");
    if (isSame(guess, plain(this.secret))) return true;
    if (guess !== guesses.last && ++guesses.wrong >= LIMITS.freeGuesses) {
      guesses.untilMs = this.now() + Math.min(LONGEST_WAIT_MS, 1000 * 2 ** (guesses.wrong - LIMITS.freeGuesses));
    }
    guesses.last = guess;
    throw refuse("wrongSecret");
  }
}
