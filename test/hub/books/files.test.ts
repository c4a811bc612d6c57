// What a synced folder, a second laptop or a failing disk does to the files under a running hub.

import { cpSync, existsSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BooksFolder } from "../../../hub/books/folder.ts";
import { postingsOf, totalOf } from "../../../hub/books/postings.ts";
import { checkStored } from "../../../hub/cli/doctor/stored.ts";
import { createLog } from "../../../hub/runtime/log.ts";
import { TROUBLES, withFailingDisk } from "../../support/failing-disk.ts";
import { contentOf, copyOf, scratch } from "../../support/folders.ts";
import { get, post, restart, viewOf } from "../../support/hub.ts";
import { LOOPBACK_FLAGS } from "../../support/hub-process.ts";
import { knobel } from "../../support/knobel.ts";
import { clubHub, debts, enter, lostBy, open } from "./books.ts";

const income = (hub, cents) => enter(hub, { kind: "income", cents });
const problems = async (data) =>
  (await checkStored(data)).flatMap(({ level, text }) => (level === "problem" ? text : []));

/** As a sync program does it: a new file takes the name. */
function replace(path: string, content): void {
  writeFileSync(`${path}.part`, content);
  renameSync(`${path}.part`, path);
}

async function secondLaptop(hub) {
  const data = scratch();
  cpSync(hub.data, data, { recursive: true });
  return clubHub({ data });
}

test("a cash book that has grown elsewhere is taken in", async () => {
  const hub = await clubHub();
  await income(hub, 10_000);
  const other = await secondLaptop(hub);
  await income(other, 7000);
  replace(join(hub.data, "cash.jsonl"), readFileSync(join(other.data, "cash.jsonl")));
  expect(await income(hub, 100)).toEqual({ status: 200, id: "k3" });
  expect((await viewOf(await restart(hub), "cash")).box).toBe(17_100);
});

test.each(["cash.jsonl", "club.json"])(
  "an older %s is named on the pages and by the doctor, and nothing is entered until the host gives the rest up",
  async (name) => {
    let hub = await clubHub();
    const path = join(hub.data, name);
    await lostBy(hub, "Anna", "Bert");
    const older = readFileSync(path);
    await post(hub, "/api/club/merge", { name: "Anna", into: "Bert" });
    await income(hub, 7000);
    replace(path, older);
    expect((await income(hub, 1)).error).toMatchObject({ code: "booksIncomplete", en: expect.stringContaining(path) });
    hub = await restart(Object.assign(hub, { options: { ...hub.options, log: createLog("silent") } }));
    await post(hub, "/api/club/prices", { game: 1 });
    expect((await viewOf(hub, "tab")).loss.en).toContain(`${path} lacks what it once held`);
    expect(await problems(hub.data)).toEqual([expect.stringContaining(path)]);
    await post(hub, "/api/cash/accept-loss");
    expect([(await income(hub, 1)).status, await problems(hub.data)]).toEqual([200, []]);
  },
);

test("a roster that changed elsewhere is read anew, and is not written over", async () => {
  const hub = await clubHub();
  await post(hub, "/api/club/member", { name: "Anna" });
  const other = await secondLaptop(hub);
  await post(other, "/api/club/member", { name: "Bert" });
  replace(join(hub.data, "club.json"), readFileSync(join(other.data, "club.json")));
  const add = () => post(hub, "/api/club/member", { name: "Cleo" });
  expect([(await add()).error.code, (await add()).status]).toEqual(["changed", 200]);
  expect((await restart(hub)).roster.members.map(({ name }) => name)).toEqual(["Anna", "Bert", "Cleo"]);
});

test("a roster that is lost and begun again gives nobody another's payments", async () => {
  let hub = await clubHub();
  await lostBy(hub, "Anna", "Bert");
  await enter(hub, { kind: "payment", name: "Anna", cents: 30 });
  await hub.stop();
  rmSync(join(hub.data, "club.json"));
  hub = await restart(hub);
  await post(hub, "/api/cash/accept-loss");
  expect((await post(hub, "/api/club/member", { name: "Bert" })).status).toBe(200);
  expect(await debts(hub)).toEqual({ Anna: 70 });
});

