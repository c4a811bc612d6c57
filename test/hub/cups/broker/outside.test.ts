import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { allAccounts, cupAccount, eventsTopic, lightsAccount } from "../../../../hub/cups/broker/accounts.ts";
import { parseBrokerUrl } from "../../../../hub/cups/broker/address.ts";
import { mosquittoFolder, writeMosquittoFiles } from "../../../../hub/cups/broker/mosquitto.ts";
import { openRegistry } from "../../../../hub/cups/registry.ts";
import { scratch } from "../../../support/folders.ts";
import { MOSQUITTO, startMosquitto } from "../../../support/mosquitto.ts";
import { BEAT, connectCup, logIn, startLink } from "../wire.ts";

const STAND = { t: "stand", permit: "p1" };

/** A registry with two cups, and a Mosquitto that reads that hub's own files. */
async function pub() {
  const registry = openRegistry(scratch());
  const cups = [registry.pair(), registry.pair()];
  const folder = mosquittoFolder(registry.dataDir);
  const files = writeMosquittoFiles(folder, allAccounts(registry, cups));
  const broker = await startMosquitto(folder);
  const start = (options = {}) => startLink({ registry, brokerUrl: broker.url, ...options });
  return { registry, cups, files, broker, start };
}

test("a broker's URL gives its host, its port and a decoded login", () => {
  expect(parseBrokerUrl("mqtts://wirt:p%40ss%2F@pub.example/")).toEqual({
    protocol: "mqtts",
    host: "pub.example",
    port: 8883,
    login: { username: "wirt", password: "p@ss/" },
  });
  expect(parseBrokerUrl("mqtt://[::1]:1884")).toEqual({ protocol: "mqtt", host: "::1", port: 1884 });
});

test.each(["", "pub:1883", "http://wirt:geheim@pub", "mqtt://wirt:geheim%@pub", "mqtt://wirt:12#geheim@pub"])(
  "%j is refused as a broker's URL, without repeating the password",
  (url) => expect(() => parseBrokerUrl(url)).toThrow(/^(?!.*geheim)A broker's URL is mqtt:/),
);

describe.skipIf(!MOSQUITTO)("on Mosquitto", () => {
  test("the hub logs in over TLS, sends cups to the plain listener, and the lights hear its events", async () => {
    const { registry, cups, broker, start } = await pub();
    const brokerCa = join(registry.dataDir, "resaved.crt");
    writeFileSync(brokerCa, `\uFEFF${readFileSync(broker.ca, "utf8").replaceAll("\n", "\r")}`);
    const hub = await start({ brokerUrl: broker.tlsUrl, brokerCa, mqttPort: broker.port });
    expect(hub.link.mqttPort).toBe(broker.port);
    const cup = await connectCup(hub, cups[0]);
    expect(await cup.ask(STAND)).toMatchObject({ re: "p1" });
    const lamp = await logIn(broker.port, lightsAccount(registry));
    await lamp.client.subscribeAsync("#");
    await cup.ask(BEAT);
    hub.link.announce({ type: "honecker" });
    expect(await lamp.next()).toEqual({ type: "honecker" });
    cup.client.stream.destroy();
    await expect.poll(() => hub.link.statuses()[0].online).toBe(false);
  });

  test("the hub takes a login of the owner's choice from the URL", async () => {
    const { cups, files, broker, start } = await pub();
    execFileSync("mosquitto_passwd", ["-b", files.passwordFile, "wirt", "p@ss/"]);
    writeFileSync(files.aclFile, "\nuser wirt\ntopic readwrite knobel/#\n", { flag: "a" });
    await broker.reload();
    const hub = await start({ brokerUrl: `mqtt://wirt:p%40ss%2F@127.0.0.1:${broker.port}` });
    expect(await (await connectCup(hub, cups[0])).ask(BEAT)).toMatchObject({ t: "view" });
  });

  test("each reason why the broker cannot be used says what to do", async () => {
    const { registry, broker, start } = await pub();
    const notPem = join(registry.dataDir, "cups.json");
    const wrongLogin = `mqtt://wirt:geheim@127.0.0.1:${broker.port}`;
    await expect(start({ brokerUrl: wrongLogin })).rejects.toThrow(/^(?!.*geheim).*password and ACL files in/);
    await expect(start({ brokerUrl: broker.tlsUrl })).rejects.toThrow(/self-signed.*--broker-ca/);
    await expect(start({ brokerUrl: broker.tlsUrl, brokerCa: notPem })).rejects.toThrow(/no certificate/);
    await expect(start({ brokerCa: broker.ca })).rejects.toThrow(/needs a broker with TLS/);
    await expect(start({ brokerUrl: `mqtt://127.0.0.1:${broker.tlsPort}` })).rejects.toThrow(/\(plain\) or mqtts/);
    await expect(start({ brokerUrl: `mqtts://127.0.0.1:${broker.port}` })).rejects.toThrow(/\(plain\) or mqtts/);
    await broker.stop();
    await expect(start()).rejects.toThrow(/ECONNREFUSED.*Check that it runs/);
  });

  test("a cup neither hears nor speaks for nor evicts another", async () => {
    const { registry, cups, start } = await pub();
    const hub = await start();
    const victim = await connectCup(hub, cups[0]);
    const nosy = await connectCup(hub, cups[1], { clientId: victim.account.user });
    await nosy.client.subscribeAsync("#");
    for (const topic of [victim.up, victim.down, eventsTopic(registry.hub)]) {
      nosy.client.publish(topic, JSON.stringify(STAND));
    }
    await nosy.ask(BEAT);
    expect(await victim.ask(BEAT)).toMatchObject({ t: "view", n: 1 });
    expect(await nosy.ask({ ...BEAT, seen: 1 })).toMatchObject({ t: "ok" });
    expect(hub.table.actions).toEqual([]);
  });

  test("an oversized packet is refused from its header", async () => {
    const { cups, start } = await pub();
    const { client } = await connectCup(await start(), cups[0]);
    client.stream.write(Buffer.from([0x30, 0xff, 0x7f]));
    await expect.poll(() => client.connected).toBe(false);
  });

  test("the hub rewrites the files as cups come and go, and ignores a revoked cup before the broker knows", async () => {
    const { registry, cups, broker, start } = await pub();
    const hub = await start();
    const [revoked, kept] = [await connectCup(hub, cups[0]), await connectCup(hub, cups[1])];
    const fresh = registry.pair();
    hub.registry.revoke(revoked.id);
    revoked.say(STAND);
    await revoked.client.unsubscribeAsync(revoked.down);
    await kept.ask(BEAT);
    expect(hub.table.actions).toEqual([]);
    await expect(logIn(broker.port, cupAccount(registry.hub, fresh))).rejects.toThrow(/Not authorized/);
    await broker.reload();
    await expect(logIn(broker.port, revoked.account)).rejects.toThrow(/Not authorized/);
    expect(await (await connectCup(hub, fresh)).ask(BEAT)).toMatchObject({ t: "view" });
  });

  test("a cup that stays connected while its hub restarts is told to connect anew", async () => {
    const { cups, start } = await pub();
    const first = await start();
    const cup = await connectCup(first, cups[0]);
    await cup.ask(BEAT);
    await first.close();
    await start();
    expect(await cup.ask(BEAT)).toBe(cup.nonce);
  });
});
