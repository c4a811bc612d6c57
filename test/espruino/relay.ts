import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { generate } from "mqtt-packet";
import { onTestFinished } from "vitest";
import { parseProbe } from "../../hub/cups/discovery.ts";
import { sealOf } from "../../hub/cups/seal.ts";
import { signWith } from "../../hub/cups/sha256.ts";
import { makeReply } from "../../shared/cup/discovery.ts";

/** A port on which nothing listens. */
export async function closedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Stands between a cup and the hub's broker, where a test can break the connection. `settings` lead a cup to it. */
export async function startRelay(hub, paired) {
  let toCup: Socket | undefined;
  let seal: ReturnType<typeof sealOf>;
  let forged = 1e6;
  const detours = [];
  const server = createServer({ noDelay: true }, (socket) => {
    const toHub = connect({ host: "127.0.0.1", port: hub.link.mqttPort, noDelay: true });
    let counted = false;
    toCup = socket;
    socket.pipe(toHub).pipe(socket);
    toHub.on("data", (bytes) => {
      if (counted || !bytes.includes("/down")) return;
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
    const { nonce } = parseProbe(datagram);
    const admission = hub.link.admit(paired.cup, 2);
    seal = sealOf(paired.key, nonce, admission.challenge);
    probes.send(
      makeReply(signWith(paired.key), nonce, { ip: "127.0.0.1", port, ...admission }),
      from.port,
      from.address,
    );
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
    /** As if the hub had sealed it. */
    forge: (message) => relay.publish(seal.close("down", { n: ++forged, ...message })),
    /** Cuts the connection, and sends the next try to a closed port. */
    refuseOnce() {
      detours.push(nowhere);
      relay.cut();
    },
  };
  return relay;
}
