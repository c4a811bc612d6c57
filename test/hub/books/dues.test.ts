import { expect, onTestFinished, test, vi } from "vitest";
import { contentOf } from "../../support/folders.ts";
import { get, post, restart, viewOf } from "../../support/hub.ts";
import { clubHub, debts, enter } from "./books.ts";

const on = (day: string) => vi.setSystemTime(`${day}T12:00:00`);
const setDues = (hub, from, cents, more = {}) => post(hub, "/api/club/dues", { from, every: "month", cents, ...more });

async function clubOf(...names) {
  on("2026-01-15");
  onTestFinished(() => vi.useRealTimers());
  const hub = await clubHub();
  for (const name of names) await post(hub, "/api/club/member/add", { name });
  await post(hub, "/api/club/member/add", { name: "Gast", guest: true });
  return hub;
}

test("monthly dues appear by themselves from joining to retiring, and nothing is written for them", async () => {
  let hub = await clubOf("Anna", "Bert");
  await setDues(hub, "2025-12", 500);
  expect(await debts(hub)).toEqual({ Anna: 1000, Bert: 1000 });
  on("2026-03-20");
  await post(hub, "/api/club/member/add", { name: "Cleo" });
  await post(hub, "/api/club/remove", { name: "Bert" });
  on("2026-06-01");
  hub = await restart(hub);
  const files = contentOf(hub.data);
  expect(await debts(hub)).toEqual({ Anna: 3500, Bert: 2000, Cleo: 2000 });
  expect(contentOf(hub.data)).toEqual(files);
  await post(hub, "/api/club/member", { name: "Bert" });
  await post(hub, "/api/club/term", { name: "Cleo", from: "2026-05-31" });
  expect(await debts(hub)).toEqual({ Anna: 3500, Bert: 2500, Cleo: 1000 });
  const { entries } = await viewOf(hub, "statement?name=Cleo");
  expect(entries.map(({ day, text }) => `${day} ${text}`)).toEqual(["2026-06-01 06/2026", "2026-05-31 05/2026"]);
  expect((await get(hub, "/api/cash/report")).people[0]).toMatchObject({ name: "Anna", carried: 500, charged: 3000 });
  expect((await post(hub, "/api/club/term", { name: "Bert", from: "2026-02-01" })).error.code).toBe("badTerm");
});

test("a new rate leaves the months before it alone, and no month is paid for twice", async () => {
  const hub = await clubOf("Anna");
  await setDues(hub, "2026-01", 6000, { every: "year" });
  await setDues(hub, "2026-07", 500);
  await setDues(hub, "2027-03", 700);
  await setDues(hub, "2027-05", 0);
  on("2027-12-31");
  expect(await debts(hub)).toEqual({ Anna: 6000 + 2 * 500 + 2 * 700 });
  expect((await setDues(hub, "2027-06", 100, { every: "year" })).error.code).toBe("notJanuary");
});

test("one person can have dues of their own, standing or for once", async () => {
  const hub = await clubOf("Anna", "Bert", "Cleo");
  await setDues(hub, "2026-01", 500);
  await setDues(hub, "2026-01", 200, { name: "Bert" });
  await setDues(hub, "2026-03", null, { name: "Bert" });
  await setDues(hub, "2026-01", 0, { name: "Cleo" });
  await enter(hub, { kind: "dues", name: "Gast", cents: 50 });
  on("2026-03-01");
  expect(await debts(hub)).toEqual({ Anna: 1500, Bert: 900, Gast: 50 });
});

test("merged duplicates pay once, and dues are struck out for one or for all", async () => {
  const hub = await clubOf("Anna", "Ana", "Bert");
  await setDues(hub, "2025-12", 500);
  await post(hub, "/api/club/merge", { name: "Ana", into: "Anna" });
  const [{ id, group }] = (await viewOf(hub, "statement?name=Anna")).entries;
  await post(hub, "/api/cash/strike", { target: id });
  expect(await debts(hub)).toEqual({ Anna: 500, Bert: 1000 });
  await post(hub, "/api/cash/strike", { target: id, struck: false });
  await post(hub, "/api/club/split", { name: "Ana" });
  await post(hub, "/api/cash/strike", { target: group });
  expect(await debts(hub)).toEqual({ Anna: 500, Ana: 500, Bert: 500 });
});

test("a slip that is taken back the same day costs nothing, and a clock that has fallen back takes no dues away", async () => {
  const hub = await clubOf("Anna");
  await setDues(hub, "2026-01", 500);
  for (const guest of [false, true]) await post(hub, "/api/club/member", { name: "Gast", guest });
  on("2026-03-10");
  await enter(hub, { kind: "income", cents: 1 });
  on("1970-01-02");
  expect(await debts(hub)).toEqual({ Anna: 1500 });
});
