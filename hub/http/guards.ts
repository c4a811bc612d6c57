import type { HttpBindings } from "@hono/node-server";
import { CONTRACT } from "../api/contract.ts";
import { LIMITS } from "../api/limits.ts";
import { refuse } from "../api/problems.ts";
import { CREDENTIAL_HEADERS, type Routes } from "../api/route.ts";
import type { Access } from "./access.ts";
import type { App } from "./app.ts";
import { tooLarge } from "./input.ts";
import { rateLimit } from "./rate.ts";

export type Answer = (request: Request, node: HttpBindings) => Promise<Response>;

/** Nothing is loaded from anywhere else, and no name that someone types can become a script. */
const POLICY = [
  "default-src 'self'",
  // Safari before 15.4 does not count WebSockets as 'self'.
  "connect-src 'self' ws: wss:",
  "img-src 'self' data: blob:",
  "media-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
  "frame-ancestors 'self'",
];

/** Every answer has these, unless its own say otherwise. */
const HEADERS = Object.entries({
  "Content-Security-Policy": POLICY.join("; "),
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "SAMEORIGIN",
});

const HOST = CREDENTIAL_HEADERS.host.toLowerCase();
const PHONE = CREDENTIAL_HEADERS.phone.toLowerCase();
const KEYPAD = CREDENTIAL_HEADERS.keypad.toLowerCase();

const routeOf = ({ url }: Request) => (CONTRACT as Routes)[`POST ${new URL(url).pathname as `/${string}`}`];

/** What stands around every route: the limits, who is asking, and the headers that keep a page to itself. */
export function guard(app: App, access: Access): Answer {
  const mayPass = rateLimit(LIMITS.requestsPerSecond, LIMITS.requestBurst);

  function answer(request: Request, { incoming, outgoing }: HttpBindings): Response | Promise<Response> {
    const { socket, headers } = incoming;
    const { remoteAddress = "" } = socket;
    const refusal = mayPass(remoteAddress)
      ? tooLarge(routeOf(request), Number(headers["content-length"]))
      : refuse("tooManyRequests");
    if (refusal) return Response.json(refusal.body, { status: refusal.status });
    // A proxy on this machine does not bring its visitors onto it.
    const from = headers["x-forwarded-for"] || headers.forwarded ? { remoteAddress } : socket;
    const sent = {
      host: headers[HOST]?.toString(),
      phone: headers[PHONE]?.toString(),
      keypad: headers[KEYPAD]?.toString(),
    };
    return app.fetch(request, { incoming, outgoing, caller: access.identify(from, sent) });
  }

  return async (request, node) => {
    const response = await answer(request, node);
    for (const [name, value] of HEADERS) node.outgoing.setHeader(name, value);
    // One of the commands is answered with a cup's key.
    node.outgoing.setHeader("Cache-Control", request.method === "POST" ? "no-store" : "no-cache");
    return response;
  };
}
