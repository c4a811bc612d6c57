import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import { MAX_PACKET_BYTES } from "../../../shared/cup/protocol.ts";
import { FrameCounter } from "./frames.ts";
import type { BrokerLimits } from "./limits.ts";

/** Holds a socket to the limits on packet size, rate and unread bytes, none of which aedes has. */
export function guard(socket: Socket, limits: BrokerLimits): Duplex {
  const frames = new FrameCounter(MAX_PACKET_BYTES);
  const msPerPacket = 1000 / limits.packetsPerSecond;
  /** When the packets so far are paid for. A client may be a second ahead. */
  let paidAtMs = 0;
  let penalty: NodeJS.Timeout | undefined;

  const close = () => {
    clearTimeout(penalty);
    socket.destroy();
  };
  // It joins the pieces in which a packet is written, and never asks the writer to wait: aedes would hold up the
  // publisher, which is the hub, for the slowest subscriber.
  const stream = new Duplex({
    writableHighWaterMark: Number.MAX_SAFE_INTEGER,
    read: () => penalty ?? socket.resume(),
    writev(pieces, done) {
      socket.write(Buffer.concat(pieces.map((piece) => piece.chunk)));
      if (socket.writableLength > limits.unreadBytes) this.destroy(new Error("it does not read what it is sent"));
      done();
    },
    final(done) {
      close();
      done();
    },
    destroy(error, done) {
      close();
      done(error);
    },
  });

  socket.on("data", (bytes) => {
    // One read can hold 32,000 pings, so it is paid for piece by piece.
    const chunk = bytes.subarray(0, MAX_PACKET_BYTES);
    const packets = frames.count(chunk);
    if (packets === undefined) {
      stream.destroy(new Error(`it announced a packet of more than ${MAX_PACKET_BYTES} bytes`));
      return;
    }
    const nowMs = performance.now();
    paidAtMs = Math.max(paidAtMs, nowMs) + packets * msPerPacket;
    const waitMs = paidAtMs - nowMs - 1000;
    if (waitMs > 0) {
      penalty = setTimeout(() => {
        penalty = undefined;
        socket.resume();
      }, waitMs);
    }
    const wantsMore = stream.push(chunk) && !penalty;
    if (!wantsMore || chunk.length < bytes.length) socket.pause();
    if (chunk.length < bytes.length) socket.unshift(bytes.subarray(chunk.length));
    if (wantsMore) socket.resume();
  });
  socket.on("end", () => stream.push(null));
  socket.on("error", (error) => stream.destroy(error));
  socket.on("close", () => stream.destroy());
  return stream;
}
