// What a failing disk, a hand in the data folder or a change of mind must not cost.

import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newPerson } from "../../hub/api/person.ts";
import { STORED_FORMATS } from "../../hub/backup/inventory.ts";
import { makeLine } from "../../hub/files/sealed-line.ts";
import { createLog } from "../../hub/runtime/log.ts";
import { referee } from "../../shared/index.ts";
import { contentOf, copyOf, fixture, scratch } from "../support/folders.ts";
import { get, post, restart, tabOf, testHub, viewOf } from "../support/hub.ts";
import { hubProcess, LOOPBACK_FLAGS } from "../support/hub-process.ts";
import { KNOBEL, knobel } from "../support/knobel.ts";
import { installed } from "../support/programs.ts";
import { PHONE, playerAt } from "../support/table.ts";

const quietHub = (data = scratch()) => testHub({ data, log: createLog("silent") });
const dues = async (hub) => Object.fromEntries((await tabOf(hub)).rows.map(({ name, due }) => [name, due]));
const error = (text) => ({ error: { en: expect.stringContaining(text) } });

async function open(hub, names = ["Anna", "Bert"]) {
  hub.lobby.setPeople(names.map((name) => newPerson(name, PHONE)));
  const { id } = await post(hub, "/api/evening/open");
  return { id, ...playerAt(hub.evenings.current.tableAt(1)) };
}

async function loseGame(hub, player) {
  for (let half = 0; half < 2; half++) await post(hub, "/api/tables/1/concede", { player });
}

/** Anna has lost a game of each evening, at a euro, and paid for the first. */
async function clubAfter(evenings: number) {
  const hub = await quietHub();
  for (let played = 0; played < evenings; played++) {
    await open(hub);
    await loseGame(hub, "Anna");
    await post(hub, "/api/evening/close");
  }
  await post(hub, "/api/club/paid", { evening: "0001", name: "Anna", paid: true });
  return { hub, path: (...parts) => join(hub.data, ...parts) };
}

async function problems(data: string) {
  const { findings } = JSON.parse((await knobel("doctor", ...LOOPBACK_FLAGS, "--data", data, "--json")).stdout);
  return findings.filter(({ level }) => level === "problem").map(({ text }) => text);
}

test.skipIf(!installed("prlimit"))(
  "on a nearly full disk a payment and a price are refused, and the files stay whole",
  async () => {
    const data = copyOf("data-1");
    const hub = await hubProcess(["--data", data]);
    execFileSync("prlimit", [`--pid=${hub.child.pid}`, "--fsize=200:"]);
    const refused = { status: 507, ...error("the disk is full") };
    expect(await post(hub, "/api/club/paid", { evening: "0001", name: "Bert", paid: true })).toMatchObject(refused);
    expect(await post(hub, "/api/club/prices", { game: 300 })).toMatchObject(refused);
    expect(contentOf(data)).toEqual(contentOf(fixture("data-1")));
    expect((await viewOf(hub, "club")).prices.game).toBe(150);
  },
);

test("an evening that cannot be filed stays open, and says why", async () => {
  let hub = await quietHub();
  await open(hub);
  await loseGame(hub, "Anna");
  writeFileSync(join(hub.data, "evenings"), "");
  const before = contentOf(hub.data);
  expect(await post(hub, "/api/evening/close")).toMatchObject(error("evenings cannot be written: a file lies where"));
  expect(await post(hub, "/api/evening/open")).toMatchObject({ error: { code: "eveningOpen" } });
  hub = await restart(hub);
  expect(contentOf(hub.data)).toEqual(before);
  rmSync(join(hub.data, "evenings"));
  expect(await post(hub, "/api/evening/close")).toEqual({ status: 200, id: "0001" });
});

test("a closed evening that could not be moved is read where it lies, and no new one writes over it", async () => {
  let { hub, path } = await clubAfter(1);
  await hub.stop();
  renameSync(path("evenings", "0001.jsonl"), path("tonight.jsonl"));
  rmSync(path("evenings"), { recursive: true });
  writeFileSync(path("evenings"), "");
  hub = await restart(hub);
  expect(await post(hub, "/api/evening/open")).toMatchObject(error("The last evening is safe in tonight.jsonl"));
  expect(referee(await get(hub, "/api/evenings/0001/record")).verdict.games).toEqual(["Anna"]);
  rmSync(path("evenings"));
  expect(await post(hub, "/api/evening/open")).toEqual({ status: 200, id: "0002" });
  expect(readdirSync(path("evenings"))).toEqual(["0001.jsonl"]);
});

test.each(["stopped", "running"])(
  "an old tonight.jsonl that is put back while the hub is %s changes nothing",
  async (state) => {
    let hub = await quietHub();
    await open(hub);
    const tonight = join(hub.data, "tonight.jsonl");
    const old = readFileSync(tonight);
    await loseGame(hub, "Anna");
    await post(hub, "/api/evening/close");
    writeFileSync(tonight, old);
    const before = contentOf(hub.data);
    if (state === "stopped") hub = await restart(hub);
    for (const command of ["open", "close"])
      expect(await post(hub, `/api/evening/${command}`)).toMatchObject(error("closed already"));
    expect([contentOf(hub.data), await dues(hub)]).toEqual([before, { Anna: 100, Bert: 0 }]);
    await post(hub, "/api/evening/set-aside");
    expect(await post(hub, "/api/evening/open")).toEqual({ status: 200, id: "0002" });
  },
);