test.each([true, false])(
  "no evening is billed while the roster and its prices are gone (restarted: %s)",
  async (restarts) => {
    let hub = await clubHub();
    await post(hub, "/api/club/prices", { game: 500 });
    await open(hub, "Anna", "Bert");
    for (const player of ["Anna", "Anna"]) await post(hub, "/api/tables/1/concede", { player });
    const path = join(hub.data, "club.json");
    const club = readFileSync(path);
    await debts(hub);
    rmSync(path);
    if (restarts) hub = await restart(hub);
    for (const refused of [
      post(hub, "/api/evening/close"),
      post(hub, "/api/club/member", { name: "Cleo" }),
      get(hub, "/api/cash/report.csv"),
    ])
      expect((await refused).error.code).toBe("booksIncomplete");
    replace(path, club);
    expect((await post(hub, "/api/evening/close")).status).toBe(200);
    expect(await debts(hub)).toEqual({ Anna: 500 });
  },
);

test("a running hub notices an older cash book, even if an older bookmark has come with it", async () => {
  const hub = await clubHub();
  await enter(hub, { kind: "income", cents: 100, text: "Tombola" });
  const older = ["cash.jsonl", "bookmark.json"].map((name) => [
    join(hub.data, name),
    readFileSync(join(hub.data, name)),
  ]);
  await enter(hub, { kind: "income", cents: 7000, text: "Fest" });
  for (const [path, content] of older) replace(path, content);
  expect((await get(hub, "/api/cash/report")).loss.en).toContain("cash.jsonl lacks");
  await post(hub, "/api/cash/accept-loss");
  expect((await get(hub, "/api/cash/report")).loss).toBeNull();
});

test("play stops at a journal that was replaced or removed, and goes on with one that was only touched or copied", async () => {
  const hub = await clubHub({ log: createLog("silent") });
  await open(hub, "Anna", "Bert");
  const path = join(hub.data, "tonight.jsonl");
  const concede = () => post(hub, "/api/tables/1/concede", { player: "Anna" });
  const older = readFileSync(path);
  await concede();
  const own = readFileSync(path);
  const other = await secondLaptop(hub);
  await post(other, "/api/tables/1/concede", { player: "Bert" });
  for (const content of [older, readFileSync(join(other.data, "tonight.jsonl")), undefined]) {
    content ? replace(path, content) : rmSync(path);
    for (const answer of [await concede(), await post(hub, "/api/evening/close")])
      expect(answer.error.code).toBe("changed");
    expect([(await viewOf(hub, "hub")).fault.texts.en, content && readFileSync(path)]).toEqual([
      expect.stringContaining(path),
      content,
    ]);
  }
  replace(path, own);
  expect((await concede()).status).toBe(200);
  utimesSync(path, 0, 0);
  expect((await concede()).status).toBe(200);
  expect((await restart(hub)).evenings.current.tableAt(1).view.lostHalves).toHaveLength(3);
});

test("the bills of a lost tab.json come back from the journals", async () => {
  const data = copyOf("data-2");
  const before = await debts(await clubHub({ data: copyOf("data-2") }));
  rmSync(join(data, "tab.json"));
  expect(await debts(await clubHub({ data }))).toEqual(before);
});

test("a data folder on a stick that is not there is not made", async () => {
  const stick = join(scratch(), "stick");
  for (const command of ["hub", "doctor"]) {
    const { code, stdout, stderr } = await knobel(command, ...LOOPBACK_FLAGS, "--data", join(stick, "club"));
    expect([code, stdout + stderr, existsSync(stick)]).toEqual([
      1,
      expect.stringContaining("Is the stick plugged in?"),
      false,
    ]);
  }
});

test.each(TROUBLES)(
  "with a disk in trouble (%s) at any step, old books take an entry whole or refuse it",
  async (trouble) => {
    const totals = (folder) => totalOf(postingsOf(folder.read().history));
    const before = totals(new BooksFolder(copyOf("data-2")));
    const entry = {
      kind: "income",
      id: "k7",
      day: "2026-12-26",
      text: "",
      evening: null,
      people: [],
      cents: 1,
      rounds: 0,
      bank: false,
    };
    for (let at = 0, met = true; met; at++) {
      const folder = new BooksFolder(copyOf("data-2"));
      let isRefused = false;
      met = await withFailingDisk(folder.data, { trouble, at }, () => {
        try {
          folder.append(entry);
        } catch (error) {
          expect(["unwritable", "damaged"], error.stack).toContain(error.code);
          isRefused = true;
        }
      });
      const after = totals(new BooksFolder(folder.data));
      // A hub that has died cannot take back a line that it never acknowledged.
      const added = isRefused && trouble === "dead" ? expect.toBeOneOf([0, 1]) : Number(!isRefused);
      expect({ ...after, box: after.box - before.box }, `at ${at}`).toEqual({ ...before, box: added });
      expect(totals(folder)).toEqual(after);
      expect(Object.values(contentOf(folder.data))).toContain(contentOf(copyOf("data-2"))["tab.json"]);
    }
  },
);
