import type { Context } from "hono";
import { compress } from "hono/compress";
import type { Refused } from "../../shared/words/refused.ts";
import type { GetPath, Handled, Parsed, PostPath, RouteName } from "../api/contract.ts";
import { CONTRACT } from "../api/contract.ts";
import { SECRET_PATHS } from "../api/door.ts";
import { refuse } from "../api/problems.ts";
import type { Route } from "../api/route.ts";
import { Download } from "../api/route.ts";
import { digestOf, messageKeyOf } from "../domain/proof.ts";
import type { Caller } from "./access.ts";
import { requireAudience } from "./access.ts";
import type { App, Env } from "./app.ts";
import { decrypt, encrypting } from "./cipher.ts";
import { parseInput, readBody, receive } from "./input.ts";
import type { Proved } from "./proofs.ts";

type Handler<Name extends RouteName> = (input: Parsed<Name>, caller: Caller) => Handled<Name> | Promise<Handled<Name>>;

function respond(c: Context<Env>, result: unknown): Response {
  if (!(result instanceof Download)) return c.json(result ?? {});
  if (result.name) c.header("Content-Disposition", `attachment; filename="knobelbecher-${result.name}"`);
  const { content, type } = result;
  if (!(content instanceof Blob)) return c.body(content, 200, { "Content-Type": type });
  return c.body(content.stream(), 200, { "Content-Type": type, "Content-Length": String(content.size) });
}

/** The body as the host's device meant it. */
function vouchedFor(bytes: Buffer, { key, nonce, digest }: Proved, isSecret: boolean): Buffer {
  const body = isSecret ? decrypt(messageKeyOf(key, "request", nonce), bytes) : digestOf(bytes) === digest && bytes;
  if (!body) throw refuse("staleProof");
  return body;
}

function encrypted({ body, headers }: Response, { key, nonce }: Proved): Response {
  const name = headers.get("Content-Disposition");
  return new Response(body?.pipeThrough(encrypting(messageKeyOf(key, "answer", nonce))), {
    headers: { "Content-Type": "application/octet-stream", ...(name && { "Content-Disposition": name }) },
  });
}

/** Answers the contract's routes. A handler is reached only by its route's audience, and only with checked input. */
export class Router {
  /** While it is set, every command gets this refusal. */
  halted: Refused | undefined;
  readonly #underWay = new Set<unknown>();

  constructor(private readonly app: App) {}

  /** Resolves once the commands that had begun are done. A handler that calls it before its first `await` is not among them. */
  async halt(refusal: Refused): Promise<void> {
    this.halted = refusal;
    await Promise.allSettled(this.#underWay);
  }

  post<Path extends PostPath>(path: Path, handle: Handler<`POST ${Path}`>): void {
    const name = `POST ${path}` as const;
    const route: Route = CONTRACT[name];
    const isSecret = SECRET_PATHS.includes(path);
    this.app.post(path as string, async (c) => {
      const { caller, incoming } = c.env;
      const { proved } = caller;
      requireAudience(caller, route.who);
      const bytes = route.input && (await receive(route, incoming));
      const body = bytes ? readBody(route, proved ? vouchedFor(bytes, proved, isSecret) : bytes) : {};
      if (this.halted) throw this.halted;
      const given = path.includes(":") ? Object.assign({}, body, c.req.param()) : body;
      const handling = Promise.resolve(handle(parseInput(name, given), caller));
      this.#underWay.add(handling);
      const response = respond(c, await handling.finally(() => this.#underWay.delete(handling)));
      return proved && isSecret ? encrypted(response, proved) : response;
    });
  }

  get<Path extends GetPath>(path: Path, handle: Handler<`GET ${Path}`>): void {
    const route: Route = CONTRACT[`GET ${path}`];
    this.app.get(path as string, compress(), async (c) => {
      requireAudience(c.env.caller, route.who);
      const given = { ...c.req.query(), ...c.req.param() };
      return respond(c, await handle(parseInput(`GET ${path}`, given), c.env.caller));
    });
  }
}
