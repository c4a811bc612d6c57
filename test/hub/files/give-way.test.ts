import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { giveWay } from "../../../hub/files/give-way.ts";

test("a move that arrives during a request's first step is heard before its second", async () => {
  const server = createServer({ noDelay: true }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const sender = connect({ port: server.address().port, host: "127.0.0.1", noDelay: true });
  const [socket] = await once(server, "connection");
  onTestFinished(() => {
    sender.destroy();
    server.close();
  });
  const heard = [];
  socket.on("data", (bytes) => heard.push(String(bytes)));
  sender.write("request");
  await once(socket, "data");
  sender.write("move");
  // The first step, which is long enough for any system's loopback.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  await giveWay();
  expect(heard).toEqual(["request", "move"]);
});
