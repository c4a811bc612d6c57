import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { CREDENTIAL_HEADERS } from "../../hub/api/route.ts";
import { type Hub, type HubOptions, startHub } from "../../hub/hub.ts";
import { createLog } from "../../hub/runtime/log.ts";
import { scratch } from "./folders.ts";

export const LOOPBACK = { host: "127.0.0.1", port: 0, mqttPort: 0, discoveryPort: 0 };

/** A real hub on loopback and on free ports, which lasts as long as the running test. */
export async function testHub(options: Partial<HubOptions> = {}): Promise<Hub> {
  const hub = await startHub({
    ...LOOPBACK,
    pace: 0,
    allowHost: ["hub.test"],
    log: createLog("error"),
    data: options.data ?? scratch(),
    ...options,
  });
  onTestFinished(hub.stop);
  return hub;
}

/** Stops the hub and starts another on the same data and ports. */
export async function restart(hub: Hub): Promise<Hub> {
  await hub.stop();
  const { mqttPort, discoveryPort = 0 } = hub.link;
  return testHub({ ...hub.options, rules: undefined, port: hub.port, mqttPort, discoveryPort });
}

type Credentials = { host?: string; phone?: string; keypad?: string };

/** Posts as the host, unless other credentials are given. */
export async function post(hub: Hub, path: string, body: unknown = {}, as: Credentials = { host: hub.secret }) {
  const credentials = Object.entries(as).map(([role, token]) => [CREDENTIAL_HEADERS[role], token]);
  const headers = { ...Object.fromEntries(credentials), "Content-Type": "application/json", Connection: "close" };
  const response = await fetch(hub.url + path, { method: "POST", headers, body: JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}

/** Listens to a channel, such as `table?place=1`, as a page does. Resolves with the first view or refusal. */
export async function listenTo(hub: Hub, channel: string, headers = {}) {
  const socket = new WebSocket(`${hub.url.replace("http", "ws")}/live/${channel}`, { headers });
  const heard = { socket, view: undefined, views: [], signals: [], error: undefined };
  onTestFinished(() => socket.terminate());
  await new Promise((resolve, reject) => {
    socket.on("error", reject).on("message", (data) => {
      const message = JSON.parse(String(data));
      if ("view" in message) {
        heard.view = message.view;
        heard.views.push(heard.view);
      }
      if ("signal" in message) heard.signals.push(message.signal);
      heard.error ??= message.error;
      if (!message.pulse) resolve(heard);
    });
  });
  return heard;
}

/** Asks as the host. The answer is JSON if it is sent as such, and else text. */
export async function get(hub: Hub, path: string) {
  const response = await fetch(hub.url + path, {
    headers: { [CREDENTIAL_HEADERS.host]: hub.secret, Connection: "close" },
  });
  return response.headers.get("Content-Type").includes("json") ? response.json() : response.text();
}

/** A channel's view at this moment. */
export async function viewOf(hub: Hub, channel: string) {
  const { view, error, socket } = await listenTo(hub, channel);
  socket.terminate();
  return error ?? view;
}

/** An evening's tab; by default the open one's, or else the latest. */
export const tabOf = (hub: Hub, evening?: string) => viewOf(hub, evening ? `tab?evening=${evening}` : "tab");
