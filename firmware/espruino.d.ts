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

interface EspruinoRequest {
  method: string;
  on(event: "data" | "end", listener: (bytes: string) => void): void;
}

interface EspruinoResponse {
  writeHead(status: number, headers: Record<string, string>): void;
  end(bytes: string): void;
}

/** Native calls take the parts of a list in a row. */
type EspruinoBytes = string | ArrayBuffer | Uint8Array | EspruinoBytes[];

interface EspruinoModules {
  /** `connect` blocks until the other end answers, and throws if it refuses. */
  net: { connect(to: { host: string; port: number }): EspruinoSocket };
  dgram: { createSocket(type: "udp4"): EspruinoDatagrams };
  http: {
    createServer(serve: (request: EspruinoRequest, response: EspruinoResponse) => void): { listen(port: number): void };
  };
  crypto: { SHA256(bytes: EspruinoBytes): ArrayBuffer };
  Storage: {
    read(name: string): string | undefined;
    readJSON(name: string, quietly: true): unknown;
    /** At offset 0 this erases the file and makes a new one of `size` bytes; each byte can be written once. */
    write(name: string, bytes: string, offset?: number, size?: number): void;
    erase(name: string): void;
    /** Bytes that can be written without compacting. */
    getFree(): number;
  };
  Wifi: {
    connect(ssid: string, options: { password: string }, done: (error: string | null) => void): void;
    disconnect(): void;
    startAP(ssid: string, options: { password: string; authMode: "wpa2" }, done: () => void): void;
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
declare function btoa(bytes: string): string;
declare function peek32(address: number): number;
declare function poke32(address: number, word: number): void;
declare const url: { parse(url: string, withQuery: true): { query: Record<string, string | undefined> } };

/** CBC over whole blocks, without padding. Its mode `CTR` would ignore the `iv`. */
type EspruinoCipher = (bytes: string, key: string, options: { iv: string }) => ArrayBuffer | undefined;
declare const AES: { encrypt: EspruinoCipher; decrypt: EspruinoCipher };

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
  toString(bytes: EspruinoBytes): string;
  defrag(): void;
  toUint8Array(bytes: string): Uint8Array;
  nativeCall(address: number, signature: "void(int)"): (argument: number) => void;
  /** Once for each kind of trouble that is new. */
  on(event: "errorFlag", listener: (flags: string[]) => void): void;
  on(event: "kill", listener: () => void): void;
  enableWatchdog(seconds: number, kickedWhenIdle: boolean): void;
  kickWatchdog(): void;
};

declare const process: {
  memory(collectFirst: false): { free: number };
  /** With a listener, Espruino no longer prints the error. */
  on(event: "uncaughtException", listener: (error?: { stack?: string }) => void): void;
};

declare const ESP32: {
  deepSleepExt1(pins: number[], anyHigh: 1): void;
  /** `E.reboot` frees the variables first, and the Wi-Fi's last event then crashes on them. */
  reboot(): void;
};

/** Filled in by the build. */
declare const BUILD_ID: string;
