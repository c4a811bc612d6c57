import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUp } from "../../../hub/backup/back-up.ts";
import { stageMerge } from "../../../hub/backup/merge/merge.ts";
import { finishRestore, swap } from "../../../hub/backup/restore.ts";
import { referee } from "../../../shared/index.ts";
import { withFailingDisk } from "../../support/failing-disk.ts";
import { contentOf, copyOf, fixture, scratch } from "../../support/folders.ts";
import { get, post, tabOf, viewOf } from "../../support/hub.ts";
import { knobel } from "../../support/knobel.ts";
import { DOT, jpegOf } from "../../support/picture.ts";
import { realCups } from "../../support/real-cups.ts";
import { clubHub, debts, enter, lostBy, open } from "../books/books.ts";
import { deputyOf, fileOf, takeIn } from "./deputy.ts";

async function twoLaptops() {
  const home = await clubHub();
  await post(home, "/api/identity", { name: "Eiche" });
  await lostBy(home, "Anna", "Bert");
  return [home, await deputyOf(home)];
}

const problemsOf = async ({ data }) =>
  JSON.parse((await knobel("doctor", "--json", "--data", data)).stdout).findings.filter(
    ({ level, check }) => level !== "ok" && ["data", "journal"].includes(check),
  );

test("the deputy's evening, guest, cup and photo join the payments that were booked at home, once", async () => {
  const [home, away] = await twoLaptops();
  await enter(home, { kind: "payment", name: "Anna", cents: 100 });
  await post(home, "/api/club/member/add", { name: "Emil" });
  await post(home, "/api/club/rename", { name: "Bert", to: "Berti" });
  const evening = await lostBy(away, "Bert", "Dora");
  await enter(away, { kind: "charge", name: "Dora", cents: 30 });
  await post(away, "/api/photo", { evening, jpeg: jpegOf() });
  await post(away, "/api/identity/picture", { name: "Dora", png: DOT });
  const cup = away.registry.pair({ name: "Neuer" });
  away.registry.set(cup.id, { owner: { name: "Dora", member: away.roster.find("Dora").id } });
  const file = fileOf(away);
  await home.stop();

  const before = contentOf(home.data);
  const preview = await knobel("merge", "--preview", "--data", home.data, file);
  expect(preview.stdout).toMatch(
    /Evenings: 1\n +Evening 2, .*Charge, Dora, €0.30.*Photo: Evening 2.*\+ Dora.*\+ Neuer.*Portrait/s,
  );
  expect(contentOf(home.data)).toEqual(before);
  expect(await knobel("merge", "--data", home.data, file)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Taken in"),
  });
  const merged = contentOf(home.data);
  expect((await knobel("merge", "--data", home.data, file)).stdout).toContain("nothing new");
  expect([contentOf(home.data), await problemsOf(home)]).toEqual([merged, []]);

  const hub = await clubHub({ data: home.data });
  expect(await debts(hub)).toEqual({ Berti: 100, Dora: 30 });
  expect(hub.secret).toBe(home.secret);
  expect(hub.registry.get(cup.id)).toMatchObject({ key: cup.key, owner: { member: hub.roster.find("Dora").id } });
  const { portraits } = await viewOf(hub, "identity");
  for (const path of [`/photos/${(await tabOf(hub)).photo}`, `/pictures/${portraits[0].file}`])
    expect((await fetch(hub.url + path)).status).toBe(200);
  expect(portraits[0].name).toBe("Dora");
  expect(await lostBy(hub, "Anna", "Dora")).toBe("0003");
});

test("two evenings with one number are both kept, and each name in them means whom it meant", async () => {
  const [home, away] = await twoLaptops();
  await post(home, "/api/club/rename", { name: "Anna", to: "Anna Alt" });
  await lostBy(home, "Anna", "Bert");
  await post(away, "/api/club/prices", { game: 300 });
  await lostBy(away, "Anna", "Bert");
  const [ours, theirs] = [fileOf(home), fileOf(away)];
  await takeIn(home, theirs);
  expect((await takeIn(away, ours)).stdout).toMatch(/New numbers: 1\n +Evening 2, .* → 3/);
  for (const hub of [home, away]) {
    expect(await debts(hub)).toEqual({ "Anna Alt": 400, Anna: 100 });
    expect((await get(hub, "/api/chronicle")).evenings.map(({ id }) => id)).toEqual(["0001", "0002", "0003"]);
    expect((await get(hub, "/api/chronicle/newspaper/0003")).players[0].label).toBe("Anna Alt");
    expect((await get(hub, "/api/evenings/0003/tables")).id).toBe("0003");
    expect(referee(await get(hub, "/api/evenings/0003/record")).error).toBeUndefined();
    expect([hub.catalogue.prices.game, await problemsOf(hub)]).toEqual([300, []]);
  }
  expect(away.lobby.view.people.map(({ name }) => name)).toEqual(["Anna Alt", "Bert"]);
});

