import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import { listenTo } from "./hub.ts";

/** What the table's code carries just now, as a program on the hub's machine can read it. */
export async function invitationAt(address: string): Promise<string> {
  const socket = new WebSocket(`ws://127.0.0.1:${new URL(address).port}/live/hub`);
  const [message] = await once(socket, "message");
  socket.terminate();
  return JSON.parse(message).view.invitation;
}

export const newCookie = () => ({ name: "knobel-device", value: randomBytes(16).toString("hex") });

/** The cookie of a browser that has scanned the table's code. */
export async function invitedCookie(address: string) {
  const cookie = newCookie();
  const response = await fetch(`http://127.0.0.1:${new URL(address).port}/api/door/enter`, {
    method: "POST",
    headers: { Cookie: `${cookie.name}=${cookie.value}`, Connection: "close" },
    body: JSON.stringify({ invitation: await invitationAt(address) }),
  });
  if (!response.ok) throw new Error(await response.text());
  return cookie;
}

/** A device elsewhere on the Wi-Fi, as a proxy on the hub's machine would pass it on. */
export function deviceAt(
  hub,
  address = "192.0.2.1",
  own: Record<string, string> = { Cookie: `knobel-device=${newCookie().value}` },
) {
  const phone = newCookie().value;
  const headers = { "X-Forwarded-For": address, Connection: "close", ...own };
  async function ask(method: string, path: string, body?: unknown, more = {}) {
    const response = await fetch(hub.url + path, {
      method,
      headers: { ...headers, ...more },
      body: body && JSON.stringify(body),
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { status: response.status, ...(isJson ? await response.json() : { text: await response.text() }) };
  }
  const post = (path: string, body = {}, as = phone) => ask("POST", path, body, { "Knobel-Phone": as });
  return {
    headers,
    ask,
    post,
    listen: (channel: string) => listenTo(hub, channel, { "X-Forwarded-For": address, ...own }),
    enter: async (invitation?: string) =>
      post("/api/door/enter", { invitation: invitation ?? (await invitationAt(hub.url)) }),
    isIn: async () => (await ask("GET", "/api/chronicle")).status === 200,
  };
}

export async function guestAt(hub, address?: string) {
  const device = deviceAt(hub, address);
  await device.enter();
  return device;
}
