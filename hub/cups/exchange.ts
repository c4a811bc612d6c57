import {
  type CupAction,
  type CupOffer,
  type Heartbeat,
  PROTOCOL_VERSION,
  type Session,
  type ToCup,
} from "../../shared/cup/protocol.ts";
import type { UpdateFromCup, UpdateToCup } from "../../shared/cup/update.ts";
import type { CupMessage, ForeignBeat } from "./messages.ts";
import { Presence } from "./presence.ts";
import type { PairedCup } from "./registry.ts";
import type { Updates } from "./updates.ts";
import { CupViews } from "./views.ts";

/** The hub's tables, as the cups meet them. */
export interface CupHost {
  offerFor(cupId: string): CupOffer;
  /** Returns once the action is stored, or with the code of its refusal. If it throws, the cup sends it again. */
  onAction(cupId: string, action: CupAction): string | undefined;
  mayUpdate(cupId: string): boolean;
  /** A cup was paired, relabelled or revoked, or its status changed visibly. */
  onStatus(): void;
}

const WRONG_VERSION: ToCup = { t: "version", v: PROTOCOL_VERSION };

/** The hub's side of the conversation with one cup. */
export class Exchange {
  readonly presence: Presence;
  readonly send: (message: ToCup | UpdateToCup) => void;
  readonly #cup: Pick<PairedCup, "id" | "key">;
  readonly #host: CupHost;
  readonly #updates: Updates;
  readonly #views = new CupViews();
  /** While the cup's own action is judged, its view waits for the verdict. */
  #acting = false;

  constructor(cup: PairedCup, host: CupHost, updates: Updates, send: Exchange["send"]) {
    this.#cup = cup;
    this.#host = host;
    this.#updates = updates;
    this.send = send;
    this.presence = new Presence(() => host.onStatus());
  }

  receive(message: CupMessage): void {
    if (message.t === "gone") this.presence.lose();
    else if (message.t === "beat" || message.t === "foreign") this.#beat(message);
    else if (message.t === "fetch" || message.t === "updated") this.#download(message);
    else if (this.presence.readings.protocol === "ok") this.#act(message);
    else this.send(WRONG_VERSION);
  }

  /** Sends the cup its view, if its offer has changed. */
  refresh(): void {
    if (this.#acting || this.presence.readings.protocol !== "ok") return;
    const view = this.#views.change(this.#offer());
    if (view) this.send(view);
  }

  #offer(): CupOffer {
    return this.#host.offerFor(this.#cup.id);
  }

  #act({ link, seen, ...action }: CupAction & Session): void {
    this.#views.hear({ link, seen });
    let re: string | undefined;
    let refused: string | undefined;
    this.#acting = true;
    try {
      refused = this.#host.onAction(this.#cup.id, action);
      re = action.permit;
    } finally {
      this.#acting = false;
      this.send(this.#views.answer(link, this.#offer(), re, refused));
    }
    this.presence.hear();
  }

  #beat(beat: (Heartbeat & Session) | ForeignBeat): void {
    if (beat.t === "beat") {
      this.#views.hear(beat);
      const offer = this.#offer();
      this.send(this.#views.isCurrent(beat, offer) ? { t: "ok" } : this.#views.answer(beat.link, offer));
    } else this.send(WRONG_VERSION);
    const cup = { ...beat, ...this.#cup };
    const update = this.#host.mayUpdate(cup.id) && this.#updates.offer(cup);
    if (update) this.send(update);
    this.presence.beat(beat, this.#updates.state(cup));
  }

  #download(message: UpdateFromCup): void {
    const { id } = this.#cup;
    const chunk = this.#updates.answer(id, message, this.#host.mayUpdate(id));
    if (chunk) this.send(chunk);
    this.presence.hear({ update: this.#updates.state({ id, firmware: this.presence.readings.firmware }) });
  }
}
