import type { IncomingMessage } from "node:http";
import { refuse } from "../api/problems.ts";
import type { Audience, Credentials } from "../api/route.ts";
import { tokenInCookie } from "./cookie.ts";
import type { Devices } from "./devices.ts";
import type { HostSecret } from "./host-secret.ts";
import type { OwnNames } from "./own-names.ts";
import { Proofs, type Proved } from "./proofs.ts";
import { idOf, isSame, isToken } from "./tokens.ts";

/** Who is asking. */
export interface Caller {
  /** Behind a proxy on this machine, the visitor's own. */
  readonly address: string;
  readonly userAgent: string;
  /** A connection from one of this machine's addresses to the same address never leaves it. */
  readonly isOnThisMachine: boolean;
  /** The id of the browser's cookie or the program's key, whether or not that is in. */
  readonly device: string | null;
  /** The public id of the phone whose token was sent: what `Person.phone` holds. */
  readonly phone: string | null;
  /** The place of the table whose keypad this is. */
  readonly keypad: number | null;
  readonly proved: Proved | undefined;
  /** Throws `Refused` for a wrong secret, so it is asked only where the host's rights matter. */
  isHost(): boolean;
  isIn(): boolean;
}

const PROXY_HEADERS = ["x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded", "via"];

export class Access {
  readonly proofs = new Proofs();

  constructor(
    readonly secret: HostSecret,
    readonly devices: Devices,
    private readonly names: OwnNames,
  ) {}

  /** Throws `Refused` for a foreign name and for a stale proof. `target` is the path and query that a proof is of. */
  identify(request: IncomingMessage, { host, phone: token, keypad, key, proof }: Credentials, target: string): Caller {
    const refusal = this.names.refusalOf(request);
    if (refusal) throw refusal;
    const { socket, headers, method = "" } = request;
    const { remoteAddress = "" } = socket;
    // Debian gives the machine's own name this address, and connects to it from the usual one.
    const own = socket.localAddress?.replace(/127\.0\.1\.1$/, "127.0.0.1");
    const isNear = remoteAddress === socket.localAddress || remoteAddress === own;
    // A proxy on this machine does not bring its visitors onto it.
    const isOnThisMachine = isNear && !PROXY_HEADERS.some((name) => name in headers);
    const isOffTheAir = isOnThisMachine || "encrypted" in socket || headers["x-forwarded-proto"] === "https";
    const visitor = isNear ? headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim() : undefined;
    const address = visitor ?? remoteAddress;
    const [device = null, phone = null] = [key ?? tokenInCookie(headers.cookie), token].map((one) =>
      isToken(one) ? idOf(one) : null,
    );
    const place = Number.parseInt(keypad ?? "", 10);
    const proved = proof ? this.proofs.check(proof, this.devices.get(device)?.keys ?? [], method, target) : undefined;

    const isHost = () => {
      if (proved || !host) return proved !== undefined;
      if (!isOffTheAir) throw refuse("secretInClear");
      return this.secret.check(address, host);
    };
    const isIn = () =>
      (isOnThisMachine && this.names.isOfMachine(request)) ||
      this.devices.get(device) !== undefined ||
      this.devices.get(phone) !== undefined ||
      isHost();
    return {
      ...{ address, userAgent: headers["user-agent"] ?? "", isOnThisMachine, device, phone, proved, isHost, isIn },
      keypad: keypad && isSame(keypad, this.secret.keypadToken(place)) ? place : null,
    };
  }
}

export function requireHost(caller: Caller): void {
  if (!caller.isHost()) throw refuse("hostOnly");
}

/** At a table: passes for the host, and for a caller who is `entitled` without being the host. */
export function allow(caller: Caller, entitled: boolean): void {
  if (entitled) return;
  if (caller.phone === null && caller.keypad === null) requireHost(caller);
  else if (!caller.isHost()) throw refuse("notYourSeat");
}

/** Refuses a caller whom the contract does not name for a route. */
export function requireAudience(caller: Caller, who: Audience | undefined): void {
  if (who !== "anyone" && !caller.isIn()) throw refuse("notIn");
  if (who === "host") requireHost(caller);
  if (who === "phone" && caller.phone === null) throw refuse("noPhone");
  if (typeof who === "object")
    allow(
      caller,
      who.hostOr.some((role) => caller[role] !== null),
    );
}
