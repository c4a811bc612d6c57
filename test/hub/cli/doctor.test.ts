import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openRegistry } from "../../../hub/cups/registry.ts";
import { readFirmware } from "../../../hub/runtime/built-firmware.ts";
import { scratch } from "../../support/folders.ts";
import { testHub } from "../../support/hub.ts";
import { knobel } from "../../support/knobel.ts";
import { MOSQUITTO, startMosquitto } from "../../support/mosquitto.ts";
import { connectCup } from "../cups/wire.ts";

const FREE_PORTS = ["--host", "127.0.0.1", "--port", "0", "--mqtt-port", "0", "--discovery-port", "0"];

/** The exit code, and all that is not fine, but for the warning that loopback brings. */
async function doctor(data, ...flags) {
  const { code, stdout } = await knobel("doctor", ...FREE_PORTS, "--data", data, "--json", ...flags.map(String));
  const { ok, findings } = JSON.parse(stdout);
  expect(ok).toBe(code === 0);
  const complaints = findings.filter(({ level, check }) => level !== "ok" && check !== "network");
  return { code, complaints: complaints.map(({ level, check, text }) => `${level} ${check}: ${text}`) };
}

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test("a machine on which no hub ever ran is healthy, and stays untouched", async () => {
  const parent = scratch();
  const { code, stdout } = await knobel("doctor", ...FREE_PORTS, "--data", join(parent, "new"));
  expect([code, readdirSync(parent)]).toEqual([0, []]);
  for (const check of ["data", "sound", "port", "mqtt", "discovery", "cups"])
    expect(stdout).toMatch(new RegExp(`^ok +${check} `, "m"));
});

test("ports that another hub has are named, each with its cure", async () => {
  const { port, link } = await testHub();
  const flags = ["--port", port, "--mqtt-port", link.mqttPort, "--discovery-port", link.discoveryPort];
  expect(await doctor(scratch(), ...flags)).toEqual({
    code: 1,
    complaints: matching(/^problem port: .* in use.*--port/, /^problem mqtt: .*--mqtt-port/, /^warning discovery: /),
  });
});

test("each damaged file is named once and left alone, and open secrets are pointed out", async () => {
  const data = scratch();
  const files = ["hub.json", "cups.json", "lobby.json", "tonight.jsonl"];
  for (const name of files) writeFileSync(join(data, name), "{half\n");
  chmodSync(data, 0o755);
  chmodSync(join(data, "cups.json"), 0o644);
  expect(await doctor(data)).toEqual({
    code: 1,
    complaints: matching(
      /chmod 700/,
      /hub.json is not JSON/,
      /cups.json is not JSON/,
      /lobby.json is not JSON/,
      /damaged at line 1/,
    ),
  });
  expect(readdirSync(data).map((name) => readFileSync(join(data, name), "utf8"))).toEqual(files.map(() => "{half\n"));
});

test("a data folder that is a file is a problem", async () => {
  const data = join(scratch(), "file");
  writeFileSync(data, "");
  expect(await doctor(data)).toEqual({ code: 1, complaints: matching(/^problem data: Nothing can be written/) });
});

test("a running hub is asked about each cup", async () => {
  const hub = await testHub();
  const ailments = {
    Fit: {},
    Matt: { batteryMv: 3400, rssi: -88 },
    Taub: { fault: "sensor" },
    Neu: { v: 3 },
    Alt: { firmware: "f1" },
  };
  for (const [name, readings] of Object.entries(ailments)) {
    await (await connectCup(hub, hub.registry.pair({ name }))).keepBeating({
      firmware: readFirmware().id,
      ...readings,
    });
  }
  hub.registry.pair({ name: "Fort" });
  hub.registry.pair({ virtual: true });
  expect(await doctor(hub.data)).toEqual({
    code: 1,
    complaints: matching(
      /^warning cup: Matt .*Charge it/,
      /^warning cup: Matt .*weak signal/,
      /^problem cup: Taub .*accelerometer/,
      /^problem cup: Neu .*newer protocol/,
      /^warning cup: Alt .*other firmware/,
      /^warning cup: Fort .*not connected/,
    ),
  });
});

test.skipIf(!MOSQUITTO)("an outside broker is tried with the hub's login, and missed when it is gone", async () => {
  const [data, files] = [scratch(), scratch()];
  await knobel("broker", "--data", data, "--out", files);
  const broker = await startMosquitto(files);
  expect(await doctor(data, "--broker", broker.tlsUrl, "--broker-ca", broker.ca)).toEqual({ code: 0, complaints: [] });
  const stranger = openRegistry(scratch()).dataDir;
  expect((await doctor(stranger, "--broker", broker.url)).complaints).toEqual(matching(/^problem mqtt: .*ACL files/));
  expect(existsSync(join(stranger, "mosquitto"))).toBe(false);
  const hub = await testHub({ data, brokerUrl: broker.url });
  await broker.stop();
  await expect.poll(hub.link.broker).toBe("lost");
  expect((await doctor(data)).complaints).toEqual(matching(/^problem mqtt: The hub has lost/));
});
