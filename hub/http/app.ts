import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { Failure } from "../api/failure.ts";
import { refuse } from "../api/problems.ts";
import { Refused } from "../api/refused.ts";
import type { Log } from "../files/log.ts";
import type { Caller } from "./access.ts";

export interface Env {
  Bindings: HttpBindings & { caller: Caller };
}
export type App = Hono<Env>;

export function asRefusal(error: unknown, log: Log): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof Failure) return new Refused("failure", error.texts, 400);
  log.error({ err: error }, "A request failed.");
  const texts = { de: "Im Hub ist etwas schiefgegangen.", en: "Something went wrong in the hub." };
  return new Refused("internal", texts, 500);
}

export function createApp(log: Log): App {
  const app = new Hono<Env>();
  app.notFound((c) => c.json(refuse("notFound").body, 404));
  app.onError((error, c) => {
    const { body, status } = asRefusal(error, log);
    return c.json(body, status);
  });
  return app;
}
