import { timingSafeEqual } from "node:crypto";
import type { AedesOptions, Client } from "aedes";
import { cupUser } from "../../../shared/cup/keys.ts";
import type { PairedCup, Registry } from "../registry.ts";
import { type Account, cupAccount, lightsAccount } from "./accounts.ts";

export interface Logins {
  registry: Registry;
  /** What this cup must sign to get in now. */
  loginOf(cup: PairedCup): string;
}

function isPassword(account: Account, given: Readonly<Buffer> | undefined): boolean {
  const password = Buffer.from(account.password);
  return given?.length === password.length && timingSafeEqual(given as Buffer, password);
}

/**
 * The hooks with which aedes keeps each client to its account. All answer synchronously, which keeps a client's
 * messages in order. The hub itself needs no login here, so its account cannot be used over the network.
 */
export function accessControl({ registry, loginOf }: Logins, maxLights: number) {
  const lights = lightsAccount(registry);
  const cupPrefix = cupUser(registry.hub, "");
  const accounts = new WeakMap<Client, Account>();
  const clients = new Set<Client>();
  const clientsOf = (user: string) => [...clients].filter((client) => accounts.get(client)?.user === user);

  function accountFor(user = ""): Account | undefined {
    if (user === lights.user) return clientsOf(user).length < maxLights ? lights : undefined;
    const cup = user.startsWith(cupPrefix) ? registry.get(user.slice(cupPrefix.length)) : undefined;
    return cup && cupAccount(registry.hub, cup, loginOf(cup));
  }

  let lightsSoFar = 0;
  const hooks: AedesOptions = {
    preConnect(_client, packet, done) {
      // A login evicts whoever has its client id, so nobody chooses one.
      packet.clientId = packet.username === lights.user ? `${lights.user}.${++lightsSoFar}` : (packet.username ?? "");
      packet.clean = true;
      if (packet.will) packet.will.qos = 0;
      done(null, true);
    },
    authenticate(client, user, password, done) {
      const account = accountFor(user);
      if (!account || !isPassword(account, password)) return done(null, false);
      accounts.set(client, account);
      clients.add(client);
      client.conn.once("close", () => clients.delete(client));
      done(null, true);
    },
    authorizePublish(client, packet, done) {
      packet.retain = false;
      if (!client || !accounts.get(client)?.writes.includes(packet.topic)) {
        return done(new Error("it published to a topic that is not its own"));
      }
      // aedes lets a message overtake one of another QoS, and then drops the overtaken one, whoever sent it.
      done(packet.qos === 0 ? null : new Error("it published with a QoS above 0"));
    },
    authorizeSubscribe(client, subscription, done) {
      done(null, accounts.get(client)?.reads.includes(subscription.topic) ? subscription : null);
    },
  };

  /** Closes a cup's connection. */
  function expel(cupId: string): void {
    for (const client of clientsOf(cupUser(registry.hub, cupId))) client.close();
  }

  return { hooks, expel };
}
