// The part of Espruino that the cup uses. Strings are bytes, and a pin is its GPIO number.

interface EspruinoSocket {
  on(event: "data", listener: (bytes: string) => void): void;
  on(event: "close", listener: () => void): void;
  /** Throws once the socket is closed. */
  write(bytes: string): void;
  end(): void;
}

interface EspruinoDatagrams {
  on(event: "message", listener: (bytes: string) => void): void;
  send(bytes: string, port: number, ip: string): void;
  close(): void;
}

interface EspruinoModules {
  /** `connect` blocks until the other end answers, and throws if it refuses. */
  net: { connect(to: { host: string; port: number }): EspruinoSocket };
  dgram: { createSocket(type: "udp4"): EspruinoDatagrams };
  crypto: { SHA256(bytes: string): ArrayBuffer };
  Storage: {
    read(name: string): string | undefined;
    readJSON(name: string, quietly: true): unknown;
    /** At offset 0 this erases the file and makes a new one of `size` bytes; each byte can be written once. */
    write(name: string, bytes: string, offset?: number, size?: number): void;
    /** Bytes that can be written without compacting. */
    getFree(): number;
  };
  Wifi: {
    connect(ssid: string, options: { password: string }, done: (error: string | null) => void): void;
    disconnect(): void;
    stopAP(): void;
    on(event: string, listener: (details: Record<string, unknown>) => void): void;
    setConfig(config: { powersave: "none" }): void;
    getStatus(): { station: string; rssi?: number };
  };
  TelnetServer: { setOptions(options: { mode: "off" }): void };
}

declare function require<Name extends keyof EspruinoModules>(name: Name): EspruinoModules[Name];
/** Runs a file of Storage, once, and gives its `exports`. */
declare function require(file: string): unknown;
declare const exports: object;
declare const Modules: { removeCached(file: string): void };

declare const global: {
  knobel?: import("../shared/cup/console.ts").CupConsole;
  knobelBoot?: import("./parts/slots.ts").Boot;
};

/** A string is run as code, in the global scope. */
declare function setTimeout(run: (() => void) | string, ms: number): number;
declare function clearTimeout(timer: number): void;
/** Seconds. */
declare function getTime(): number;
declare function print(line: string): void;
declare function atob(base64: string): string;
declare function peek32(address: number): number;

declare function pinMode(pin: number, mode: "input" | "output"): void;
declare function digitalWrite(pin: number, level: number): void;
/** The first pin gives the highest bit. */
declare function digitalRead(pins: number[]): number;
/** From 0 to 1. */
declare function analogRead(pin: number): number;
declare function analogWrite(pin: number, duty: number): void;
declare function setWatch(listener: () => void, pin: number, options: { repeat: true; edge: "rising" }): void;

/** SPI in software: mode 0, highest bit first. */
declare class SPI {
  setup(pins: { sck: number; mosi: number }): void;
  write(...bytes: number[]): void;
}

/** Every transfer throws if nobody acknowledges it. */
declare const I2C1: {
  setup(options: { sda: number; scl: number; bitrate: number }): void;
  writeTo(address: number, ...bytes: number[]): void;
  readFrom(address: number, count: number): Uint8Array;
};

declare const E: {
  /** The sum of the products, with `weights` repeated as often as needed and begun at `offset`. */
  convolve(values: Int16Array, weights: Uint8Array, offset: number): number;
  /** Nothing if the memory has no gap for it. */
  toFlatString(bytes: string): string | undefined;
  on(event: "kill", listener: () => void): void;
  enableWatchdog(seconds: number, kickedWhenIdle: boolean): void;
  kickWatchdog(): void;
};

/** Such as "2v29", or "2v29.12" between releases. */
declare const process: { memory(collectFirst: false): { free: number } };

declare const ESP32: {
  deepSleepExt1(pins: number[], anyHigh: 1): void;
  /** `E.reboot` frees the variables first, and the Wi-Fi's last event then crashes on them. */
  reboot(): void;
};

/** Filled in by the build. */
declare const BUILD_ID: string;
