import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { generate } from "mqtt-packet";
import { onTestFinished } from "vitest";
import { parseProbe } from "../../hub/cups/discovery.ts";
import { sha256 } from "../../hub/cups/sha256.ts";
import { probeReply } from "../../shared/cup/discovery.ts";

/** A port on which nothing listens. */
async function closedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Stands between a cup and the hub's broker, where a test can break the connection. `settings` lead a cup to it. */
export async function startRelay(hub, paired) {
  let toCup: Socket | undefined;
  const detours = [];
  const server = createServer({ noDelay: true }, (socket) => {
    const toHub = connect({ host: "127.0.0.1", port: hub.link.mqttPort, noDelay: true });
    let counted = false;
    toCup = socket;
    socket.pipe(toHub).pipe(socket);
    toHub.on("data", (bytes) => {
      if (counted || !bytes.includes('"view"')) return;
      counted = true;
      relay.views++;
    });
    for (const [one, other] of [
      [socket, toHub],
      [toHub, socket],
    ])
      one.on("error", () => {}).on("close", () => other.destroy());
  }).listen(0, "127.0.0.1");
  const probes = createSocket("udp4").bind(0, "127.0.0.1");
  probes.on("message", (datagram, from) => {
    const port = detours.shift() ?? server.address().port;
    probes.send(probeReply(sha256, paired.key, parseProbe(datagram).nonce, "127.0.0.1", port), from.port, from.address);
  });
  await Promise.all([once(server, "listening"), once(probes, "listening")]);
  onTestFinished(() => {
    toCup?.destroy();
    server.close();
    probes.close();
  });
  const nowhere = await closedPort();

  const relay = {
    settings: { ...paired, probePort: probes.address().port },
    /** Connections that have carried a view. */
    views: 0,
    cut: () => toCup.destroy(),
    inject: (bytes) => toCup.write(bytes),
    publish: (payload) => relay.inject(generate({ cmd: "publish", topic: "down", payload })),
    /** Cuts the connection, and sends the next try to a closed port. */
    refuseOnce() {
      detours.push(nowhere);
      relay.cut();
    },
  };
  return relay;
}
