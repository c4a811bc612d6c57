import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { check, pack, unpack } from "../../../hub/backup/archive.ts";
import { backUp } from "../../../hub/backup/back-up.ts";
import { finishRestore, stage, swap } from "../../../hub/backup/restore.ts";
import { snapshotOf } from "../../../hub/backup/snapshot.ts";
import { referee } from "../../../shared/index.ts";
import { invitationAt } from "../../support/door.ts";
import { withFailingDisk, withRefusedRenames } from "../../support/failing-disk.ts";
import { contentOf, copyOf, fixture, scratch } from "../../support/folders.ts";
import { get, post, viewOf } from "../../support/hub.ts";
import { knobel } from "../../support/knobel.ts";
import { playerAt } from "../../support/table.ts";
import { clubHub, debts, lostBy } from "../books/books.ts";

const MADE = "2026-12-31T06:10:00.000Z";
const zipOf = (data) => pack(snapshotOf(data, { withTonight: true }).files, MADE);

test("the command takes a running evening, which goes on after a restore and says so in its record", async () => {
  const hub = await clubHub({ data: copyOf("data-1") });
  const [file, data] = [join(scratch(), "club.zip"), copyOf("data-1-withdrawals")];
  expect((await knobel("backup", "--data", hub.data, file)).code).toBe(0);
  expect(await knobel("restore", "--data", hub.data, file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Stop it first"),
  });
  expect((await knobel("restore", "--data", data, file)).code).toBe(0);
  expect(contentOf(join(data, "before-restore", "1"))).toEqual(contentOf(fixture("data-1-withdrawals")));
  const again = await clubHub({ data });
  expect([again.evenings.current.tableAt(1).view, await debts(again), again.secret]).toEqual([
    hub.evenings.current.tableAt(1).view,
    { Bert: 190 },
    hub.secret,
  ]);
  await post(again, "/api/evening/close");
  const record = await get(again, "/api/evenings/0003/record");
  expect([record.includes("\n@restored\n"), referee(record).error]).toEqual([true, undefined]);
});

test("the page's backup is the host's alone, holds no trace of the open evening's seed, and restores without a gap", async () => {
  const hub = await clubHub({ data: copyOf("data-1") });
  // This migrates the journal, and leaves a copy of it.
  playerAt(hub.evenings.current.tableAt(1)).move("Jörg", "throw");
  expect((await post(hub, "/api/backup", {}, {})).status).toBe(401);
  const response = await fetch(`${hub.url}/api/backup`, { method: "POST", headers: { "Knobel-Host": hub.secret } });
  const zip = new Uint8Array(await response.arrayBuffer());
  expect(Buffer.concat(Object.values(unzipSync(zip))).includes(hub.evenings.current.header.seed)).toBe(false);
  const data = scratch();
  stage(data, zip);
  expect((await clubHub({ data })).evenings.closedIds()).toEqual(["0001", "0002"]);
});

test("a damaged backup changes nothing, and no flipped bit ever changes what is restored", async () => {
  const zip = zipOf(fixture("data-1"));
  const [file, data, fresh] = [join(scratch(), "club.zip"), copyOf("data-1"), join(scratch(), "new")];
  writeFileSync(file, zip.subarray(0, -40));
  for (const folder of [data, fresh])
    expect(await knobel("restore", "--data", folder, file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Nothing was changed"),
    });
  expect([contentOf(data), existsSync(fresh)]).toEqual([contentOf(fixture("data-1")), false]);
  const whole = String([...unpack(zip)]);
  for (let at = 0; at < zip.length; at += 37) {
    const spoilt = Buffer.from(zip);
    spoilt[at] ^= 1 << (at % 8);
    let outcome: string;
    try {
      outcome = String([...unpack(spoilt)]);
    } catch (error) {
      outcome = error.code;
    }
    expect([whole, "badBackup"]).toContain(outcome);
  }
  expect(() => check(pack([["../outside", Buffer.from("x")]], MADE))).toThrow("damaged");
});

