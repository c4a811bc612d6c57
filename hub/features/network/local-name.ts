// Multicast DNS (RFC 6762), by which phones and laptops find `knobel.local` without a name server.

import type { RemoteInfo } from "node:dgram";
import makeMdns from "multicast-dns";
import { messageOf } from "../../../shared/words/errors.ts";
import type { Log } from "../../runtime/log.ts";

/** Where names are announced. */
export interface Group {
  readonly address: string;
  readonly port: number;
}

export const MDNS_GROUP: Group = { address: "224.0.0.251", port: 5353 };

const PROBES = 3;
const PROBE_MS = 250;
const MOST_HUBS = 9;
const TTL_S = 120;

interface Naming {
  readonly group: Group;
  readonly ip: string;
  readonly log: Log;
  /** Null if there is none to be had. */
  onName(name: string | null): void;
}

/** Takes the first of `knobel.local`, `knobel-2.local`, … that no other machine has. Returns how to give it up. */
export function announceName({ group, ip, log, onName }: Naming): () => Promise<void> {
  const multicast = !group.address.startsWith("127.");
  const mdns = makeMdns({
    ip: group.address,
    port: group.port,
    multicast,
    ...(multicast ? { interface: ip, bind: "0.0.0.0" } : { bind: group.address }),
  });
  let number = 1;
  let probes = 0;
  let timer: NodeJS.Timeout | undefined;
  const name = () => (number === 1 ? "knobel.local" : `knobel-${number}.local`);
  const isOurs = (record: { name: string }) => record.name.toLowerCase() === name();
  const isTaken = () => probes > PROBES;
  const record = (ttl = TTL_S) => ({ name: name(), type: "A" as const, data: ip, ttl });

  function probe(): void {
    if (++probes <= PROBES) {
      mdns.query(name(), "A");
      timer = setTimeout(probe, PROBE_MS).unref();
      return;
    }
    mdns.respond([{ ...record(), flush: true }]);
    onName(name());
  }

  mdns.on("ready", probe);
  mdns.on("response", ({ answers }) => {
    if (!answers.some((one) => isOurs(one) && one.type === "A" && one.data !== ip && one.ttl !== 0)) return;
    clearTimeout(timer);
    onName(null);
    number++;
    probes = 0;
    if (number <= MOST_HUBS) probe();
  });
  mdns.on("query", ({ id, questions }, from: RemoteInfo) => {
    const asked = questions.filter(isOurs);
    if (!isTaken() || asked.length === 0) return;
    // Without the word that there is no IPv6 address, an iPhone waits seconds for one.
    const additionals = [
      { name: name(), type: "NSEC" as const, ttl: TTL_S, data: { nextDomain: name(), rrtypes: ["A"] } },
    ];
    if (from.port === group.port) mdns.respond({ answers: [{ ...record(), flush: true }], additionals });
    // An ordinary resolver, such as Android's, wants its own question back.
    else mdns.respond({ id, questions: asked, answers: [record(10)], additionals }, from);
  });
  mdns.on("error", (error) => log.info(`The name ${name()} cannot be announced: ${messageOf(error)}`));

  return () =>
    new Promise((closed) => {
      clearTimeout(timer);
      mdns.removeAllListeners("ready");
      if (isTaken()) mdns.respond([record(0)], () => mdns.destroy(closed));
      else mdns.destroy(closed);
    });
}
