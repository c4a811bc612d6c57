import {
  type CupAction,
  type CupOffer,
  type Heartbeat,
  type Lesson,
  PROTOCOL_VERSION,
  type ToCup,
} from "../../shared/cup/protocol.ts";
import type { UpdateFromCup } from "../../shared/cup/update.ts";
import type { CupReadings } from "../api/cups.ts";
import type { Channel } from "./channel.ts";
import { lessonAfter } from "./lessons.ts";
import type { CupMessage, ForeignBeat } from "./messages.ts";
import { Presence } from "./presence.ts";
import type { Updates } from "./updates.ts";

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
const SHOWN = ["permit", "may", "dice", "keep", "keeps", "cue", "seated", "noise", "ticket"] as const;

/** The hub's side of the conversation with one cup. */
export class Exchange {
  readonly presence = new Presence(() => this.host.onStatus());
  /** The newest view: its connection, its number and its content. */
  #view: { connection: number; n: number; offer: CupOffer } | undefined;
  /** While the cup's own action is judged, its view waits for the verdict. */
  #acting = false;
  /** The cup's next heartbeat fetches the first of these that it lacks. */
  lessons: Lesson[] = [];
  #stamp = "";

  constructor(
    private readonly id: string,
    readonly channel: Channel,
    private readonly host: CupHost,
    private readonly updates: Updates,
  ) {}

  get readings(): CupReadings {
    return { ...this.presence.readings, settings: this.#lesson() ? "pending" : "current" };
  }

  receive(message: CupMessage): void {
    if (message.t === "beat" || message.t === "foreign") this.#beat(message);
    else if (message.t === "fetch" || message.t === "updated") this.#download(message);
    else if (this.#plays()) this.#act(message);
    else this.channel.send(WRONG_VERSION);
  }

  /** Sends the cup its view, if its offer has changed. */
  refresh(): void {
    if (this.#acting || this.channel.connections === 0 || !this.#plays()) return;
    const offer = this.host.offerFor(this.id);
    if (!this.#wasSent(offer)) this.#show(offer);
  }

  #plays(): boolean {
    return this.presence.readings.protocol === "ok";
  }

  #lesson(): Lesson | undefined {
    return lessonAfter(this.lessons, this.#stamp);
  }

  #wasSent(offer: CupOffer): boolean {
    const view = this.#view;
    return view?.connection === this.channel.connections && SHOWN.every((field) => view.offer[field] === offer[field]);
  }

  #show(offer: CupOffer, re?: string, refused?: string): void {
    const n = this.channel.send({ t: "view", ...offer, re, refused });
    this.#view = { connection: this.channel.connections, n, offer };
  }

  #act(action: CupAction): void {
    let re: string | undefined;
    let refused: string | undefined;
    this.#acting = true;
    try {
      refused = this.host.onAction(this.id, action);
      re = action.permit;
    } finally {
      this.#acting = false;
      this.#show(this.host.offerFor(this.id), re, refused);
    }
    this.presence.hear();
  }

  #beat(beat: Heartbeat | ForeignBeat): void {
    const cup = { ...beat, id: this.id };
    const wasPending = !!this.#lesson();
    if (beat.t === "beat") this.#answer(beat);
    else this.channel.send(WRONG_VERSION);
    const update = this.host.mayUpdate(cup.id) && this.updates.offer(cup);
    if (update) this.channel.send(update);
    this.presence.beat(beat, this.updates.state(cup));
    if (wasPending !== !!this.#lesson()) this.host.onStatus();
  }

  #answer({ seen, stamp }: Heartbeat): void {
    const offer = this.host.offerFor(this.id);
    if (seen === this.#view?.n && this.#wasSent(offer)) this.channel.send({ t: "ok" });
    else this.#show(offer);
    this.#stamp = stamp;
    const lesson = this.#lesson();
    // While it writes to its flash, the cup would miss a slam.
    if (lesson && !offer.ticket) this.channel.send(lesson);
  }

  #download(message: UpdateFromCup): void {
    const id = this.id;
    const chunk = this.updates.answer(id, message, this.host.mayUpdate(id));
    if (chunk) this.channel.send(chunk);
    this.presence.hear({ update: this.updates.state({ id, firmware: this.presence.readings.firmware }) });
  }
}
