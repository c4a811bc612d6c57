// The air between one cup and the broker: a real TCP connection whose MQTT messages are watched and mistreated.
import { Duplex } from "node:stream";
import { connectTcp, type SocketFactory, type VirtualCup } from "../../hub/sim/virtual-cup.ts";
import { tapOn } from "../support/sealed.ts";
import type { Chance } from "./chance.ts";

export type Way = "up" | "down";

/** The share of messages that meets each fate. */
export interface Weather {
  dropped: number;
  doubled: number;
  delayed: number;
}

export const CALM: Weather = { dropped: 0, doubled: 0, delayed: 0 };
const LONGEST_DELAY_MS = 4000;
const PUBLISH = 0x30;
const SUBACK = 0x90;

/** Calls `onPacket` for each whole packet in a stream of chunks. None here has more than two bytes of length. */
function packets(onPacket: (packet: Buffer, bodyAt: number) => void) {
  let unread = Buffer.alloc(0);
  return (chunk: Buffer) => {
    unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
    while (unread.length > 1) {
      const [bodyAt, length] = unread[1] < 128 ? [2, unread[1]] : [3, unread[1] - 128 + 128 * unread[2]];
      if (!(unread.length >= bodyAt + length)) return;
      const packet = unread.subarray(0, bodyAt + length);
      unread = unread.subarray(packet.length);
      onPacket(packet, bodyAt);
    }
  };
}

export class Line {
  readonly counts = { messages: 0, dropped: 0, doubled: 0, delayed: 0, reordered: 0 };
  #nowMs = 0;
  #tap: ReturnType<typeof tapOn>;
  /** They outlast their connection and arrive on the next, as stragglers. */
  #late: { dueMs: number; way: Way; packet: Buffer; number: number }[] = [];
  #newest = { up: 0, down: 0 };
  #open: { subscribed: boolean; up(packet: Buffer): void; down(packet: Buffer): void; cut(): void } | undefined;

  /** `watch` sees each message as it is sent, whatever then becomes of it. */
  constructor(
    private readonly chance: Chance,
    private readonly weather: Weather,
    private readonly watch: (way: Way, message) => void,
  ) {}

  readonly connect: SocketFactory = (to) => {
    const socket = connectTcp(to);
    const hear = (way: Way) =>
      packets((packet, bodyAt) => {
        if (packet[0] === SUBACK) open.subscribed = true;
        if (packet[0] !== PUBLISH) return open[way](packet);
        const message = this.#tap.read(way, packet.subarray(bodyAt + 2 + packet.readUInt16BE(bodyAt)));
        if (message) this.watch(way, message);
        this.#send(way, packet);
      });
    const fromCup = hear("up");
    const near = new Duplex({
      read() {},
      write(chunk, _, done) {
        fromCup(chunk);
        done();
      },
      destroy(error, done) {
        open.subscribed = false;
        socket.destroy();
        done(error);
      },
    });
    const open = {
      subscribed: false,
      up: (packet) => void socket.write(packet),
      down: (packet) => void near.push(packet),
      cut: () => void near.destroy(),
    };
    socket.on("data", hear("down")).on("error", open.cut).on("close", open.cut);
    this.#open = open;
    return near;
  };

  /** Before the cup has found its hub. */
  tap(cup: VirtualCup, key: string): void {
    this.#tap = tapOn(cup, key);
  }

  cut(): void {
    this.#open?.cut();
  }

  /** Delays are in the cup's time. */
  advance(ms: number): void {
    this.#nowMs += ms;
    if (!this.#open?.subscribed || !this.#late.some(({ dueMs }) => dueMs <= this.#nowMs)) return;
    const due = this.#late.filter(({ dueMs }) => dueMs <= this.#nowMs);
    this.#late = this.#late.filter((late) => !due.includes(late));
    for (const { way, packet, number } of due) this.#deliver(way, packet, number);
  }

  #send(way: Way, packet: Buffer): void {
    const number = ++this.counts.messages;
    const later = () =>
      this.#late.push({ dueMs: this.#nowMs + this.chance.below(LONGEST_DELAY_MS), way, packet, number });
    if (this.#befalls("dropped")) return;
    if (this.#befalls("doubled")) {
      if (this.chance.of(0.5)) later();
      else this.#deliver(way, packet, number);
    }
    if (this.#befalls("delayed")) later();
    else this.#deliver(way, packet, number);
  }

  #befalls(fate: keyof Weather): boolean {
    const befalls = this.chance.of(this.weather[fate]);
    if (befalls) this.counts[fate]++;
    return befalls;
  }

  #deliver(way: Way, packet: Buffer, number: number): void {
    if (!this.#open?.subscribed) return;
    if (number < this.#newest[way]) this.counts.reordered++;
    else this.#newest[way] = number;
    this.#open[way](packet);
  }
}
