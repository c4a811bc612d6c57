// Espruino's Wifi, net and dgram modules over Node's real sockets. The Wi-Fi behaves as release 2v29's source does.

import { createSocket } from "node:dgram";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import type { Clock, Timer } from "./clock.ts";
import { createHotspot } from "./hotspot.ts";

export type SocketFactory = (to: { host: string; port: number }) => Duplex;

export const connectTcp: SocketFactory = (to) => connect({ ...to, noDelay: true });

/** Its name and password have one character a byte. */
export interface Router {
  ssid: string;
  password: string;
  /** The hub cannot be reached through it. */
  hubless?: boolean;
}

/** The world outside the cup. */
export interface Air {
  wifiUp: boolean;
  rssi: number;
  /** Those in reach. Left out, there is one for any name and password. */
  routers?: Router[];
  /** The router lets this many joins time out before it takes one, as many do with the first. */
  balks?: number;
  connect: SocketFactory;
  /** After the firmware has dealt with bytes from the network, or with the end of a connection. */
  onReceived(bytes?: Buffer): void;
}

const JOIN_MS = 100;
/** A scan of all channels, as measured on the emulated chip. The other failures are given as long. */
const JOIN_FAILS_MS = 2400;
/** ESP-IDF's reasons for a disconnection. Espruino passes the number on as a string. */
const REASONS = { AUTH_EXPIRE: 2, ASSOC_LEAVE: 8, "4WAY_HANDSHAKE_TIMEOUT": 15, BEACON_TIMEOUT: 200, NO_AP_FOUND: 201 };
type Reason = keyof typeof REASONS;

type Listener = (bytes?: string) => void;

/** The radio of one boot. `enter` runs a callback of the firmware. */
export function createRadio(air: Air, clock: Clock, enter: (callback: () => void) => void) {
  /** Sockets of an earlier association carry nothing any more, and are not told so. */
  let association: Router | undefined;
  let joining: Timer | undefined;
  let mode = "sta+ap";
  let lastReason = "Unknown reason";
  const wifiListeners: [event: string, listener: (details: object) => void][] = [];
  const closers = new Set<() => void>();

  function openSocket(close: () => void) {
    const born = association;
    const listeners = new Map<string, Listener>();
    const carries = () => born !== undefined && born === association && !born.hubless;
    closers.add(close);
    return {
      carries,
      on: (event: string, listener: Listener) => void listeners.set(event, listener),
      emit(event: string, bytes?: Buffer) {
        if (!carries()) return;
        enter(() => listeners.get(event)?.(bytes?.toString("latin1")));
        air.onReceived(bytes);
      },
    };
  }

  function connectSocket(to: { host: string; port: number }) {
    if (!association) throw new Error("Unable to create socket");
    const stream = air.connect({ host: to.host, port: to.port });
    const close = () => void stream.destroy();
    const { carries, on, emit } = openSocket(close);
    stream.on("data", (bytes: Buffer) => emit("data", bytes));
    // A close follows, and that is all the firmware listens for.
    stream.on("error", () => {});
    stream.on("close", () => {
      closers.delete(close);
      emit("close");
    });
    return {
      on,
      write(bytes: string) {
        if (stream.destroyed && carries()) throw new Error("This socket is closed");
        if (carries()) stream.write(Buffer.from(bytes, "latin1"));
      },
      end: close,
    };
  }

  function createDatagrams() {
    const udp = createSocket("udp4");
    const close = () => void (closers.delete(close) && udp.close());
    const { carries, on, emit } = openSocket(close);
    udp.on("message", (bytes) => emit("message", bytes));
    // On Espruino a failed send raises nothing.
    udp.on("error", () => {});
    return {
      on,
      close,
      send(bytes: string, port: number, ip: string) {
        // A virtual cup's whole network is this machine.
        const host = ip === "255.255.255.255" ? "127.0.0.1" : ip;
        if (carries()) udp.send(Buffer.from(bytes, "latin1"), port, host);
      },
    };
  }

  function announce(event: string, details: object): void {
    for (const [wanted, listener] of wifiListeners) if (wanted === event) enter(() => listener(details));
  }

  function part(reason: Reason): void {
    clock.cancel(joining);
    association = joining = undefined;
    lastReason = reason;
    clock.after(0, () => announce("disconnected", { reason: String(REASONS[reason]), msg: reason }));
  }

  function routerFor(wanted: Router): Router | undefined {
    return air.wifiUp ? (air.routers ?? [wanted]).find(({ ssid }) => ssid === wanted.ssid) : undefined;
  }

  function obstacleTo(wanted: Router): Reason | undefined {
    const router = routerFor(wanted);
    if (!router) return "NO_AP_FOUND";
    if (air.balks) {
      air.balks--;
      return "AUTH_EXPIRE";
    }
    return wanted.password === router.password ? undefined : "4WAY_HANDSHAKE_TIMEOUT";
  }

  function disconnect(): void {
    if (association || joining) part("ASSOC_LEAVE");
  }

  const hotspot = createHotspot(enter);
  const Wifi = {
    /** It tries once, and calls back only if that works. */
    connect(ssid: string, { password }: { password: string }, done: (error: null) => void) {
      disconnect();
      const obstacle = obstacleTo({ ssid, password });
      joining = clock.after(obstacle ? JOIN_FAILS_MS : JOIN_MS, () => {
        const router = routerFor({ ssid, password });
        if (obstacle || !router) return part(obstacle ?? "NO_AP_FOUND");
        joining = undefined;
        association = { ...router };
        announce("associated", { ssid });
        enter(() => done(null));
        announce("connected", { ip: "127.0.0.1" });
      });
    },
    disconnect,
    getStatus: () => (association ? { mode, station: "connected", rssi: air.rssi } : { mode, station: lastReason }),
    startAP: hotspot.startAP,
    stopAP() {
      mode = "sta";
    },
    setConfig() {},
    on: (event: string, listener: (details: object) => void) => void wifiListeners.push([event, listener]),
  };

  return {
    modules: { Wifi, http: hotspot.http, net: { connect: connectSocket }, dgram: { createSocket: createDatagrams } },
    hotspot: hotspot.current,
    /** After the air has changed. */
    checkWifi() {
      if (association && routerFor(association)?.password !== association.password) part("BEACON_TIMEOUT");
    },
    switchOff() {
      association = undefined;
      for (const close of closers) close();
    },
  };
}
