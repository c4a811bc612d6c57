import type { Context } from "hono";
import { compress } from "hono/compress";
import type { Refused } from "../../shared/words/refused.ts";
import type { GetPath, Handled, Parsed, PostPath, RouteName } from "../api/contract.ts";
import { CONTRACT } from "../api/contract.ts";
import type { Route } from "../api/route.ts";
import { Download } from "../api/route.ts";
import type { Caller } from "./access.ts";
import { requireAudience } from "./access.ts";
import type { App, Env } from "./app.ts";
import { parseInput, readBody, receive } from "./input.ts";

type Handler<Name extends RouteName> = (input: Parsed<Name>, caller: Caller) => Handled<Name> | Promise<Handled<Name>>;

function respond(c: Context<Env>, result: unknown): Response {
  if (!(result instanceof Download)) return c.json(result ?? {});
  if (result.name) c.header("Content-Disposition", `attachment; filename="knobelbecher-${result.name}"`);
  const { content, type } = result;
  if (!(content instanceof Blob)) return c.body(content, 200, { "Content-Type": type });
  return c.body(content.stream(), 200, { "Content-Type": type, "Content-Length": String(content.size) });
}

/** Answers the contract's routes. A handler is reached only by its route's audience, and only with checked input. */
export class Router {
  /** While it is set, every command gets this refusal. */
  halted: Refused | undefined;

  constructor(private readonly app: App) {}

  post<Path extends PostPath>(path: Path, handle: Handler<`POST ${Path}`>): void {
    const name = `POST ${path}` as const;
    const route: Route = CONTRACT[name];
    this.app.post(path as string, async (c) => {
      requireAudience(c.env.caller, route.who);
      const body = route.input ? readBody(route, await receive(route, c.env.incoming)) : {};
      if (this.halted) throw this.halted;
      const given = path.includes(":") ? Object.assign({}, body, c.req.param()) : body;
      return respond(c, await handle(parseInput(name, given), c.env.caller));
    });
  }

  get<Path extends GetPath>(path: Path, handle: Handler<`GET ${Path}`>): void {
    this.app.get(path as string, compress(), async (c) => {
      requireAudience(c.env.caller, CONTRACT[`GET ${path}`].who);
      const given = { ...c.req.query(), ...c.req.param() };
      return respond(c, await handle(parseInput(`GET ${path}`, given), c.env.caller));
    });
  }
}
