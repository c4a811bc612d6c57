import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { idOf } from "../../../hub/http/tokens.ts";
import { axeFaults, openPage } from "../../support/browser.ts";
import { copyOf } from "../../support/folders.ts";
import { post, restart, testHub } from "../../support/hub.ts";

const asStranger = (address, options = {}) => openPage(address, { stranger: true, ...options });
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function codeOn(page): Promise<string> {
  const source = await page.locator("img.qr-code").first().getAttribute("src");
  return new URL(source, page.url()).searchParams.get("text");
}

test("three phones and a TV get in and play with one tap of the host's, and a fourth device gets nothing", async () => {
  const hub = await testHub();
  await post(hub, "/api/identity", { name: "Zur Linde" });
  for (const name of ["Anna", "Bert", "Cleo"]) await post(hub, "/api/lobby/add", { name });
  const host = await asStranger(`${hub.url}/#host=${hub.secret}`, { screen: "tablet" });
  const tv = await asStranger(hub.url);
  const code = await tv.locator(".door-code").innerText();
  expect(await axeFaults(tv)).toEqual([]);
  await host.locator(".door-requests", { hasText: code }).waitFor();
  expect(await axeFaults(host)).toEqual([]);
  await button(host, "Let in").click();

  const phones = [];
  for (const name of ["Anna", "Bert", "Cleo"]) {
    const phone = await asStranger(await codeOn(tv), { screen: "phone" });
    await button(phone, name).click();
    expect(phone.url()).not.toContain("#");
    phones.push(phone);
  }
  await expect.poll(() => hub.lobby.view.people.every(({ phone }) => phone)).toBe(true);
  await post(hub, "/api/evening/open");
  for (const phone of phones) await phone.getByRole("button", { name: /^(Throw|Load|Shake)/ }).click();
  await expect.poll(() => hub.evenings.current.tableAt(1).state.covers.length).toBe(3);

  const heard = [];
  const fourth = await asStranger(`${hub.url}/cash`, {
    screen: "phone",
    prepare: (page) =>
      page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload))),
  });
  await fourth.locator(".door-code").waitFor();
  expect(heard.length).toBeGreaterThan(1);
  expect([await fourth.content(), ...heard].join()).not.toMatch(/Anna|Linde/);
  await button(host, "Turn away").click();
  await fourth.getByText("has not let this device in").waitFor();

  await restart(hub);
  await Promise.all([tv.reload(), phones[0].reload()]);
  await tv.locator(".seat", { hasText: "Cleo" }).waitFor();
  const list = await host.context().newPage();
  await list.setViewportSize({ width: 390, height: 844 });
  await list.goto(new URL("/devices", host.url()).href);
  await list.getByText("Devices (5)").waitFor();
  await list.getByLabel("A program on another machine").fill("Lights");
  await button(list, "Hand out a key").click();
  await list.getByText(/Knobel-Key: [0-9a-f]{32}/).waitFor();
  expect(await axeFaults(list)).toEqual([]);
  await button(list.locator(".devices li", { hasText: "Bert" }), "Put out").click();
  await button(list, "Yes").click();
  await phones[1].locator(".door-code").waitFor();
});

