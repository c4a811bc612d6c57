import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { Refused } from "../../shared/words/refused.ts";
import { refuse } from "../api/problems.ts";
import type { Log } from "../runtime/log.ts";
import type { Caller } from "./access.ts";

export interface Env {
  Bindings: HttpBindings & { caller: Caller };
}
export type App = Hono<Env>;

export function asRefusal(error: unknown, log: Log): Refused {
  if (error instanceof Refused) return error;
  log.error({ err: error }, "A request failed.");
  const texts = { de: "In Knobelbecher ist etwas schiefgegangen.", en: "Something went wrong in the hub." };
  return new Refused(texts, "internal", 500);
}

export function createApp(log: Log): App {
  const app = new Hono<Env>();
  app.notFound((c) => c.json(refuse("notFound").body, 404));
  app.onError((error) => {
    const { body, status } = asRefusal(error, log);
    return Response.json(body, { status });
  });
  return app;
}