test("where both have changed one thing the host picks, and the other laptop is not asked again", async () => {
  const [home, away] = await twoLaptops();
  for (const [hub, game, to] of [
    [home, 150, "Anne"],
    [away, 200, "Anni"],
  ]) {
    await post(hub, "/api/club/prices", { game });
    await post(hub, "/api/club/rename", { name: "Anna", to });
  }
  await post(away, "/api/club/prices", { half: 20 });
  const file = fileOf(away);
  const { stdout } = await takeIn(home, file, "--preview");
  expect(stdout).toMatch(
    /1\. Anne, Name\n +\* here +As here: Anne\n +file +As in the file: Anni.*2\. Price Game.*€1.50.*€2.00/s,
  );
  expect(await takeIn(home, file, "--pick", "3=file")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no question 3"),
  });
  await takeIn(home, file, "--pick", "2=file");
  expect((await takeIn(away, fileOf(home))).stdout).not.toContain("As here");
  for (const hub of [home, away])
    expect([await debts(hub), hub.catalogue.prices]).toMatchObject([{ Anne: 100 }, { game: 200, half: 20 }]);
});

test("an older file brings back no price, member, cup or entry that has been given up since", async () => {
  const [home] = await twoLaptops();
  await post(home, "/api/club/member/add", { name: "Vertippt" });
  const [cup, { id }] = [home.registry.pair(), await enter(home, { kind: "charge", name: "Bert", cents: 7 })];
  await post(home, "/api/club/prices", { game: 150 });
  const file = fileOf(home);
  await post(home, "/api/club/delete", { name: "Vertippt" });
  await post(home, "/api/club/prices", { game: 100 });
  await post(home, "/api/cash/strike", { target: id });
  home.registry.revoke(cup.id);
  expect((await takeIn(home, file)).stdout).toContain("nothing new");
});

test("a tab that was marked paid on both laptops is paid once, and so is an evening that was also entered by hand", async () => {
  const [home, away] = await twoLaptops();
  for (const hub of [home, away]) {
    await post(hub, "/api/club/paid", { evening: "0001", name: "Anna", paid: true });
    await enter(hub, { kind: "expense", cents: 40 });
  }
  await lostBy(away, "Bert", "Anna");
  const { day } = (await viewOf(home, "cash")).entries[0];
  await post(home, "/api/by-hand", { day, second: true, players: [{ name: "Bert", lost: 5 }, { name: "Anna" }] });
  expect((await takeIn(home, fileOf(away))).stdout.match(/Entered on both laptops/g)).toHaveLength(3);
  expect([await debts(home), (await viewOf(home, "cash")).box]).toEqual([{ Bert: 100 }, 20]);
});

test("a tab that was marked with two different sums is asked about, and then keeps the larger", async () => {
  const [home, away] = await twoLaptops();
  await enter(home, { kind: "charge", name: "Anna", cents: 50 });
  for (const hub of [home, away]) await post(hub, "/api/club/paid", { evening: "0001", name: "Anna", paid: true });
  expect((await takeIn(home, fileOf(away), "--pick", "once")).stdout).toContain("Both count: €1.50 + €1.00");
  expect(await debts(home)).toEqual({});
});

test("old results come along, for the people whom they were taken for, and one sheet counts once", async () => {
  const [home, away] = await twoLaptops();
  const sheet = join(scratch(), "old.csv");
  writeFileSync(sheet, "Datum;Dora;Anna\n2009-02-01;2;1\n");
  await post(home, "/api/club/member/add", { name: "Emil" });
  await post(away, "/api/club/member/add", { name: "Dora" });
  for (const { data } of [home, away]) expect((await knobel("import", "--data", data, sheet)).code).toBe(0);
  await post(away, "/api/club/rename", { name: "Dora", to: "Doris" });
  expect((await takeIn(home, fileOf(away))).stdout).toContain("Old results: old.csv");
  const { players } = await get(home, "/api/chronicle?season=2009");
  expect(players.map(({ name, gamesLost }) => `${name} ${gamesLost}`)).toEqual(["Doris 2", "Anna 1"]);
});

