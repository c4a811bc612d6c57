// What a move costs with no game: the hub's own broker and seal or its web framework, a flushed line, and a WebSocket.
import { once } from "node:events";
import { fdatasyncSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { WebSocketServer } from "ws";
import { keepHeapSmall } from "../../../hub/cli/heap.ts";
import { startEmbeddedBroker } from "../../../hub/cups/broker/embedded.ts";
import { Channel } from "../../../hub/cups/channel.ts";
import { answerProbes } from "../../../hub/cups/discovery.ts";
import { openRegistry } from "../../../hub/cups/registry.ts";
import { createLog } from "../../../hub/runtime/log.ts";
import { cupTopic } from "../../../shared/cup/protocol.ts";

keepHeapSmall();
const [data] = process.argv.slice(2);
const file = openSync(join(data, "floor.jsonl"), "a");
const registry = openRegistry(data);
const place = { registry, ip: "127.0.0.1", port: 0, log: createLog() };
const broker = await startEmbeddedBroker({ ...place, loginOf: () => "login", onMessage });
const channels = new Map(
  registry.list().map(({ id, key }) => {
    const down = cupTopic(registry.hub, id, "down");
    return [id, new Channel(key, (payload) => broker.publish(down, payload))];
  }),
);
const admit = (id) => ({ challenge: channels.get(id).challenge, login: "login" });
const discovery = await answerProbes({ ...place, broker: broker.forCups, admit });
const displays = new WebSocketServer({ host: "127.0.0.1", port: 0 });
displays.on("connection", (socket) => socket.send('{"view":null}'));
await once(displays, "listening");

function storeAndShow(text: string): void {
  writeSync(file, `${text}\n`);
  fdatasyncSync(file);
  for (const socket of displays.clients) socket.send(`{"view":${text}}`);
}

const app = new Hono().post("/", async (c) => {
  storeAndShow(await c.req.text());
  return c.json({});
});
const web = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
await once(web, "listening");

function onMessage(topic: string, payload: Buffer): void {
  const channel = channels.get(topic.split("/")[3]);
  const message = channel.read(payload);
  if (message.t !== "beat") storeAndShow(JSON.stringify(message));
  channel.send({ t: "view", re: message.permit });
}
const urlOf = (server) => `http://127.0.0.1:${server.address().port}`;
console.log(JSON.stringify({ url: urlOf(displays), webUrl: urlOf(web), discoveryPort: discovery.port }));
