import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { ChannelName, Parsed, SignalOf, ViewOf } from "../api/contract.ts";
import { CONTRACT } from "../api/contract.ts";
import { LIMITS } from "../api/limits.ts";
import type { LiveMessage } from "../api/live.ts";
import { PULSE_MS } from "../api/live.ts";
import { refuse } from "../api/problems.ts";
import type { Log } from "../files/log.ts";
import type { Access, Caller } from "./access.ts";
import { requireAudience } from "./access.ts";
import { asRefusal } from "./app.ts";
import { parseInput } from "./input.ts";
import { type Reader, Update } from "./update.ts";

/** What one socket listens to. Sockets of a channel with the same key see the same view. */
export interface Subscription<View = unknown> {
  readonly key?: string;
  /** After its first view the socket gets only what has changed. No part of such a view may ever be altered. */
  readonly patches?: boolean;
  /** One that comes from a worker is asked for once at a time, and again if there was a change meanwhile. */
  view(): View | Promise<View>;
  close?(): void;
}

/** Throws `Refused` to turn a socket down. */
type Opener<Query, View> = (query: Query, caller: Caller) => Subscription<View> | Promise<Subscription<View>>;

interface Listener extends Reader {
  readonly socket: WebSocket;
  readonly address: string;
  readonly subscription: Subscription;
  silentPulses: number;
  /** Its first message should be its view, unless that takes a whole pulse. */
  isNew: boolean;
}

class Group extends Set<Listener> {
  /** While its view is being made: whether another has been asked for. */
  waiting?: { due: boolean };
}

interface OpenChannel {
  readonly open: Opener<Record<string, string>, unknown>;
  readonly groups: Map<string, Group>;
  /** While it rests after a large refresh: whether another has been asked for. */
  rest?: { due: boolean };
}

/**
 * When a hall's cups all log in, each would send every display the list of all cups. So a refresh of a whole channel
 * that sends more than this is followed by a rest, in proportion, and those asked for meanwhile become one.
 */
const LARGE_REFRESH_BYTES = 2 ** 20;
const REST_BYTES_PER_MS = 10_000;
/** A socket that answers no ping for a minute belongs to a phone that has left. */
const SILENT_PULSES = 60_000 / PULSE_MS;
const PULSE = JSON.stringify({ pulse: true });

/** A page from another site must not read or drive the table through a visitor's browser. */
function isOwnOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): boolean {
  return (
    headers.origin === undefined ||
    headers.origin === publicUrl ||
    (URL.canParse(headers.origin) && new URL(headers.origin).host === headers.host)
  );
}

