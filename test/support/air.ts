// A listener on the pub's Wi-Fi: everything between one cup and its hub passes through here, and is written down.

import { createSocket } from "node:dgram";
import { once } from "node:events";
import { parser } from "mqtt-packet";
import { onTestFinished } from "vitest";
import { connectTcp } from "../../hub/sim/virtual-cup.ts";

/** A cup is led through it by `probePort` and `connect`. */
export async function recordAir(discoveryPort) {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  await once(socket, "listening");
  onTestFinished(() => void socket.close());
  const air = {
    probePort: socket.address().port,
    datagrams: [],
    /** Each with its bytes and its packets, both ways, and the cup's end of it. */
    connections: [],
    connect(to) {
      const line = connectTcp(to);
      const connection = { line, port: to.port, bytes: { up: [], down: [] }, packets: { up: [], down: [] } };
      const [up, down] = ["up", "down"].map((way) => {
        const reader = parser().on("packet", (packet) => connection.packets[way].push(packet));
        return (bytes) => connection.bytes[way].push(bytes) && reader.parse(bytes);
      });
      const write = line.write.bind(line);
      line.write = (bytes) => {
        up(bytes);
        return write(bytes);
      };
      air.connections.push(connection);
      return line.on("data", down);
    },
    payloads: (way) =>
      air.connections.flatMap(({ packets }) => packets[way].flatMap(({ payload }) => (payload ? [payload] : []))),
    everything: () =>
      Buffer.concat([...air.datagrams, ...air.connections.flatMap(({ bytes }) => [...bytes.up, ...bytes.down])]),
  };
  let cupPort = 0;
  socket.on("message", (datagram, { port }) => {
    air.datagrams.push(datagram);
    if (port !== discoveryPort) cupPort = port;
    socket.send(datagram, port === discoveryPort ? cupPort : discoveryPort, "127.0.0.1");
  });
  return air;
}