test("the club's cups play on the deputy's laptop, and one that he has paired plays at home", async () => {
  const home = await clubHub();
  const old = (await realCups(home)).pair();
  const away = await deputyOf(home);
  const cups = await realCups(away);
  await cups.cupWith(old.id).switchOn();
  const { id } = cups.pair();
  await takeIn(home, fileOf(away));
  await (await realCups(home)).cupWith(id).switchOn();
  expect(home.link.statuses()).toMatchObject([{ id: old.id }, { id, online: true }]);
});

test("during a demonstration nothing is backed up, restored or taken in", async () => {
  const hub = await clubHub({ runner: { demo: true, wish() {} } });
  for (const path of ["/api/backup", "/api/restore", "/api/backup/file", "/api/merge/undo"])
    expect((await post(hub, path)).error.code).toBe("demoRuns");
  expect((await enter(hub, { kind: "income", cents: 1 })).status).toBe(200);
});

test("a merge is taken back without what has been done since, and can be made again", async () => {
  const [home, away] = await twoLaptops();
  await lostBy(away, "Dora", "Emil");
  await post(away, "/api/club/prices", { game: 300, half: 10 });
  const file = fileOf(away);
  expect((await knobel("merge", "--undo", "--data", home.data)).stderr).toContain("no merge");
  await takeIn(home, file);
  await post(home, "/api/club/prices", { half: 0 });
  await lostBy(home, "Dora", "Anna");
  expect((await knobel("merge", "--undo", "--data", home.data)).code).toBe(0);
  expect([await debts(home), home.catalogue.prices]).toMatchObject([
    { Anna: 100, Dora: 300 },
    { game: 100, half: 0 },
  ]);
  expect([home.roster.members.map(({ name }) => name), await problemsOf(home)]).toEqual([["Anna", "Bert", "Dora"], []]);
  await takeIn(home, file);
  expect(await debts(home)).toEqual({ Anna: 100, Dora: 400 });
  expect(readdirSync(join(home.data, "before-merge"))).toHaveLength(2);
});

test("an evening that is open here plays on through a merge, and keeps its number", async () => {
  const [home, away] = await twoLaptops();
  await lostBy(away, "Bert", "Anna");
  (await open(home, "Cleo", "Anna")).table.act({ type: "concede", player: "Cleo" });
  await takeIn(home, fileOf(away));
  home.evenings.current.tableAt(1).act({ type: "concede", player: "Cleo" });
  expect((await post(home, "/api/evening/close")).id).toBe("0002");
  expect(await lostBy(home, "Anna", "Bert")).toBe("0004");
  expect([await debts(home), await problemsOf(home)]).toEqual([{ Anna: 200, Bert: 100, Cleo: 100 }, []]);
});

test("an evening that is open in the file waits for the file in which it is closed, and is then billed once", async () => {
  const [home, away] = await twoLaptops();
  const { table } = await open(away, "Bert", "Anna");
  for (let half = 0; half < 2; half++) table.act({ type: "concede", player: "Bert" });
  await post(away, "/api/club/paid", { evening: "0002", name: "Bert", paid: true });
  const early = fileOf(away);
  expect((await takeIn(home, early)).stdout).toContain("Still open in the file: Evening 2");
  expect([await debts(home), home.evenings.current]).toEqual([{ Anna: 100, Bert: -100 }, undefined]);
  await post(away, "/api/evening/close");
  await takeIn(home, fileOf(away));
  expect((await takeIn(home, early)).stdout).toBe("The file holds nothing new.\n");
  expect([await debts(home), (await tabOf(home)).rows[0]]).toMatchObject([
    { Anna: 100 },
    { name: "Bert", cents: 100, paid: 100 },
  ]);
});

test("an evening that the deputy has finished replaces the open one, and if both have played on the other is kept", async () => {
  const home = await clubHub();
  (await open(home, "Anna", "Bert")).table.act({ type: "concede", player: "Anna" });
  const [away, third] = [await deputyOf(home), await deputyOf(home)];
  away.evenings.current.tableAt(1).act({ type: "concede", player: "Anna" });
  for (let half = 0; half < 2; half++) third.evenings.current.tableAt(1).act({ type: "concede", player: "Bert" });
  for (const hub of [away, third]) await post(hub, "/api/evening/close");

  await takeIn(home, fileOf(away));
  expect([await debts(home), home.evenings.current]).toEqual([{ Anna: 100 }, undefined]);
  await knobel("merge", "--undo", "--data", home.data);
  expect([await debts(home), home.evenings.current.header.id]).toEqual([{}, "0001"]);

  const file = fileOf(third);
  expect((await takeIn(away, file, "--pick", "file")).stdout).toContain("played on differently");
  expect(await debts(away)).toEqual({ Bert: 100 });
  expect(readdirSync(join(away.data, "evenings")).sort()).toEqual(["0001.jsonl", expect.stringMatching(/^aside-/)]);
  expect((await takeIn(away, file)).stdout).toContain("nothing new");
});

