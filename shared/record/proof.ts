// The proof of the dice in a record: `4/9f86d081884c7d65/1` is the throw's number, its noise and the dice held.
import { NOISE_DIGITS } from "../cup/dice.ts";
import { facesOf, fingerprintOf, SEED_DIGITS, ticketOf } from "../proof.ts";
import { MAX_THROWS } from "../rules/position.ts";
import { Fault, quote } from "./fault.ts";
import { makeThrow, sameDice, type WrittenThrow } from "./throws.ts";

export interface Evidence {
  readonly number: number;
  readonly noise: string;
  readonly held: string;
}

/** Stands in a proof for a throw of a leather cup. */
export const TYPED = "typed";

const EVIDENCE = new RegExp(`^([1-9]\\d{0,8})/([0-9a-f]{${NOISE_DIGITS}})(?:/([1-6]{1,2}))?$`);

export function parseEvidence(word: string): Evidence {
  const [, number, noise, held = ""] = EVIDENCE.exec(word.toLowerCase()) ?? [];
  if (noise !== undefined) return { number: Number(number), noise, held };
  throw new Fault({
    de: `${quote(word)} ist nicht die Nummer eines Wurfs, ein Schrägstrich und ${NOISE_DIGITS} Hexziffern Rauschen.`,
    en: `${quote(word)} is not a throw's number, a slash and ${NOISE_DIGITS} hex digits of noise.`,
  });
}

export function makeEvidence({ number, noise, held }: Evidence): string {
  return `${number}/${noise}${held === "" ? "" : `/${held}`}`;
}

/** One word for each throw of a turn; null is a typed one. */
export function parseProof(text: string): (Evidence | null)[] {
  return text.split(" ", MAX_THROWS + 1).map((word) => (word.toLowerCase() === TYPED ? null : parseEvidence(word)));
}

export interface ProofSummary {
  /** The fingerprint that the record's seed has; null without a seed. Compare it with the one that was shown. */
  readonly fingerprint: string | null;
  /** Counts of throws. */
  readonly proved: number;
  readonly unproved: number;
  readonly voided: number;
}

interface Count {
  next: number;
  readonly voidAhead: Set<number>;
}

function parseHex(text: string, what: string): string {
  if (text.length === SEED_DIGITS && /^[0-9a-f]+$/i.test(text)) return text.toLowerCase();
  throw new Fault({
    de: `Ein ${what === "seed" ? "Seed" : "Prüfcode"} hat ${SEED_DIGITS} Hexziffern.`,
    en: `A ${what} has ${SEED_DIGITS} hex digits.`,
  });
}

/** Recomputes every die, and sees that each player's throws are numbered without a gap. */
export class ProofCheck {
  table: string | undefined;
  private seed: string | undefined;
  private fingerprint: string | undefined;
  private readonly counts = new Map<string, Count>();
  private readonly throws = { proved: 0, unproved: 0, voided: 0 };

  setSeed(text: string): void {
    this.seed = parseHex(text, "seed");
    this.setFingerprint(fingerprintOf(this.seed));
  }

  setFingerprint(text: string): void {
    const fingerprint = parseHex(text, "fingerprint");
    this.fingerprint ??= fingerprint;
    if (fingerprint !== this.fingerprint)
      throw new Fault({
        de: "Der Prüfcode passt nicht zum Seed.",
        en: "The fingerprint is not that of the seed.",
      });
  }

  private countOf(player: string): Count {
    const count = this.counts.get(player) ?? { next: 1, voidAhead: new Set() };
    this.counts.set(player, count);
    while (count.voidAhead.delete(count.next)) count.next++;
    return count;
  }

  /** A void throw may lie between two throws of the coming turn, so its number may be ahead. */
  voidThrow(player: string, { number }: Evidence): void {
    const { next, voidAhead } = this.countOf(player);
    if (number < next || voidAhead.has(number))
      throw new Fault({
        de: `Wurf ${number} von ${player} steht doppelt.`,
        en: `${player}'s throw ${number} stands twice.`,
      });
    voidAhead.add(number);
    this.throws.voided++;
  }

  private checkThrow(seed: string, player: string, written: WrittenThrow, { number, noise, held }: Evidence): void {
    const { table } = this;
    if (table === undefined)
      throw new Fault({
        de: "Der Beweis braucht eine Zeile @table im Kopf.",
        en: "The proof needs a @table line in the header.",
      });
    const count = this.countOf(player);
    if (number < count.next)
      throw new Fault({
        de: `Wurf ${number} von ${player} steht doppelt.`,
        en: `${player}'s throw ${number} stands twice.`,
      });
    if (number > count.next)
      throw new Fault({
        de: `Wurf ${count.next} von ${player} fehlt im Beweis.`,
        en: `${player}'s throw ${count.next} is missing from the proof.`,
      });
    count.next++;
    const thrown = facesOf(noise, ticketOf(seed, { table, player, number }), written.thrown.length).join("");
    if (!sameDice(thrown, written.thrown) || !sameDice(held, written.held)) {
      const proved = makeThrow({ held, thrown });
      throw new Fault({
        de: `${makeThrow(written)} widerspricht dem Beweis: Wurf ${number} von ${player} war ${proved}.`,
        en: `${makeThrow(written)} contradicts the proof: ${player}'s throw ${number} was ${proved}.`,
      });
    }
  }

  checkTurn(player: string, turn: readonly WrittenThrow[], proof: readonly (Evidence | null)[] | undefined): void {
    if (proof && proof.length !== turn.length) {
      throw new Fault({
        de: `Der Zug widerspricht dem Beweis: Die Zahl seiner Würfe ist ${turn.length}, nicht ${proof.length}.`,
        en: `The turn contradicts the proof: its count of throws is ${turn.length}, not ${proof.length}.`,
      });
    }
    turn.forEach((written, at) => {
      const evidence = proof?.[at];
      if (evidence && this.seed !== undefined) {
        this.checkThrow(this.seed, player, written, evidence);
        this.throws.proved++;
      } else this.throws.unproved++;
    });
  }

  /** A record may stop between a proof and its turn, or past a gap in the numbers. Those throws are not proved. */
  summary(withoutTurn: readonly unknown[] = []): ProofSummary {
    const gaps = [...this.counts.keys()].filter((player) => this.countOf(player).voidAhead.size > 0).length;
    const unproved = this.throws.unproved + Math.max(withoutTurn.length, gaps);
    return { fingerprint: this.seed === undefined ? null : fingerprintOf(this.seed), ...this.throws, unproved };
  }
}
