// A web page can make its own name point to the hub, and would then count as one of the hub's. So only known names are answered.

import type { IncomingMessage } from "node:http";
import { hostname } from "node:os";
import { Refused } from "../../shared/words/refused.ts";
import { machineInterfaces } from "./addresses.ts";

export interface NameOptions {
  readonly host: string;
  /** Where people reach the hub, if that is not this machine's own address. An origin. */
  readonly publicUrl?: string;
  /** Further names and addresses under which it answers. */
  readonly allowHost?: readonly string[];
}

/** Without the port, which a forwarded one changes. */
function nameIn(host = ""): string {
  const name = URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname : "";
  return name.replace(/^\[|\]$|\.$/g, "");
}

const ALWAYS_OWN = /^(localhost|127(\.\d+){3}|::1?|0\.0\.0\.0|knobel(-\d+)?\.local)$/;

export class OwnNames {
  readonly #machine: readonly string[];
  readonly #given: readonly string[];

  constructor(private readonly options: NameOptions) {
    const { host, publicUrl, allowHost = [] } = options;
    const machine = hostname().toLowerCase();
    this.#machine = [host.toLowerCase(), machine, `${machine.split(".")[0]}.local`];
    this.#given = [...(publicUrl ? [new URL(publicUrl).host] : []), ...allowHost].map((name) => nameIn(name) || name);
  }

  /** Whether it asks for this machine as such. A name that was given may stand for a proxy, and is not. */
  isOfMachine({ headers, socket }: IncomingMessage): boolean {
    const name = nameIn(headers.host);
    if (ALWAYS_OWN.test(name) || [...this.#machine, socket.localAddress].includes(name)) return true;
    return Object.values(machineInterfaces()).some((infos) => infos?.some(({ address }) => address === name));
  }

  /** For a foreign name, and for a page of another site that uses a visitor's browser. */
  refusalOf(request: IncomingMessage): Refused | undefined {
    const { host, origin } = request.headers;
    const name = nameIn(host).slice(0, 100);
    if (!this.#given.includes(name) && !this.isOfMachine(request)) {
      const de = `Unter dem Namen "${name}" antwortet Knobelbecher nicht. Wenn der Name stimmt, starte es mit --allow-host ${name}.`;
      const en = `The hub does not answer under the name "${name}". If it is the hub's, start it with --allow-host ${name}.`;
      return new Refused({ de, en }, "foreignName", 421);
    }
    const isOwn = (page: string) =>
      page === this.options.publicUrl || (URL.canParse(page) && new URL(page).host === host);
    if (origin === undefined || isOwn(origin)) return undefined;
    return new Refused(
      { de: "Das kam von einer fremden Seite.", en: "That came from another site." },
      "foreignPage",
      403,
    );
  }
}
