import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { codeOf, messageOf } from "../../shared/words/errors.ts";
import type { Texts } from "../../shared/words/language.ts";
import { Refused } from "../../shared/words/refused.ts";
import { LIMITS } from "../api/limits.ts";
import type { Certificate } from "./certificate.ts";
import type { Answer } from "./guards.ts";
import type { Live } from "./live.ts";

/** A phone's connection outlives the pause until its next turn. A browser gives its own end up after five minutes. */
const KEEP_ALIVE_MS = 310_000;

export interface WebServer {
  readonly port: number;
  /** Starts to answer. Requests that came before have waited, so that none meets a hub with half its routes. */
  serve(): void;
  /** Tells whenever another machine connects, at which of this one's addresses. */
  onVisit(listener: (ip: string) => void): void;
  close(): Promise<void>;
}

function whyNotListening(error: unknown, host: string, port: number, flag: string): Texts {
  switch (codeOf(error)) {
    case "EADDRINUSE":
      return {
        de: `Port ${port} ist belegt: Läuft Knobelbecher schon? Beende es, oder wähl mit ${flag} einen anderen Port.`,
        en: `Port ${port} is in use: is another hub running? Stop it, or choose another port with ${flag}.`,
      };
    case "EACCES":
      return {
        de: `Port ${port} braucht Administratorrechte. Wähl mit ${flag} einen über 1023.`,
        en: `Port ${port} needs administrator rights. Choose one above 1023 with ${flag}.`,
      };
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return {
        de: `--host ${host} ist keine Adresse dieses Rechners.`,
        en: `--host ${host} is not an address of this machine.`,
      };
    default:
      return {
        de: `Port ${port} an ${host} lässt sich nicht öffnen: ${messageOf(error)}`,
        en: `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`,
      };
  }
}

/** With a certificate it speaks HTTPS. */
export async function listen(
  answer: Answer,
  live: Live,
  host: string,
  port: number,
  tls?: Certificate,
): Promise<WebServer> {
  let serve = () => {};
  const ready = new Promise<void>((resolve) => {
    serve = resolve;
  });
  const onRequest = getRequestListener((request, node) => ready.then(() => answer(request, node as HttpBindings)));
  const timeouts = { headersTimeout: 15_000, requestTimeout: LIMITS.uploadMs, keepAliveTimeout: KEEP_ALIVE_MS };
  const server = tls
    ? (await import("node:https")).createServer({ ...timeouts, ...tls, handshakeTimeout: 15_000 }, onRequest)
    : createServer(timeouts, onRequest);
  server.maxConnections = LIMITS.httpConnections;
  server.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    void ready.then(() => live.upgrade(request, stream, head));
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Refused(whyNotListening(error, host, port, tls ? "--https-port" : "--port"));
  }
  return {
    port: (server.address() as AddressInfo).port,
    serve,
    onVisit(listener) {
      server.on("connection", ({ localAddress = "", remoteAddress }: Socket) => {
        if (remoteAddress !== localAddress) listener(localAddress.replace(/^::ffff:/, ""));
      });
    },
    close() {
      serve();
      server.close();
      server.closeAllConnections();
      return Promise.resolve();
    },
  };
}
