import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { ChannelName, Parsed, SignalOf, ViewOf } from "../api/contract.ts";
import { CONTRACT } from "../api/contract.ts";
import { LIMITS } from "../api/limits.ts";
import { PULSE_MS } from "../api/live.ts";
import { refuse } from "../api/problems.ts";
import type { Route } from "../api/route.ts";
import type { Log } from "../runtime/log.ts";
import type { Access, Caller } from "./access.ts";
import { requireAudience } from "./access.ts";
import { asRefusal } from "./app.ts";
import { parseInput } from "./input.ts";
import type { OwnNames } from "./own-names.ts";
import { type Viewer, Viewers } from "./viewers.ts";

/** What one socket listens to. Sockets of a channel with the same key see the same view. */
export interface Subscription<View = unknown> {
  readonly key?: string;
  view(): View | Promise<View>;
  close?(): void;
}

/** Throws `Refused` to turn a socket down. */
type Opener<Query, View> = (query: Query, caller: Caller) => Subscription<View> | Promise<Subscription<View>>;

interface Listener extends Viewer {
  readonly socket: WebSocket;
  readonly address: string;
  readonly caller: Caller;
  pulses: number;
  /** How many of them had gone by when it last answered a ping. */
  answered: number;
}

interface OpenChannel {
  readonly open: Opener<Record<string, string>, unknown>;
  readonly groups: Map<string, Viewers>;
}

/** A socket that answers no ping for a minute belongs to a phone that has left. */
const SILENT_PULSES = 60_000 / PULSE_MS;
const PULSE = JSON.stringify({ pulse: true });

/** The WebSockets at /live/CHANNEL. Nothing waits for a page: one that does not read is cut off. */
export class Live {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.liveMessageBytes });
  readonly #channels = new Map<string, OpenChannel>();
  readonly #listeners = new Set<Listener>();
  readonly #pulse = setInterval(() => this.#sendPulse(), PULSE_MS).unref();

  constructor(
    private readonly access: Access,
    private readonly log: Log,
    private readonly names: OwnNames,
  ) {}

  channel<Name extends ChannelName>(name: Name, open: Opener<Parsed<`WS /live/${Name}`>, ViewOf<Name>>): void {
    const route: Route = CONTRACT[`WS /live/${name}`];
    this.#channels.set(name, {
      open(query, caller) {
        requireAudience(caller, route.who);
        return open(parseInput(`WS /live/${name}`, query), caller);
      },
      groups: new Map(),
    });
  }

  signal<Name extends ChannelName>(name: Name, signal: SignalOf<Name>): void {
    const text = JSON.stringify({ signal });
    for (const group of this.#channels.get(name)?.groups.values() ?? []) for (const viewer of group) viewer.send(text);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const address = request.socket.remoteAddress ?? "";
    const fromThere = [...this.#listeners].filter((listener) => listener.address === address).length;
    const full = this.#listeners.size >= LIMITS.liveSockets || fromThere >= LIMITS.liveSocketsPerAddress;
    const url = URL.canParse(request.url ?? "", "http://hub") ? new URL(request.url ?? "", "http://hub") : undefined;
    if (url && !full && !this.names.refusalOf(request)) {
      this.#server.handleUpgrade(request, stream, head, (socket) => void this.#accept(socket, request, url));
      return;
    }
    stream.on("error", () => stream.destroy());
    const status = full ? "503 Service Unavailable" : "403 Forbidden";
    stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
  }

  hangUp(isMeant: (caller: Caller) => boolean): void {
    for (const { caller, socket } of this.#listeners) if (isMeant(caller)) socket.terminate();
  }

  close(): void {
    clearInterval(this.#pulse);
    this.#server.close();
    for (const socket of this.#server.clients) socket.terminate();
  }

  async #accept(socket: WebSocket, request: IncomingMessage, { pathname, searchParams }: URL): Promise<void> {
    socket.on("error", () => socket.terminate());
    const channel = this.#channels.get(pathname.replace(/^\/live\//, ""));
    const query = Object.fromEntries(searchParams);
    let caller: Caller;
    let subscription: Subscription;
    try {
      if (!channel) throw refuse("notFound");
      caller = this.access.identify(request, query, (request.url ?? "").replace(/[?&]proof=[^&]*$/, ""));
      subscription = await channel.open(query, caller);
    } catch (error) {
      socket.send(JSON.stringify(asRefusal(error, this.log).body), () => socket.terminate());
      return;
    }
    if (socket.readyState !== socket.OPEN) return subscription.close?.();
    const address = request.socket.remoteAddress ?? "";
    const send = (text: string) =>
      socket.bufferedAmount > LIMITS.liveBacklogBytes ? socket.terminate() : socket.send(text);
    const listener: Listener = { socket, address, caller, send, pulses: 0, answered: 0 };
    const { key = "", view } = subscription;
    const group = channel.groups.get(key) ?? new Viewers(view, (error) => asRefusal(error, this.log).body);
    channel.groups.set(key, group);
    group.join(listener);
    this.#listeners.add(listener);
    socket.on("pong", () => (listener.answered = listener.pulses));
    socket.on("close", () => {
      this.#listeners.delete(listener);
      group.leave(listener);
      if (group.size === 0) channel.groups.delete(key);
      subscription.close?.();
    });
  }

  #sendPulse(): void {
    for (const listener of this.#listeners) {
      if (++listener.pulses - listener.answered > SILENT_PULSES) listener.socket.terminate();
      else listener.socket.ping();
      // A socket's first message is its view, unless that takes a whole pulse.
      if (listener.shown !== undefined || listener.pulses > 1) listener.send(PULSE);
    }
  }
}
