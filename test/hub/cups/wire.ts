import { connectAsync } from "mqtt";
import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { cupAccount } from "../../../hub/cups/broker/accounts.ts";
import { startCupLink } from "../../../hub/cups/link.ts";
import { openRegistry } from "../../../hub/cups/registry.ts";
import { GONE, HEARTBEAT_MS, PROTOCOL_VERSION } from "../../../shared/cup/protocol.ts";
import { scratch } from "../../support/folders.ts";
import { speakerFor } from "../../support/sealed.ts";

export const IDLE = { permit: "", may: 0, dice: "000", keep: "---", keeps: "", cue: "", seated: false };
export const BEAT = {
  t: "beat",
  v: PROTOCOL_VERSION,
  firmware: "f1",
  rssi: -55,
  batteryMv: 3900,
  fault: "",
  restarts: 0,
  stamp: "",
  seen: 0,
};

/** A real link on loopback, in front of a table that only takes notes. */
export async function startLink({ registry = openRegistry(scratch()), ...options } = {}) {
  const table = { offers: new Map(), actions: [], statusChanges: 0, logged: [], judge: () => undefined };
  const link = await startCupLink({
    registry,
    host: "127.0.0.1",
    mqttPort: 0,
    discoveryPort: 0,
    log: pino({ level: "info" }, { write: (line) => table.logged.push(JSON.parse(line).msg) }),
    offerFor: (id) => table.offers.get(id) ?? IDLE,
    onAction(id, action) {
      table.actions.push({ id, ...action });
      return table.judge(id, action);
    },
    mayUpdate: () => false,
    onStatus: () => table.statusChanges++,
    ...options,
  });
  let closing: Promise<void>;
  const close = () => {
    closing ??= link.close();
    return closing;
  };
  onTestFinished(close);
  return { registry, link, table, close };
}

/** An MQTT client with this account, and everything that it has received. */
export async function logIn(port, { user, password }, options = {}, read = JSON.parse) {
  const settings = { username: user, password, clientId: user, reconnectPeriod: 0, ...options };
  const client = await connectAsync(`mqtt://127.0.0.1:${port}`, settings, false);
  client.stream.setNoDelay(true);
  client.on("error", () => {});
  onTestFinished(() => client.endAsync(true));
  const inbox = [];
  client.on("message", (_topic, payload) => inbox.push(read(payload)));
  async function next() {
    await expect.poll(() => inbox.length, { interval: 2 }).toBeGreaterThan(0);
    return inbox.shift();
  }
  return { client, inbox, next };
}

/** Speaks for a cup, message by message, so that a test can send what the firmware never would. */
export async function connectCup({ registry, link }, cup = registry.pair(), options = {}) {
  const { challenge, login } = link.admit(cup.id, PROTOCOL_VERSION);
  const account = cupAccount(registry.hub, cup, login);
  const [[up], [down]] = [account.writes, account.reads];
  const { nonce, pack, unpack } = speakerFor(cup.key, challenge);
  const read = (payload) => unpack(payload) ?? String(payload);
  const line = await logIn(link.mqttPort, account, { will: { topic: up, payload: GONE }, ...options }, read);
  await line.client.subscribeAsync(down);
  const say = (message) => line.client.publish(up, pack(message));
  function ask(message) {
    say(message);
    return line.next();
  }
  /** Stays online for as long as the test runs. */
  function keepBeating(readings = {}) {
    const timer = setInterval(() => say({ ...BEAT, ...readings }), HEARTBEAT_MS);
    onTestFinished(() => clearInterval(timer));
    return ask({ ...BEAT, ...readings });
  }
  return { ...line, ...cup, account, up, down, nonce, pack, say, ask, keepBeating };
}
