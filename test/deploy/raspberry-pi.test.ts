import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/folders.ts";
import { installed } from "../support/programs.ts";

const shipped = (name) => fileURLToPath(new URL(`../../deploy/raspberry-pi/${name}`, import.meta.url));

function run(program, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8", ...options });
  return { status, output: stdout + stderr };
}

function install(args, password) {
  const root = scratch();
  const options = { input: `${password}\n`, env: { ...process.env, DESTDIR: root } };
  return { root, ...run("sh", [shipped("install.sh"), ...args], options) };
}

test.for([
  ["systemd-analyze", ["verify", shipped("knobel@.service")]],
  ["desktop-file-validate", [shipped("knobel-kiosk.desktop")]],
  ["shellcheck", [shipped("install.sh"), shipped("knobel-kiosk")]],
])("%s has nothing to say against the shipped files", ([validator, args], { skip }) => {
  skip(!installed(validator));
  expect(run(validator, args)).toEqual({ status: 0, output: "" });
});

test.skipIf(!installed("nmcli"))("the installer writes an access point that NetworkManager reads back", () => {
  const { root, status } = install(["Zum $Ochsen 'ö'", "DE"], " a\\b;$c#'\"d ");
  expect(status).toBe(0);
  const profile = join(root, "etc/NetworkManager/system-connections/knobel.nmconnection");
  expect(statSync(profile).mode & 0o777).toBe(0o600);
  const input = readFileSync(profile);
  const reread = run("nmcli", ["--offline", "connection", "modify", "connection.id", "knobel"], { input });
  expect(reread.output.split("\n")).toEqual(
    expect.arrayContaining(["mode=ap", "band=bg", "proto=rsn;", "method=shared", "psk=\\sa\\\\b;$c#'\"d "]),
  );
  expect(reread.output).toContain(`ssid=${[...Buffer.from("Zum $Ochsen 'ö'")].join(";")};`);
  const [, kiosk] = /^Exec=(.*)/m.exec(readFileSync(join(root, "etc/xdg/autostart/knobel-kiosk.desktop"), "utf8"));
  expect(statSync(join(root, kiosk)).mode & 0o111).toBe(0o111);
  expect(existsSync(join(root, "etc/systemd/system/knobel@.service"))).toBe(true);
});

test.each([
  [["Ochsen"], "geheim123", 2, /usage/],
  [["ö".repeat(17), "DE"], "geheim123", 1, /1 to 32 bytes/],
  [["Ochsen", "Germany"], "geheim123", 1, /two capital letters/],
  [["Ochsen", "DE"], "kurz", 1, /8 to 63/],
])("the installer refuses %j with the password %s, and writes nothing", (args, password, code, message) => {
  const { root, status, output } = install(args, password);
  expect([status, output, readdirSync(root)]).toEqual([code, expect.stringMatching(message), []]);
});

test.skipIf(!installed("curl"))("the kiosk waits for the hub, and restarts a crashed browser with sound", async () => {
  const home = scratch();
  const calls = join(home, "calls");
  const crashesOnce = `#!/bin/sh\necho "$*" >>"${calls}"\n[ "$(wc -l <"${calls}")" = 2 ]\n`;
  writeFileSync(join(home, "chromium"), crashesOnce, { mode: 0o755 });
  let requests = 0;
  const hub = createServer((_, response) => response.writeHead(++requests === 1 ? 503 : 200).end());
  await once(hub.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => hub.close());
  const display = `http://127.0.0.1:${hub.address().port}/`;
  const env = { HOME: home, PATH: `${home}:${process.env.PATH}`, KNOBEL_DISPLAY: display };
  await promisify(execFile)("sh", [shipped("knobel-kiosk")], { env });
  const call = expect.stringMatching(
    new RegExp(`^--kiosk .*--autoplay-policy=no-user-gesture-required .* ${display}$`),
  );
  expect([requests, readFileSync(calls, "utf8").trim().split("\n")]).toEqual([2, [call, call]]);
});
