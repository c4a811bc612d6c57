// Espruino's Wifi, net and dgram modules over Node's real sockets.

import { createSocket } from "node:dgram";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import type { Clock, Timer } from "./clock.ts";

export type SocketFactory = (to: { host: string; port: number }) => Duplex;

export const connectTcp: SocketFactory = (to) => connect({ ...to, noDelay: true });

/** The world outside the cup. */
export interface Air {
  wifiUp: boolean;
  rssi: number;
  connect: SocketFactory;
  /** After the firmware has dealt with bytes from the network, or with the end of a connection. */
  onReceived(): void;
}

const JOIN_MS = 100;
const JOIN_FAILS_MS = 3000;

type Listener = (bytes?: string) => void;

/** The radio of one boot. `enter` runs a callback of the firmware. */
export function createRadio(air: Air, clock: Clock, enter: (callback: () => void) => void) {
  /** Sockets of an earlier association carry nothing any more, and are not told so. */
  let association: object | undefined;
  let joining: Timer | undefined;
  let mode = "sta+ap";
  const closers = new Set<() => void>();

  function openSocket(close: () => void) {
    const born = association;
    const listeners = new Map<string, Listener>();
    const carries = () => born !== undefined && born === association;
    closers.add(close);
    return {
      carries,
      on: (event: string, listener: Listener) => void listeners.set(event, listener),
      emit(event: string, bytes?: Buffer) {
        if (!carries()) return;
        enter(() => listeners.get(event)?.(bytes?.toString("latin1")));
        air.onReceived();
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

  function disconnect(): void {
    clock.cancel(joining);
    association = undefined;
  }

  const Wifi = {
    connect(_ssid: string, _options: object, done: (error: string | null) => void) {
      disconnect();
      joining = clock.after(air.wifiUp ? JOIN_MS : JOIN_FAILS_MS, () => {
        association = air.wifiUp ? {} : undefined;
        enter(() => done(association ? null : "NO_AP_FOUND"));
      });
    },
    disconnect,
    getStatus: () =>
      association ? { mode, station: "connected", rssi: air.rssi } : { mode, station: "BEACON_TIMEOUT" },
    stopAP() {
      mode = "sta";
    },
    setConfig() {},
    on() {},
  };

  return {
    modules: { Wifi, net: { connect: connectSocket }, dgram: { createSocket: createDatagrams } },
    loseWifi() {
      association = undefined;
    },
    switchOff() {
      disconnect();
      for (const close of closers) close();
    },
  };
}