test.each(["0001", "0003"])("without the journal of evening %s the debts stay, and the file is named", async (id) => {
  let { hub, path } = await clubAfter(3);
  const journal = path("evenings", `${id}.jsonl`);
  rmSync(journal);
  hub = await restart(hub);
  expect([await dues(hub), (await tabOf(hub)).missing]).toEqual([{ Anna: 200, Bert: 0 }, [journal]]);
  await expect
    .poll(async () => (await get(hub, "/api/chronicle")).damaged)
    .toMatchObject([{ id, texts: { en: `${journal} is missing.` } }]);
  expect(await problems(hub.data)).toEqual([expect.stringContaining(`${journal} is missing`)]);
});

test("no id is used again once evenings/ has been moved away", async () => {
  let { hub, path } = await clubAfter(2);
  renameSync(path("evenings"), path("elsewhere"));
  hub = await restart(hub);
  expect((await open(hub)).id).toBe("0003");
  expect((await tabOf(hub)).rows[0]).toMatchObject({ name: "Anna", cents: 0, paid: 0, carried: 100 });
});

test("nor in a folder of the first release, which kept no count", async () => {
  const data = copyOf("data-1");
  for (const gone of ["evenings", "tonight.jsonl"]) rmSync(join(data, gone), { recursive: true });
  expect((await open(await quietHub(data))).id).toBe("0003");
});

test.each([
  ["in the middle", (text) => text.replace("concede", "concedE")],
  ["throughout", () => "rubbish\n"],
])("nor once an evening that is damaged %s has been set aside", async (_, spoil) => {
  let { hub, path } = await clubAfter(1);
  await open(hub);
  await loseGame(hub, "Bert");
  await hub.stop();
  writeFileSync(path("tonight.jsonl"), spoil(readFileSync(path("tonight.jsonl"), "utf8")));
  hub = await restart(hub);
  await post(hub, "/api/evening/set-aside");
  hub = await restart(hub);
  expect([(await open(hub)).id, hub.evenings.closedIds()]).toEqual(["0003", ["0001"]]);
});

test("a closed journal that is cut at the end of a line is named as damaged", async () => {
  const { hub, path } = await clubAfter(1);
  const journal = path("evenings", "0001.jsonl");
  await get(hub, "/api/evenings/0001/record");
  writeFileSync(
    journal,
    readFileSync(journal, "utf8")
      .split(/(?<=\n)/)
      .slice(0, 3)
      .join(""),
  );
  const said = `${journal} is damaged: the end of the evening is cut off`;
  for (const report of ["evenings/0001/record", "evenings/0001/check", "chronicle/newspaper/0001"]) {
    expect(await get(hub, `/api/${report}`)).toMatchObject(error(said));
  }
  await expect.poll(async () => (await get(hub, "/api/chronicle")).damaged).toMatchObject([{ id: "0001" }]);
  expect(await problems(hub.data)).toEqual([expect.stringContaining(said)]);
});

test("the doctor names each file that a hub has stored, once it is cut", async () => {
  const { hub, path } = await clubAfter(1);
  await post(hub, "/api/tournament/add", { names: ["Uli"] });
  await post(hub, "/api/speaker", { on: true });
  await post(hub, "/api/cups/wifi", { ssid: "Zur Linde", password: "" });
  await post(hub, "/api/identity", { name: "Zur Linde" });
  await post(hub, "/api/network", { network: null });
  await post(hub, "/api/sound/settings", { calls: true });
  await fetch(`${hub.url}/api/backup`, { method: "POST", headers: { "Knobel-Host": hub.secret } });
  await hub.stop();
  expect(await problems(hub.data)).toEqual([]);
  const files = readdirSync(hub.data)
    .filter((name) => name.endsWith(".json"))
    .map((name) => [name, readFileSync(path(name), "utf8")]);
  expect(files.map(([name]) => name).sort()).toEqual(STORED_FORMATS.map(({ file }) => file).sort());
  for (const [name, text] of files) writeFileSync(path(name), text.slice(0, -5));
  expect((await problems(hub.data)).map((text) => text.split(" ")[0]).sort()).toEqual(
    files.map(([name]) => path(name)).sort(),
  );
});

test("--no-speaker starts with a damaged sound.json, and keeps it", async () => {
  const data = copyOf("data-1");
  writeFileSync(join(data, "sound.json"), '{"version": 1, "spea');
  const hub = await hubProcess(["--data", data, "--no-speaker"]);
  await expect.poll(() => hub.output.stderr).toContain("sound.json is not JSON");
  expect(await post(hub, "/api/speaker", { on: true })).toMatchObject({ error: { code: "damaged" } });
  expect(contentOf(data)["sound.json"]).toBe('{"version": 1, "spea');
});

