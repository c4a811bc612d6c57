import { once } from "node:events";
import { connect } from "node:net";
import { signal } from "@preact/signals-core";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { LIMITS } from "../../../hub/api/limits.ts";
import { HostSecret } from "../../../hub/http/host-secret.ts";
import { rateLimit } from "../../../hub/http/rate.ts";
import { listenTo, post, testHub } from "../../support/hub.ts";

test("each wrong secret past the free ones doubles the wait, even for the right one, at that address only", () => {
  let now = 0;
  const secret = new HostSecret("abcde-fghjk", "", () => now);
  const asHost = (host, address = "a") => secret.check(address, host);
  for (let guess = 0; guess < LIMITS.freeGuesses; guess++) expect(() => asHost(`no${guess}`)).toThrow("not the host's");
  expect(() => asHost("abcde-fghjk")).toThrow("Too many");
  expect(asHost("ABCDE FGHJK", "b")).toBe(true);
  now = 1000;
  expect(() => asHost("again")).toThrow("not the host's");
  now = 2999;
  expect(() => asHost("abcde-fghjk")).toThrow("Too many");
  now = 3000;
  expect(asHost("abcde-fghjk")).toBe(true);
});

test("a program that keeps sending an outdated secret does not lock the host out", () => {
  const secret = new HostSecret("abcde-fghjk", "", () => 0);
  for (let tries = 0; tries < 50; tries++) expect(() => secret.check("a", "old")).toThrow("not the");
  expect(secret.check("a", "abcde-fghjk")).toBe(true);
});

test("an address gets its burst of requests, and then its rate", () => {
  let now = 0;
  const mayPass = rateLimit(10, 3, () => now);
  expect(["a", "a", "a", "a", "b"].map(mayPass)).toEqual([true, true, true, false, true]);
  now = 100;
  expect(["a", "a"].map(mayPass)).toEqual([true, false]);
});

test("a request that announces too large a body is refused before the body is sent", async () => {
  const hub = await testHub();
  const socket = connect(hub.port, "127.0.0.1");
  onTestFinished(() => void socket.destroy());
  socket.write("POST /api/phone HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000000\r\n\r\n");
  expect(String((await once(socket, "data"))[0])).toMatch(/^HTTP\/1.1 413/);
});

test("pages, answers and refusals all keep other sites out, and a command's answer is never stored", async () => {
  const hub = await testHub();
  const asked = async (path, init = {}) => {
    const { status, headers } = await fetch(hub.url + path, init);
    expect(headers.get("Content-Security-Policy"), path).toContain("default-src 'self'");
    expect(headers.get("X-Content-Type-Options"), path).toBe("nosniff");
    return [status, headers.get("Cache-Control")];
  };
  const command = (body) => ({ method: "POST", headers: { "Knobel-Host": hub.secret }, body });
  expect(await asked("/")).toEqual([200, "no-cache"]);
  expect(await asked("/assets/display.js")).toEqual([200, "no-cache"]);
  expect(await asked("/api/nothing/here")).toEqual([404, "no-cache"]);
  expect(await asked("/api/lobby/add", command('{"name":"Anna"}'))).toEqual([200, "no-store"]);
  expect(await asked("/api/lobby/add", command("x".repeat(LIMITS.requestBytes + 1)))).toEqual([413, "no-store"]);
});

test("a keypad's token opens its own table every time, and no other token does", async () => {
  const hub = await testHub();
  const opens = async (keypad) =>
    (await fetch(`${hub.url}/api/tables/2/link`, { headers: { "Knobel-Keypad": keypad } })).ok;
  const token = hub.access.secret.keypadToken(2);
  // The secret alone does not give it, so a token that was overheard is no way to try secrets.
  const unsalted = new HostSecret(hub.secret, "").keypadToken(2);
  const tried = [token, token.replace("2.", "3."), `${token}0`, unsalted, "", token];
  expect(await Promise.all(tried.map(opens))).toEqual([true, false, false, false, false, true]);
});

test("a malformed request is told which key is at fault", async () => {
  const { status, error } = await post(await testHub(), "/api/lobby/add", { name: 7 });
  expect([status, error.en]).toEqual([400, expect.stringContaining("name")]);
});

test("the lobby takes as many players as a table seats, and no more", async () => {
  const hub = await testHub();
  const add = (name) => post(hub, "/api/lobby/add", { name, device: { kind: "phone" } });
  for (let count = 0; count < LIMITS.playersAtTable; count++) expect((await add(`P${count}`)).status).toBe(200);
  expect((await add("One more")).error.code).toBe("tableFull");
});

test("files outside the built pages cannot be fetched", async () => {
  const hub = await testHub();
  for (const path of [
    "/assets/..%2f..%2fpackage.json",
    "/assets/%2e%2e/hub/knobel.js",
    "/firmware/..%5csources.sha256",
  ]) {
    expect((await fetch(hub.url + path)).status).toBe(404);
  }
  expect((await fetch(`${hub.url}/firmware/cup.js`)).status).toBe(200);
});

test("a WebSocket from another site's page is refused", async () => {
  const hub = await testHub();
  const open = (origin) => new WebSocket(`${hub.url.replace("http", "ws")}/live/table`, { origin });
  await expect(once(open("http://elsewhere.test"), "open")).rejects.toThrow("403");
  const own = open(hub.url);
  await once(own, "open");
  own.terminate();
});

test("an address gets only so many WebSockets", async () => {
  const hub = await testHub();
  for (let count = 0; count < LIMITS.liveSocketsPerAddress; count++) await listenTo(hub, "table");
  await expect(listenTo(hub, "table")).rejects.toThrow("503");
});

test("a display that has stopped reading is cut off, and holds up nobody", async () => {
  const hub = await testHub();
  const count = signal(0);
  let open = 0;
  hub.live.channel("club", () => {
    open++;
    return { view: () => ({ count: count.value, padding: "x".repeat(100_000) }), close: () => open-- };
  });
  const [stalled, lively] = [await listenTo(hub, "club"), await listenTo(hub, "club")];
  stalled.socket.pause();
  while (open === 2 && count.value < 1000) {
    count.value++;
    while (lively.view.count < count.value) await once(lively.socket, "message");
  }
  expect(open).toBe(1);
  expect(lively.socket.readyState).toBe(WebSocket.OPEN);
});
