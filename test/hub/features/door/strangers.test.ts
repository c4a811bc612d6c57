import { once } from "node:events";
import { request } from "node:http";
import { hostname } from "node:os";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { CONTRACT } from "../../../../hub/api/contract.ts";
import { deviceAt, newCookie } from "../../../support/door.ts";
import { contentOf, copyOf } from "../../../support/folders.ts";
import { listenTo, post, testHub } from "../../../support/hub.ts";

const OPEN = ["WS /live/door", "POST /api/door/enter", "GET /api/door", "POST /api/door/host"];

test("only the door's own routes are open to strangers", () => {
  expect(Object.keys(CONTRACT).filter((name) => CONTRACT[name].who === "anyone")).toEqual(OPEN);
});

test("a stranger gets the same refusal from every other route and channel, and changes no file", async () => {
  const hub = await testHub({ data: copyOf("data-2-table") });
  const before = [contentOf(hub.data), hub.access.devices.all];
  const stranger = deviceAt(hub);
  const [phone, keypad] = [newCookie().value, hub.access.secret.keypadToken(1)];
  const answers = new Set();
  for (const name of Object.keys(CONTRACT).filter((one) => !OPEN.includes(one))) {
    const [method, path] = name.replace(/:\w+/g, "1").split(" ");
    const headers = { "Knobel-Phone": phone, "Knobel-Keypad": keypad, "Knobel-Proof": "a.b.c.d" };
    const { error, view } =
      method === "WS"
        ? await stranger.listen(`${path.slice("/live/".length)}?phone=${phone}&keypad=${keypad}`)
        : await stranger.ask(method, path, method === "POST" ? {} : undefined, headers);
    expect([error?.code, view], name).toEqual(["notIn", undefined]);
    answers.add(JSON.stringify(error));
  }
  expect(answers.size).toBe(1);
  expect([contentOf(hub.data), hub.access.devices.all]).toEqual(before);
});

test("the pages that a stranger may load are the same for every club", async () => {
  const [club, empty] = [await testHub({ data: copyOf("data-2-table") }), await testHub()];
  for (const path of ["/", "/phone", "/cash", "/assets/display.js"])
    expect(await deviceAt(club).ask("GET", path)).toEqual(await deviceAt(empty).ask("GET", path));
});

async function under(hub, host: string, headers = {}, path = "/api/chronicle") {
  const [response] = await once(
    request(hub.url + path, { headers: { Host: host, ...headers }, agent: false }).end(),
    "response",
  );
  return `${response.statusCode} ${await text(response)}`;
}

test("a foreign name gets nothing, also with an origin to match, and is told how to be allowed", async () => {
  const hub = await testHub();
  for (const name of ["evil.example", "localhost.evil.example", "knobel.local.evil.example", "203.0.113.9"]) {
    const host = `${name}:${hub.port}`;
    expect(await under(hub, host, { Origin: `http://${host}` })).toMatch(new RegExp(`^421 .*--allow-host ${name}`));
    expect(await under(hub, host, { Accept: "text/html" }, "/")).toMatch(/^421 Unter dem Namen/);
    await expect(listenTo(hub, "club", { Host: host, Origin: `http://${host}` })).rejects.toThrow("403");
  }
  expect(await under(hub, `localhost:${hub.port}`, { Origin: "http://evil.example" })).toMatch(/^403 /);
});

test("a program on the hub's machine reads under each of its names, through any port", async () => {
  const hub = await testHub();
  for (const host of ["127.0.0.1:9", "localhost:18080", "LOCALHOST.", "[::1]:80", "knobel-2.local", hostname()])
    expect(await under(hub, host), host).toMatch(/^200 /);
});

test("a name that was given is answered, and may be a proxy's, so it lets nobody in by itself", async () => {
  const hub = await testHub({ publicUrl: "https://knobel.example.org", allowHost: ["Pi.Fritz.Box:80"] });
  for (const host of ["knobel.example.org", "pi.fritz.box:8080"]) {
    expect(await under(hub, host, {}, "/")).toMatch(/^200 /);
    expect(await under(hub, host)).toMatch(/^401 .*notIn/);
  }
});

test("the secret itself counts on the hub's machine and over HTTPS, and not in the clear", async () => {
  const hub = await testHub();
  const add = (more) =>
    deviceAt(hub).ask("POST", "/api/lobby/add", { name: "Anna" }, { "Knobel-Host": hub.secret, ...more });
  expect((await add({})).error.code).toBe("secretInClear");
  expect((await deviceAt(hub).listen(`cups?host=${hub.secret}`)).error.code).toBe("secretInClear");
  expect((await add({ "X-Forwarded-Proto": "https" })).status).toBe(200);
  expect((await post(hub, "/api/lobby/add", { name: "Bert" })).status).toBe(200);
});

test.runIf(process.platform === "linux")(
  "the address that Debian gives a machine's name is the machine's own",
  async () => {
    const hub = await testHub({ host: "127.0.1.1" });
    expect((await fetch(`${hub.url}/api/chronicle`)).status).toBe(200);
  },
);
