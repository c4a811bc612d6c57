import type { CupOffer, CupView, Session } from "../../shared/cup/protocol.ts";

const REMEMBERED_LINKS = 16;
/** More views than a hub that has just died can still have on their way to a cup. */
const RESTART_GAP = 1000;

function alike(a: CupOffer, b: CupOffer): boolean {
  const shows = a.dice === b.dice && a.keep === b.keep && a.cue === b.cue && a.seated === b.seated;
  return (
    shows &&
    a.permit === b.permit &&
    a.may === b.may &&
    a.keeps === b.keeps &&
    a.noise === b.noise &&
    a.ticket === b.ticket
  );
}

/**
 * Numbers one cup's views. The count runs on from connection to connection, so it rises within each of them in
 * whatever order their messages arrive.
 */
export class CupViews {
  #count = 0;
  /** The connection to which unasked views go, and the newest view that it was sent. */
  #link: string | undefined;
  #newest: { n: number; offer: CupOffer } | undefined;
  /** Earlier connections, each with the count at which another took over. */
  readonly #replaced = new Map<string, number>();

  /**
   * Follows the cup to a new connection. A straggler from an earlier one does not win the views back; that takes
   * proof of life, which is having seen a view sent after it was replaced.
   */
  hear({ link, seen }: Session): void {
    // On an outside broker a cup's connection outlives the hub, and with it the last hub's numbers.
    if (seen > this.#count) {
      this.#count = seen + RESTART_GAP;
      this.#newest = undefined;
    }
    if (link === this.#link || seen <= (this.#replaced.get(link) ?? -1)) return;
    this.#replaced.delete(link);
    if (this.#link !== undefined) this.#replaced.set(this.#link, this.#count);
    for (const oldest of this.#replaced.keys()) {
      if (this.#replaced.size > REMEMBERED_LINKS) this.#replaced.delete(oldest);
    }
    this.#link = link;
    this.#newest = undefined;
  }

  /** Whether the cup already shows this offer. */
  isCurrent({ link, seen }: Session, offer: CupOffer): boolean {
    return link === this.#link && seen === this.#newest?.n && alike(offer, this.#newest.offer);
  }

  /** The view that answers a message of this connection. */
  answer(link: string, offer: CupOffer, re?: string, refused?: string): CupView {
    const n = ++this.#count;
    if (link === this.#link) this.#newest = { n, offer };
    return { t: "view", link, n, ...offer, re, refused };
  }

  /** An unasked view, if the offer differs from the last one sent. */
  change(offer: CupOffer): CupView | undefined {
    if (this.#link === undefined || (this.#newest && alike(offer, this.#newest.offer))) return undefined;
    return this.answer(this.#link, offer);
  }
}
