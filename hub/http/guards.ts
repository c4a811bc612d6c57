import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import { Refused } from "../../shared/words/refused.ts";
import { CONTRACT } from "../api/contract.ts";
import { LIMITS } from "../api/limits.ts";
import { refuse } from "../api/problems.ts";
import { CREDENTIAL_HEADERS, type Credentials, type Routes } from "../api/route.ts";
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
  // With "no-referrer", some browsers send a page's own commands without its origin.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "SAMEORIGIN",
});

const credentialsIn = ({ headers }: IncomingMessage): Credentials =>
  Object.fromEntries(Object.entries(CREDENTIAL_HEADERS).map(([who, name]) => [who, headers[name.toLowerCase()]]));

/** A browser that asks for a page gets sentences, and a program JSON. */
function responseTo({ headers }: IncomingMessage, { body, status, texts }: Refused): Response {
  if (!headers.accept?.includes("text/html")) return Response.json(body, { status });
  return new Response(`${texts.de}\n\n${texts.en}\n`, {
    status,
    headers: { "Content-Type": "text/plain; charset=utf-8" },
  });
}

const routeOf = ({ url }: Request) => (CONTRACT as Routes)[`POST ${new URL(url).pathname as `/${string}`}`];

/** What stands around every route: the limits, who is asking, and the headers that keep a page to itself. */
export function guard(app: App, access: Access): Answer {
  const mayPass = rateLimit(LIMITS.requestsPerSecond, LIMITS.requestBurst);

  function answer(request: Request, { incoming, outgoing }: HttpBindings): Response | Promise<Response> {
    try {
      if (!mayPass(incoming.socket.remoteAddress ?? "")) throw refuse("tooManyRequests");
      const caller = access.identify(incoming, credentialsIn(incoming), incoming.url ?? "");
      const refusal = tooLarge(routeOf(request), Number(incoming.headers["content-length"]));
      return refusal ? responseTo(incoming, refusal) : app.fetch(request, { incoming, outgoing, caller });
    } catch (error) {
      if (error instanceof Refused) return responseTo(incoming, error);
      throw error;
    }
  }

  return async (request, node) => {
    const response = await answer(request, node);
    for (const [name, value] of HEADERS) node.outgoing.setHeader(name, value);
    // One of the commands is answered with a cup's key.
    node.outgoing.setHeader("Cache-Control", request.method === "POST" ? "no-store" : "no-cache");
    return response;
  };
}
