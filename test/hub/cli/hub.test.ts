import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../support/folders.ts";
import { listenTo, post, testHub } from "../../support/hub.ts";
import { hubProcess, LOOPBACK_FLAGS } from "../../support/hub-process.ts";
import { knobel } from "../../support/knobel.ts";
import { installed } from "../../support/programs.ts";

async function openTable(hub) {
  for (const name of ["Anna", "Bert"]) await post(hub, "/api/lobby/add", { name, device: { kind: "phone" } });
  await post(hub, "/api/evening/open");
  const table = await listenTo(hub, "table");
  const throwFor = (index) => {
    const { name, permit } = table.view.people[index];
    return post(hub, "/api/tables/1/move", { player: name, permit, move: "throw" });
  };
  return { table, throwFor };
}

test("Ctrl+C stops the hub with a word on the evening, and the next start resumes it with the same secret", async () => {
  const data = scratch();
  const first = await hubProcess(["--data", data]);
  await (await openTable(first)).throwFor(0);
  first.child.kill("SIGINT");
  expect(await first.exited).toBe(0);
  expect(first.output.stdout).toContain("The evening is saved");

  const second = await hubProcess(["--data", data]);
  expect(second.secret).toBe(first.secret);
  expect(second.output.stdout).toContain("goes on where it stopped");
  expect((await listenTo(second, "table")).view.position.round.turns[0].step).toBe("covered");
});

test("a second hub on the same data is refused and changes nothing; after a kill the folder is free at once", async () => {
  const data = scratch();
  const first = await hubProcess(["--data", data]);
  const { throwFor } = await openTable(first);
  const second = await knobel("hub", ...LOOPBACK_FLAGS, "--data", data, "--rules", "jule");
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining("Another hub is using the data folder") });
  expect(await throwFor(0)).toEqual({ status: 200 });
  first.child.kill("SIGKILL");
  await first.exited;
  expect((await listenTo(await hubProcess(["--data", data]), "hub")).view.lobby.rules.extends).toBe("dementia");
});

test.each([
  ["--port", (hub) => hub.port],
  ["--mqtt-port", (hub) => hub.link.mqttPort],
])("a port in use is named, with the flag %s that changes it", async (flag, portOf) => {
  const port = String(portOf(await testHub()));
  const { code, stderr } = await knobel("hub", ...LOOPBACK_FLAGS, "--data", scratch(), flag, port);
  expect(code).toBe(1);
  expect(stderr).toContain(port);
  expect(stderr).toContain(flag);
  expect(stderr).not.toContain("    at ");
});

test("--rules takes a house-rules file, and refuses an unknown key by name", async () => {
  const data = scratch();
  const file = join(data, "house.json");
  writeFileSync(file, '\uFEFF{"extends": "dementia", "chips": 15}\r\n');
  const { table } = await openTable(await hubProcess(["--data", data, "--rules", file]));
  expect(table.view.position.stock).toBe(15);

  writeFileSync(file, '{"chip": 15}');
  const { code, stderr } = await knobel("hub", "--data", data, "--rules", file);
  expect([code, stderr]).toEqual([1, expect.stringContaining('"chip" is not a house rule')]);
});

test("wrong usage ends with 2", async () => {
  for (const args of [["hub", "--port", "x"], ["hub", "--nope"], ["nope"], []]) {
    expect((await knobel(...args)).code).toBe(2);
  }
});

test("a damaged journal is named in the terminal and on the display, and is left as it is", async () => {
  const data = scratch();
  writeFileSync(join(data, "tonight.jsonl"), "not a journal\n");
  const hub = await hubProcess(["--data", data]);
  await expect.poll(() => hub.output.stderr).toContain("damaged at line 1");
  expect((await listenTo(hub, "hub")).view.fault.code).toBe("damaged");
  expect(readFileSync(join(data, "tonight.jsonl"), "utf8")).toBe("not a journal\n");
});

test.skipIf(!installed("prlimit"))("a full disk stops play visibly, and it goes on once there is room", async () => {
  const data = scratch();
  const hub = await hubProcess(["--data", data]);
  const { table, throwFor } = await openTable(hub);
  const status = await listenTo(hub, "hub");
  const roomUpTo = (bytes) => execFileSync("prlimit", [`--pid=${hub.child.pid}`, `--fsize=${bytes}:`]);

  roomUpTo(statSync(join(data, "tonight.jsonl")).size + 20);
  expect(await throwFor(0)).toMatchObject({ status: 507, error: { en: expect.stringContaining("the disk is full") } });
  await expect.poll(() => status.view.fault?.code).toBe("unwritable");
  expect(table.view.entry).toBe(1);

  roomUpTo("unlimited");
  expect(await throwFor(0)).toEqual({ status: 200 });
  await expect.poll(() => status.view.fault).toBeNull();
  hub.child.kill("SIGKILL");
  await hub.exited;
  expect((await listenTo(await hubProcess(["--data", data]), "table")).view.entry).toBe(2);
});
