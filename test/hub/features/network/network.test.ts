import { createSocket } from "node:dgram";
import { once } from "node:events";
import { get as httpGet } from "node:http";
import { connect } from "node:net";
import packet from "dns-packet";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { announceName } from "../../../../hub/features/network/local-name.ts";
import { startNetwork } from "../../../../hub/features/network/start.ts";
import { Settings } from "../../../../hub/files/settings.ts";
import { addressesOf } from "../../../../hub/http/addresses.ts";
import { createLog } from "../../../../hub/runtime/log.ts";
import { openPage } from "../../../support/browser.ts";
import { scratch } from "../../../support/folders.ts";
import { listenTo, post, testHub } from "../../../support/hub.ts";

const nic = (address, mac = "a4:5e:60:01:02:03", netmask = "255.255.255.0") => [
  { family: "IPv6", address: "fe80::1", mac, internal: false },
  { family: "IPv4", address, mac, netmask, internal: address.startsWith("127.") },
];

const DECOYS = Object.entries({
  lo: nic("127.0.0.1"),
  tailscale0: nic("100.101.7.9", "00:00:00:00:00:00", "255.255.255.255"),
  "vEthernet (WSL)": nic("172.29.16.1", "00:15:5d:01:02:03"),
  "VirtualBox Host-Only Network": nic("192.168.56.1", "0a:00:27:00:00:0b"),
  "Ethernet 2": nic("192.168.56.1", "0a:00:27:00:00:0c"),
  "Ethernet 3": nic("169.254.7.7"),
  "VMware Network Adapter VMnet8": nic("192.168.91.1", "00:50:56:c0:00:08"),
  Firma: nic("10.8.0.6", "00:00:00:00:00:00"),
  utun4: nic("10.2.0.2"),
  bridge100: nic("192.168.64.1"),
  docker0: nic("172.17.0.1", "02:42:01:02:03:04"),
});

test.each([
  ["WLAN", "192.168.178.23"],
  ["wlp2s0", "192.168.178.23"],
  ["en0", "172.20.10.2"],
  ["Ethernet", "10.0.0.17"],
  ["wlan0", "10.42.0.1"],
  ["Drahtlosnetzwerkverbindung", "192.168.2.101"],
])("%s at %s is found among any virtual networks, in any order", (name, ip) => {
  fc.assert(
    fc.property(fc.shuffledSubarray(DECOYS), fc.nat(DECOYS.length), (decoys, at) => {
      const interfaces = Object.fromEntries(decoys.toSpliced(at, 0, [name, nic(ip)]));
      expect(addressesOf("0.0.0.0", interfaces)[0]).toEqual({ network: name, ip });
    }),
  );
});

/** The feature alone, since a whole hub with a choice of addresses would listen beyond loopback. */
async function networkOf(machine, data = scratch()) {
  const [routes, views, told] = [{}, {}, []];
  const network = await startNetwork({
    options: { host: "0.0.0.0", interfaces: () => machine.interfaces, onAddress: (address) => told.push(address) },
    server: { port: 8080, onVisit() {} },
    router: { post: (path, handle) => (routes[path] = handle) },
    live: { channel: (name, open) => (views[name] = open().view) },
    settings: new Settings(data),
  });
  onTestFinished(network.stop);
  return { ...network, data, views, told, pick: (name) => routes["/api/network"]({ network: name }) };
}

test("the address follows a change of network, and the host's pick holds for as long as its network is there", async () => {
  const machine = { interfaces: {} };
  const network = await networkOf(machine);
  expect([network.address(), network.view().short]).toEqual(["http://localhost:8080", null]);
  machine.interfaces = { eth0: nic("10.0.0.17"), wlan0: nic("192.168.178.23") };
  await expect.poll(network.address).toBe("http://192.168.178.23:8080");
  network.pick("eth0");
  expect(network.told).toEqual(["http://192.168.178.23:8080", "http://10.0.0.17:8080"]);
  expect(() => network.pick("eth9")).toThrow("not on that network");

  machine.interfaces.eth0 = nic("10.0.0.44");
  expect((await networkOf(machine, network.data)).address()).toBe("http://10.0.0.44:8080");
  delete machine.interfaces.eth0;
  expect((await networkOf(machine, network.data)).views.addresses()).toMatchObject({ picked: null, visited: false });
});