test.skipIf(!installed("prlimit"))(
  "on a full disk --no-speaker and --rules hold for the run, and no file suffers",
  async () => {
    const data = copyOf("data-1");
    writeFileSync(join(data, "sound.json"), '{"version": 1, "speaker": true}');
    const before = contentOf(data);
    const hub = await hubProcess(
      ["--data", data, "--no-speaker", "--rules", "jule"],
      ["prlimit", "--fsize=5", process.execPath, KNOBEL],
    );
    expect((await viewOf(hub, "sound")).on).toBe(false);
    expect((await viewOf(hub, "hub")).lobby.rules.extends).toBe("jule");
    expect(contentOf(data)).toEqual(before);
  },
);

test.each([
  ["", "The file is empty."],
  ["\uFEFF\r\n", "The file is empty."],
  ['{\n  "extends": "jule"\n  "chips": 9\n}', "The file is not JSON at line 3: a comma is missing before it."],
])("a rules file of %j is refused, and the house rules stay", async (body, en) => {
  const hub = await quietHub(copyOf("data-1"));
  const response = await fetch(`${hub.url}/api/lobby/rules`, {
    method: "POST",
    headers: { "Knobel-Host": hub.secret },
    body,
  });
  expect([response.status, await response.json()]).toMatchObject([400, { error: { en } }]);
  expect(hub.lobby.view.rules.chips).toBe(15);
});

test("a latecomer whose throw was undone until she waits again leaves a record that verifies", async () => {
  const hub = await quietHub();
  const { cover, undo, table } = await open(hub);
  await post(hub, "/api/tables/1/concede", { player: "Anna" });
  await post(hub, "/api/tables/1/join", { name: "Cleo", device: PHONE });
  await post(hub, "/api/tables/1/concede", { player: "Anna" });
  cover("Cleo", "642");
  while (table.view.position.waiting.length === 0) undo();
  await post(hub, "/api/evening/close");
  expect(referee(await get(hub, "/api/evenings/0001/record"))).toMatchObject({
    verdict: { verified: true },
    proof: { voided: 1 },
  });
});

test("a name that has left comes back neither as a bot nor, if it was one, as a person", async () => {
  const hub = await quietHub();
  await open(hub, ["Anna", "Bert", "Cleo"]);
  await loseGame(hub, "Anna");
  const bot = { kind: "bot", level: "simple" };
  await post(hub, "/api/tables/1/join", { name: "Robbi", device: bot });
  for (const player of ["Robbi", "Anna"]) await post(hub, "/api/tables/1/leave", { player });
  for (const answer of [
    await post(hub, "/api/tables/1/join", { name: "anna", device: bot }),
    await post(hub, "/api/tables/1/join", { name: "Robbi" }),
    await post(hub, "/api/phone", { name: "Robbi" }, { phone: "a".repeat(32) }),
  ]) {
    expect(answer).toMatchObject({ error: { code: "botSeat" } });
  }
  expect(await post(hub, "/api/tables/1/join", { name: "anna", device: PHONE })).toEqual({ status: 200, name: "Anna" });
  expect(await dues(hub)).toEqual({ Anna: 100, Bert: 0, Cleo: 0 });
});

test("dice that were set aside are still there after a restart, and are the ones that stay out", async () => {
  let hub = await quietHub();
  const before = await open(hub);
  before.opening({ Anna: "532", Bert: "643" });
  before.cover("Bert", "542");
  before.open("Anna", "141");
  before.move("Anna", "keep", { keep: "h-h" });
  hub = await restart(hub);
  const { table, move } = playerAt(hub.evenings.current.tableAt(1));
  expect(table.view).toEqual(before.table.view);
  move("Anna", "throw");
  expect(table.view.position.round.turns[0].throws[1]).toMatchObject({ keep: "h-h", dice: [1, 0, 1] });
});

test("an evening that the rules now judge differently says so, and can be closed as it was played", async () => {
  let hub = await quietHub();
  const { opening } = await open(hub);
  for (let half = 0; half < 2; half++) opening({ Anna: "322", Bert: "111" });
  await hub.stop();
  const path = join(hub.data, "tonight.jsonl");
  // As if the version that played it had given the game to the other one.
  const lines = readFileSync(path, "utf8")
    .replace('"type":"game","loser":"Anna"', '"type":"game","loser":"Bert"')
    .trim()
    .split("\n");
  writeFileSync(path, lines.map((line) => makeLine({ ...JSON.parse(line), crc: undefined })).join(""));
  copyFileSync(path, `${path}.copy`);
  const said = `a move at line ${lines.length} that this version judges differently`;
  expect(await problems(hub.data)).toEqual([expect.stringContaining(said)]);
  hub = await restart(hub);
  expect((await viewOf(hub, "hub")).fault).toMatchObject({
    closable: true,
    texts: { en: expect.stringContaining(said) },
  });
  expect(readFileSync(path)).toEqual(readFileSync(`${path}.copy`));
  expect(await post(hub, "/api/evening/close")).toEqual({ status: 200, id: "0001" });
  expect([(await viewOf(hub, "hub")).fault, await dues(hub)]).toEqual([null, { Anna: 0, Bert: 100 }]);
});