test("wherever the plug is pulled while the clubs change places, the next start finishes it", async () => {
  const zip = zipOf(fixture("data-1"));
  for (let at = 0, met = true; met; at += 5) {
    const data = copyOf("data-1-withdrawals");
    const kept = stage(data, zip);
    met = await withFailingDisk(data, { trouble: "dead", at }, () => Promise.resolve(data).then(swap).catch(String));
    await finishRestore(data);
    expect(contentOf(kept)).toEqual(contentOf(fixture("data-1-withdrawals")));
    expect(readFileSync(join(data, "tab.json"))).toEqual(readFileSync(fixture("data-1/tab.json")));
  }
});

test("the host is reminded after the first evening, and four evenings after a backup", async () => {
  const hub = await clubHub({ features: [] });
  const due = [];
  for (let evening = 1; evening <= 5; evening++) {
    await lostBy(hub, "Anna", "Bert");
    due.push((await get(hub, "/api/backup")).due);
    if (evening === 1) await knobel("backup", "--data", hub.data, join(scratch(), "club.zip"));
  }
  expect(due).toEqual([true, false, false, false, true]);
});

test("an evening by hand counts for the reminder like any other", async () => {
  const hub = await clubHub({ features: [] });
  await post(hub, "/api/by-hand", { day: "2026-02-01", players: [{ name: "Anna" }, { name: "Bert", lost: 1 }] });
  expect(await get(hub, "/api/backup")).toMatchObject({ due: true, evenings: 1 });
  await knobel("backup", "--data", hub.data, join(scratch(), "club.zip"));
  expect(await get(hub, "/api/backup")).toMatchObject({ due: false, evenings: 0 });
});

test("an evening that was open during a backup is missed, also if one by hand has a later number", async () => {
  const hub = await clubHub({ features: [] });
  for (const name of ["Anna", "Bert"]) await post(hub, "/api/lobby/add", { name });
  await post(hub, "/api/evening/open");
  await post(hub, "/api/by-hand", { day: "2026-02-01", players: [{ name: "Anna" }, { name: "Bert", lost: 1 }] });
  await knobel("backup", "--data", hub.data, join(scratch(), "club.zip"));
  const { evenings } = await get(hub, "/api/backup");
  await post(hub, "/api/evening/close");
  expect(await get(hub, "/api/backup")).toMatchObject({ evenings: evenings + 1 });
});

test("a damaged club is not backed up over the last good backup, nor restored over a sound club", async () => {
  const [data, file] = [copyOf("data-2"), join(scratch(), "club.zip")];
  await knobel("backup", "--data", data, file);
  const good = readFileSync(file);
  for (const name of ["cash.jsonl", "evenings/0001.jsonl", "tonight.jsonl", "club.json"]) {
    const whole = readFileSync(join(data, name));
    writeFileSync(join(data, name), Buffer.from(whole).fill(whole[0] ^ 1, 0, 1));
    expect(() => backUp(data, { withTonight: true, now: 0 }), name).toThrow(`No backup was made. ${join(data, name)}`);
    const sound = copyOf("data-1");
    expect(() => stage(sound, zipOf(data)), name).toThrow(/damaged already.*Nothing was changed/);
    expect(contentOf(sound)).toEqual(contentOf(fixture("data-1")));
    if (name === "club.json") expect((await knobel("backup", "--data", data, file)).code).toBe(1);
    writeFileSync(join(data, name), whole);
  }
  expect(readFileSync(file)).toEqual(good);
});

test("files that are not the hub's spoil no backup, and stay where they are through a restore", () => {
  const data = copyOf("data-2");
  const foreign = ["tab.json.2026-12-31T06:10", "Satzung.pdf", "evenings/0001 (Kopie).jsonl", "wifi.json"];
  for (const name of foreign) writeFileSync(join(data, name), "mine");
  const kept = stage(data, backUp(data, { withTonight: true, now: Date.now() }).zip);
  swap(data);
  expect(foreign.map((name) => contentOf(data)[name])).toEqual(foreign.map(() => "mine"));
  expect(contentOf(kept)).toEqual(contentOf(fixture("data-2")));
});