/** Someone on the Wi-Fi who writes down every byte between a browser and the hub. */
async function eavesdropper(hub) {
  const [sent, received, sockets] = [[], [], []];
  const server = createServer((browser) => {
    const onward = connect(hub.port, "127.0.0.1");
    const own = [];
    sent.push(own);
    sockets.push(browser, onward);
    browser
      .on("data", (chunk) => own.push(chunk))
      .on("error", () => onward.destroy())
      .pipe(onward);
    onward
      .on("data", (chunk) => received.push(chunk))
      .on("error", () => browser.destroy())
      .pipe(browser);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const requests = () =>
    sent.flatMap((own) =>
      Buffer.concat(own)
        .toString("latin1")
        .split(/(?=(?:GET|POST) \/\S* HTTP\/1\.1\r\n)/),
    );
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    all: () => requests().join("") + Buffer.concat(received).toString("latin1"),
  };
}

async function playAgain(hub, request: string): Promise<string> {
  const socket = connect(hub.port, "127.0.0.1");
  socket.write(request.replace("Connection: keep-alive", "Connection: close"), "latin1");
  return text(socket);
}

test("a recording of the host's phone holds no secret and no backup, and none of it can be played again", async () => {
  const hub = await testHub();
  const { key: cupKey } = hub.registry.pair({});
  const wifi = await eavesdropper(hub);
  const host = await asStranger(`${wifi.url}/backup`, { screen: "phone" });
  await host.getByText("I am the host").click();
  await host.getByLabel("The host's secret").fill("wrong-guess");
  await button(host, "Unlock").click();
  await host.getByText("That is not the host's secret.").waitFor();
  await host.getByLabel("The host's secret").fill(hub.secret.toUpperCase());
  await button(host, "Unlock").click();
  const [download] = await Promise.all([
    host.waitForEvent("download"),
    host.getByRole("button", { name: /^Back up/ }).click(),
  ]);
  const zip = readFileSync(await download.path());
  expect(Buffer.from(unzipSync(zip)["cups.json"]).toString()).toContain(cupKey);

  const asHost = wifi.requests().filter((one) => /^POST|Knobel-Proof/.test(one));
  expect(asHost.length).toBeGreaterThan(3);
  for (const request of asHost) expect(await playAgain(hub, request)).toMatch(/^HTTP\/1.1 401 /);

  await host
    .getByLabel("Choose a backup")
    .setInputFiles({ name: "club.zip", mimeType: "application/zip", buffer: zip });
  await button(host, "Restore").click();
  await host.getByText("The backup is restored").waitFor();
  const stored = await host.evaluate(() => ({ ...localStorage }));
  expect(wifi.all()).toContain("POST /api/restore");
  for (const hidden of [hub.secret, "wrong-guess", stored["knobel.host-key"], "cups.json", cupKey])
    expect(wifi.all().toLowerCase()).not.toContain(hidden);
  expect(JSON.stringify(stored)).not.toContain(hub.secret);
});

test("a recording of the host's phone does not hold the password of a cup's own network", async () => {
  const hub = await testHub();
  const { id } = hub.registry.pair({});
  const wifi = await eavesdropper(hub);
  const host = await asStranger(`${wifi.url}/cups#host=${hub.secret}`, { screen: "phone" });
  await host.getByRole("button", { name: /^Settings/ }).click();
  await host.locator(".hotspot summary").click();
  const { password } = await post(hub, "/api/cups/hotspot", { id });
  await host.getByText(password).waitFor();
  await expect.poll(() => host.locator(".hotspot img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  expect(wifi.all()).not.toContain(password);
});

test("the host's browser and a seated phone from before the door find their way in, and a new secret ends the host's rights", async () => {
  const data = copyOf("data-2-table");
  let hub = await testHub({ data });
  const token = "c".repeat(32);
  hub.evenings.current.tableAt(1).act({ type: "seat", player: "Anna", change: { phone: idOf(token) } });
  await hub.stop();
  rmSync(join(data, "devices.json"));
  hub = await restart(hub);
  const keeping = (name, value) => ({
    storageState: {
      cookies: [],
      origins: [{ origin: `http://hub.test:${hub.port}`, localStorage: [{ name, value }] }],
    },
  });
  const phone = await asStranger(`${hub.url}/phone`, keeping("knobel.phone", token));
  await phone.getByRole("heading", { name: "Anna" }).waitFor();
  const host = await asStranger(`${hub.url}/devices`, keeping("knobel.host", hub.secret));
  await host.getByText("Devices (2)").waitFor();
  expect(await host.evaluate(() => localStorage.getItem("knobel.host"))).toBeNull();

  await hub.stop();
  rmSync(join(data, "hub.json"));
  await restart(hub);
  await host.getByText("For the host only").waitFor();
});