test("the host is told what to check while no other device has come", async () => {
  const hub = await testHub();
  await post(hub, "/api/identity", { name: "" });
  const page = await openPage(`${hub.url}/#host=${hub.secret}`, { prepare: (own) => own.clock.install() });
  await page.getByRole("button", { name: "Connect phones and televisions" }).waitFor();
  await expect
    .poll(() => page.clock.fastForward(46_000).then(() => page.getByText("No phone has arrived yet?").count()))
    .toBe(1);
  await page.getByRole("button", { name: "No phone has arrived yet?" }).click();
  await expect.poll(() => page.getByRole("dialog").textContent()).toMatch(/guest network.*firewall.*Automatic/s);
  const phone = connect({ host: "127.0.0.1", port: hub.port, localAddress: "127.0.0.2" });
  await once(phone, "connect");
  phone.destroy();
  await page.getByRole("button", { name: "Connect phones and televisions" }).waitFor({ state: "attached" });
  expect((await post(hub, "/api/network", { network: null }, {})).status).toBe(401);
  expect((await listenTo(hub, "addresses")).error.code).toBe("hostOnly");
});

test("the short port leads to the hub under whichever name was typed, and a busy one is done without", async () => {
  const hub = await testHub({ shortPort: 0 });
  const port = Number(hub.network.view().short.split(":")[1]);
  const [response] = await once(
    httpGet({ host: "127.0.0.1", port, path: "/phone", headers: { host: "knobel.local" } }),
    "response",
  );
  expect([response.resume().statusCode, response.headers.location]).toEqual([
    302,
    `http://knobel.local:${hub.port}/phone`,
  ]);
  const second = await testHub({ shortPort: port });
  expect(second.network.view().short).toBe(`127.0.0.1:${second.port}`);
});

async function udpSocket() {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  await once(socket, "listening");
  return socket;
}

/** A port on loopback stands in for the multicast group. */
async function loopbackGroup() {
  const placeholder = await udpSocket();
  const group = { address: "127.0.0.1", port: placeholder.address().port };
  await once(placeholder.close(), "close");
  const peer = await udpSocket();
  onTestFinished(() => void peer.close());
  return { group, peer, send: (message) => peer.send(packet.encode(message), group.port, group.address) };
}

test("the hub answers to knobel.local, and shows the name beside the number", async () => {
  const { group, peer, send } = await loopbackGroup();
  const hub = await testHub({ announce: group });
  const page = await openPage(hub.url);
  await page.getByText(`On a television: 127.0.0.1:${hub.port} or knobel.local:${hub.port}`).waitFor();
  peer.send("no DNS at all", group.port, group.address);
  send({ type: "query", id: 6, questions: [{ name: "printer.local", type: "A" }] });
  send({ type: "query", id: 7, questions: [{ name: "Knobel.local", type: "A" }] });
  expect(packet.decode((await once(peer, "message"))[0])).toMatchObject({
    id: 7,
    answers: [{ name: "knobel.local", data: "127.0.0.1" }],
    additionals: [{ type: "NSEC", data: { rrtypes: ["A"] } }],
  });
});

test("where another hub has the name, it takes the next", async () => {
  const { group, send } = await loopbackGroup();
  let name = null;
  onTestFinished(announceName({ group, ip: "127.0.0.1", log: createLog(), onName: (taken) => (name = taken) }));
  await expect.poll(() => name).toBe("knobel.local");
  send({ type: "response", answers: [{ name: "knobel.local", type: "A", ttl: 120, data: "127.0.0.9" }] });
  await expect.poll(() => name).toBe("knobel-2.local");
});