test("another club's file is refused by name, and so is a damaged one", async () => {
  const [home] = await twoLaptops();
  const other = await clubHub();
  await post(other, "/api/identity", { name: "Linde" });
  const [file, before] = [fileOf(other), contentOf(home.data)];
  expect(await takeIn(home, file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/another club: "Linde".*"Eiche"/),
  });
  writeFileSync(file, readFileSync(fileOf(home)).subarray(0, -40));
  expect(await takeIn(home, file)).toMatchObject({ code: 1, stderr: expect.stringContaining("Nothing was changed") });
  expect([contentOf(home.data), (await enter(home, { kind: "income", cents: 1 })).status]).toEqual([before, 200]);
  const nowhere = join(scratch(), "new");
  expect([(await knobel("merge", "--data", nowhere, file)).code, existsSync(nowhere)]).toEqual([1, false]);
});

test("a restore over newer books says what it sets aside, which a merge of that folder brings back", async () => {
  const [home, away] = await twoLaptops();
  await enter(home, { kind: "payment", name: "Anna", cents: 60 });
  await lostBy(away, "Bert", "Anna");
  await home.stop();
  const { stdout } = await knobel("restore", "--data", home.data, fileOf(away));
  expect(stdout).toMatch(/would be set aside.*Payment, Anna, €0.60.*instead: knobel merge/s);
  expect((await knobel(...stdout.trim().split(": knobel ").at(-1).split(" "))).code).toBe(0);
  expect(await debts(await clubHub({ data: home.data }))).toEqual({ Anna: 40, Bert: 100 });
});

test("a journal that the club has lost comes back with a file that has it", async () => {
  const [home, away] = await twoLaptops();
  rmSync(join(home.data, "evenings/0001.jsonl"));
  await takeIn(home, fileOf(away));
  expect([(await tabOf(home)).missing, await debts(home)]).toEqual([[], { Anna: 100 }]);
});

test.each(["data-1", "data-1-withdrawals", "data-2", "data-2-books", "data-2-table"])(
  "a club that has gone on from %s takes nothing from its backup of then, and one that has not takes all",
  async (name) => {
    const [old, data] = [copyOf(name), copyOf(name)];
    const hub = await clubHub({ data });
    await post(hub, "/api/evening/close");
    await post(hub, "/api/club/prices", { game: 333, half: 0 });
    await lostBy(hub, "Neu", "Ganz neu");
    await enter(hub, { kind: "payment", name: "Neu", cents: 33 });
    expect((await takeIn(hub, fileOf({ data: old }))).stdout).toContain("nothing new");
    expect((await knobel("merge", "--data", old, fileOf(hub))).code).toBe(0);
    const other = await clubHub({ data: old });
    for (const path of ["/api/cash/report", "/api/chronicle", "/api/chronicle/league"])
      expect(await get(other, path)).toEqual(await get(hub, path));
    for (const channel of ["club", "identity"])
      expect(await viewOf(other, channel)).toEqual(await viewOf(hub, channel));
  },
);

test("the last release's zip holds nothing that the same books in today's format lack", async () => {
  expect((await knobel("merge", "--data", copyOf("data-3"), fixture("backup-1.zip"))).stdout).toContain("nothing new");
});

test("wherever the plug is pulled in a merge, the club is as it was or merged whole", async () => {
  const [home, away] = await twoLaptops();
  await lostBy(home, "Anna", "Bert");
  await lostBy(away, "Bert", "Anna");
  await home.stop();
  const [zip, before] = [readFileSync(fileOf(away)), contentOf(home.data)];
  const asked = { answers: {}, preview: false };
  const outcomes = new Set();
  for (let at = 0, met = true; met; at += 3) {
    const data = scratch();
    cpSync(home.data, data, { recursive: true });
    const merge = async () => stageMerge(data, zip, asked) && swap(data);
    met = await withFailingDisk(data, { trouble: "dead", at }, () => merge().catch(String));
    await finishRestore(data);
    const isMerged = stageMerge(data, zip, { ...asked, preview: true }).nothingNew;
    if (isMerged) expect(backUp(data, { withTonight: true, now: 0 }).evenings).toBe(3);
    else expect(contentOf(data)).toMatchObject(before);
    outcomes.add(isMerged);
  }
  expect([...outcomes]).toEqual([false, true]);
});