test("a backup that took such files along restores, and they replace nothing", () => {
  const data = scratch();
  writeFileSync(join(data, "Satzung.pdf"), "newer");
  const others = ["tab.json.2026-12-31T06:10", "Satzung.pdf"].map((name) => [name, Buffer.from("older")]);
  stage(data, pack([...snapshotOf(fixture("data-1"), { withTonight: true }).files, ...others], MADE));
  swap(data);
  expect(contentOf(data)).toMatchObject({ "tab.json.2026-12-31T06_10": "older", "Satzung.pdf": "newer" });
});

test("nothing is acknowledged while the page's restore is under way, and a refused one halts nothing", async () => {
  const hub = await clubHub();
  await lostBy(hub, "Anna", "Bert");
  const headers = { "Knobel-Host": hub.secret, Connection: "close" };
  const restore = (body) => fetch(`${hub.url}/api/restore`, { method: "POST", headers, body });
  expect((await restore("no zip")).status).toBe(400);
  const zip = await (await fetch(`${hub.url}/api/backup`, { method: "POST", headers })).arrayBuffer();
  const { books } = hub;
  // The hub starts anew on a timer, which waits here until the test lets it go.
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  expect((await restore(zip)).status).toBe(200);
  for (const path of ["/api/evening/open", "/api/club/prices"])
    expect((await post(hub, path)).error.code).toBe("restoring");
  vi.advanceTimersByTime(300);
  vi.useRealTimers();
  await expect.poll(() => hub.books === books).toBe(false);
  expect([await debts(hub), (await post(hub, "/api/evening/open")).id]).toEqual([{ Anna: 100 }, "0002"]);
});

test("a rename that Windows refuses is tried again, and one that stays refused says what follows", async () => {
  const data = copyOf("data-1-withdrawals");
  stage(data, zipOf(fixture("data-1")));
  await withRefusedRenames(Number.POSITIVE_INFINITY, () =>
    expect(() => swap(data)).toThrow("next start finishes the restore"),
  );
  await withRefusedRenames(2, () => swap(data));
  expect(contentOf(data)["tab.json"]).toBe(contentOf(fixture("data-1"))["tab.json"]);
});

test("a backup of format 1 opens whole", async () => {
  const data = scratch();
  expect((await knobel("restore", "--data", data, fixture("backup-1.zip"))).code).toBe(0);
  const { "/live/cash": released } = JSON.parse(readFileSync(fixture("answers-2-books.json"), "utf8"));
  const { box, bank } = await viewOf(await clubHub({ data }), "cash");
  expect([box, bank]).toEqual([released.box, released.bank]);
});

test("a backup does not replace one that holds a journal which the club has lost", async () => {
  const [data, file] = [copyOf("data-3"), join(scratch(), "club.zip")];
  await knobel("backup", "--data", data, file);
  const good = readFileSync(file);
  rmSync(join(data, "evenings/0001.jsonl"));
  expect(await knobel("backup", "--data", data, file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("evening 0001"),
  });
  expect(readFileSync(file)).toEqual(good);
  for (let times = 0; times < 2; times++) expect((await knobel("backup", "--data", data, `${file}.new`)).code).toBe(0);
});

test("a club's older backup brings back neither a secret that it has given up nor an invitation that has ended", async () => {
  const first = await clubHub();
  const [zip, invitation] = [zipOf(first.data), await invitationAt(first.url)];
  await lostBy(first, "Anna", "Bert");
  const { data } = first;
  await first.stop();
  stage(data, zip);
  swap(data);
  const second = await clubHub({ data });
  expect(await invitationAt(second.url)).not.toBe(invitation);
  await second.stop();
  rmSync(join(data, "hub.json"));
  const third = await clubHub({ data });
  await third.stop();
  stage(data, zip);
  swap(data);
  expect([third.secret === first.secret, (await clubHub({ data })).secret]).toEqual([false, third.secret]);
});