/** The WebSockets at /live/CHANNEL. Nothing waits for a page: one that does not read is cut off. */
export class Live {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.liveMessageBytes });
  readonly #channels = new Map<string, OpenChannel>();
  readonly #listeners = new Set<Listener>();
  readonly #pulse = setInterval(() => this.#sendPulse(), PULSE_MS).unref();

  constructor(
    private readonly access: Access,
    private readonly log: Log,
    /** A proxy may put its own `Host` in a request. */
    private readonly publicUrl?: string,
  ) {}

  channel<Name extends ChannelName>(name: Name, open: Opener<Parsed<`WS /live/${Name}`>, ViewOf<Name>>): void {
    this.#channels.set(name, {
      open(query, caller) {
        requireAudience(caller, CONTRACT[`WS /live/${name}`].who);
        return open(parseInput(`WS /live/${name}`, query), caller);
      },
      groups: new Map(),
    });
  }

  /** Sends the view to each socket whose last one differs: of one key, or of the whole channel. */
  refresh(name: ChannelName, key?: string): void {
    const whole = key === undefined ? this.#channels.get(name) : undefined;
    if (whole?.rest) {
      whole.rest.due = true;
      return;
    }
    let bytes = 0;
    for (const group of this.#groups(name, key)) bytes += this.#show(group);
    if (!whole || bytes <= LARGE_REFRESH_BYTES) return;
    const rest = { due: false };
    whole.rest = rest;
    setTimeout(() => {
      whole.rest = undefined;
      if (rest.due) this.refresh(name);
    }, bytes / REST_BYTES_PER_MS).unref();
  }

  signal<Name extends ChannelName>(name: Name, signal: SignalOf<Name>, key?: string): void {
    const text = JSON.stringify({ signal });
    for (const group of this.#groups(name, key)) for (const listener of group) this.#send(listener, text);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const address = request.socket.remoteAddress ?? "";
    const fromThere = [...this.#listeners].filter((listener) => listener.address === address).length;
    const full = this.#listeners.size >= LIMITS.liveSockets || fromThere >= LIMITS.liveSocketsPerAddress;
    const url = URL.canParse(request.url ?? "", "http://hub") ? new URL(request.url ?? "", "http://hub") : undefined;
    if (url && !full && isOwnOrigin(request, this.publicUrl)) {
      this.#server.handleUpgrade(request, stream, head, (socket) => void this.#accept(socket, request, url));
      return;
    }
    stream.on("error", () => stream.destroy());
    const status = full ? "503 Service Unavailable" : "403 Forbidden";
    stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
  }

  close(): void {
    clearInterval(this.#pulse);
    for (const socket of this.#server.clients) socket.terminate();
  }

  async #accept(socket: WebSocket, request: IncomingMessage, { pathname, searchParams }: URL): Promise<void> {
    socket.on("error", () => socket.terminate());
    const channel = this.#channels.get(pathname.replace(/^\/live\//, ""));
    const query = Object.fromEntries(searchParams);
    let subscription: Subscription;
    try {
      if (!channel) throw refuse("notFound");
      subscription = await channel.open(query, this.access.identify(request.socket, query));
    } catch (error) {
      socket.send(JSON.stringify(asRefusal(error, this.log).body), () => socket.terminate());
      return;
    }
    if (socket.readyState !== socket.OPEN) return subscription.close?.();
    const address = request.socket.remoteAddress ?? "";
    const listener = {
      socket,
      address,
      subscription,
      takesPatches: subscription.patches === true,
      silentPulses: 0,
      isNew: true,
    };
    const key = subscription.key ?? "";
    const group = channel.groups.get(key) ?? new Group();
    channel.groups.set(key, group.add(listener));
    this.#listeners.add(listener);
    socket.on("pong", () => Object.assign(listener, { silentPulses: 0 }));
    socket.on("close", () => {
      this.#listeners.delete(listener);
      group.delete(listener);
      if (group.size === 0) channel.groups.delete(key);
      subscription.close?.();
    });
    this.#show(group, [listener]);
  }

  /** Gives about how many bytes it sent. */
  #show(group: Group, listeners = [...group]): number {
    if (group.waiting) group.waiting.due = true;
    if (group.waiting || !listeners[0]) return 0;
    const refusal = (error: unknown) => asRefusal(error, this.log).body;
    let view: unknown;
    try {
      view = listeners[0].subscription.view();
    } catch (error) {
      return this.#tell(listeners, refusal(error));
    }
    if (!(view instanceof Promise)) return this.#tell(listeners, { view });
    const waiting = { due: false };
    group.waiting = waiting;
    void view
      .then((made) => ({ view: made }), refusal)
      .then((message) => {
        group.waiting = undefined;
        this.#tell(listeners, message);
        if (waiting.due) this.#show(group);
      });
    return 0;
  }

  #tell(listeners: readonly Listener[], message: LiveMessage<unknown>): number {
    const update = new Update(message);
    let bytes = 0;
    for (const listener of listeners) {
      listener.isNew = false;
      const text = update.textFor(listener);
      if (text === undefined) continue;
      this.#send(listener, text);
      bytes += text.length;
    }
    return bytes;
  }

  #groups(name: string, key: string | undefined): Iterable<Group> {
    const groups = this.#channels.get(name)?.groups;
    return key === undefined ? (groups?.values() ?? []) : [groups?.get(key) ?? new Group()];
  }

  #send({ socket }: Listener, text: string): void {
    if (socket.bufferedAmount > LIMITS.liveBacklogBytes) socket.terminate();
    else socket.send(text);
  }

  #sendPulse(): void {
    for (const listener of this.#listeners) {
      if (++listener.silentPulses > SILENT_PULSES) listener.socket.terminate();
      else listener.socket.ping();
      if (!listener.isNew) this.#send(listener, PULSE);
      listener.isNew = false;
    }
  }
}
