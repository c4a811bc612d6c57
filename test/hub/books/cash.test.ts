import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseEuros } from "../../../hub/domain/euros.ts";
import { parseBank, transferText } from "../../../hub/features/cash-book/transfer.ts";
import { makeLine } from "../../../hub/files/sealed-line.ts";
import { contentOf, copyOf, fixture } from "../../support/folders.ts";
import { get, post, restart, tabOf, viewOf } from "../../support/hub.ts";
import { clubHub, debts, enter, lostBy, open } from "./books.ts";

test.each([
  [150, ["1,5", "1.5", "1,50 €", "€1.50", "1€50", "150 ct", " 1,50 Euro", "EUR 1,5"]],
  [200, ["2", "2,-", "2,–", "2.", "+2"]],
  [123_456, ["1.234,56", "1,234.56", "1 234,56", "1234,56"]],
  [-50, ["-0,5", "−,50", "-€0.50"]],
  [undefined, ["", "€", "1.234", "1,234", "1,5,0", "1.234.56", "zwei", "1e3", "1 5"]],
])("%s cents are typed as %j", (cents, typed) => {
  expect(typed.map(parseEuros)).toEqual(typed.map(() => cents));
});

test("a payment marked by mistake is struck out after a further fine, visibly, and no line of the book changes", async () => {
  const hub = await clubHub();
  await post(hub, "/api/club/prices", { title: 430 });
  await open(hub, "Anna", "Bernd");
  await post(hub, "/api/tables/1/fine", { player: "Bernd", offence: "title" });
  await post(hub, "/api/club/paid", { evening: "0001", name: "Bernd", paid: true });
  await enter(hub, { kind: "charge", name: "Bernd", cents: 50 });
  const before = contentOf(hub.data)["cash.jsonl"];
  await post(hub, "/api/club/paid", { evening: "0001", name: "Bernd", paid: false });
  const { debt, entries } = await viewOf(hub, "statement?name=Bernd");
  expect([debt, entries.map(({ kind, struck }) => `${kind}${struck ? " struck" : ""}`)]).toEqual([
    480,
    ["strike", "charge", "payment struck", "evening"],
  ]);
  expect(contentOf(hub.data)["cash.jsonl"].startsWith(before)).toBe(true);
});

test("the year's report carries the year before over, keeps box and bank apart, and exports names beside titles", async () => {
  const hub = await clubHub();
  await post(hub, "/api/club/member", { name: "=Anna", title: "Präsidentin" });
  for (const entry of [
    { kind: "opening", cents: 10_000, day: "2024-01-01" },
    { kind: "dues", cents: 1200, day: "2024-12-31" },
    { kind: "payment", name: "=Anna", cents: 500, day: "2025-01-01", id: "twice" },
    { kind: "payment", name: "=Anna", cents: 500, day: "2025-01-01", id: "twice" },
    { kind: "payment", name: "=Anna", cents: 300, day: "2025-02-01", bank: true },
    { kind: "expense", cents: 2550, text: "Würfel", day: "2025-03-01" },
    { kind: "count", cents: 7900, day: "2025-04-01" },
  ]) {
    expect((await enter(hub, entry)).status).toBe(200);
  }
  const { money, people, entries } = await get(hub, "/api/cash/report?year=2025");
  expect(money).toMatchObject({
    start: { box: 10_000, bank: 0 },
    payment: { box: 500, bank: 300 },
    end: { box: 7950, bank: 300 },
  });
  expect([people, entries.at(-1).count]).toMatchObject([
    [{ carried: 1200, charged: 0, paid: 800, debt: 400 }],
    { counted: 7900, expected: 7950 },
  ]);
  const csv = await get(hub, "/api/cash/report.csv?year=2025");
  expect(csv).toContain(`'=Anna;Präsidentin;"12,00";"0,00";"8,00";"4,00";0\r\n`);
  expect(csv).toContain(`01.03.2025;k5;Ausgabe;;;Würfel;"0,00";0;"-25,50";"0,00";\r\n`);
});

test("a trial evening leaves tab, chronicle and league, and comes back", async () => {
  const hub = await clubHub();
  await lostBy(hub, "Bert", "Anna");
  const trial = await lostBy(hub, "Anna", "Bert");
  const state = async () => [
    await debts(hub),
    (await get(hub, "/api/chronicle")).losers.length,
    (await get(hub, "/api/chronicle/league")).evenings,
  ];
  await post(hub, "/api/cash/strike", { target: trial });
  expect([await state(), (await tabOf(hub)).struck]).toEqual([[{ Bert: 100 }, 1, 1], true]);
  await post(hub, "/api/cash/strike", { target: trial, struck: false });
  expect(await state()).toEqual([{ Anna: 100, Bert: 100 }, 2, 2]);
});

test("a torn last entry is dropped, and any other damage is named and not written over", async () => {
  let hub = await clubHub();
  const path = join(hub.data, "cash.jsonl");
  await enter(hub, { kind: "income", cents: 100 });
  appendFileSync(path, '{"n":2,"kind":"inc');
  hub = await restart(hub);
  await enter(hub, { kind: "income", cents: 20 });
  hub = await restart(hub);
  expect((await viewOf(hub, "cash")).box).toBe(120);
  writeFileSync(path, readFileSync(path, "utf8").replace("100", "900"));
  expect((await enter(await restart(hub), { kind: "income", cents: 1 })).error.en).toContain(
    "cash.jsonl is damaged at line 2",
  );
});

test("the first release's debts stay the same to the cent once every file is migrated, and an old mark can be struck out", async () => {
  let hub = await clubHub({ data: copyOf("data-1") });
  expect(await debts(hub)).toEqual({ Bert: 190 });
  await post(hub, "/api/club/prices", { game: 999 });
  await post(hub, "/api/evening/close");
  hub = await restart(hub);
  expect([await debts(hub), (await viewOf(hub, "cash")).box]).toEqual([{ Bert: 190 }, 50]);
  for (const [copy, file] of [
    ["v1", "club.json"],
    ["merged", "tab.json"],
  ])
    expect(contentOf(hub.data)[`before-migration/${copy}-${file}`]).toBe(contentOf(fixture("data-1"))[file]);
  await post(hub, "/api/club/paid", { evening: "0001", name: "Jörg", paid: false });
  expect(await debts(hub)).toEqual({ Bert: 190, Jörg: 50 });
});

test("a transfer code has the guideline's elements in their order, and at most 331 bytes", () => {
  const bank = parseBank({ holder: "Schockclub\nGrün", iban: "de89 3704 0044 0532 0130 00", bic: "" });
  expect(transferText(bank, 430, "Schocken Jörg").split("\n")).toEqual([
    "BCD",
    "002",
    "1",
    "SCT",
    "",
    "Schockclub Grün",
    "DE89370400440532013000",
    "EUR4.30",
    "",
    "",
    "Schocken Jörg",
  ]);
  expect(Buffer.byteLength(transferText({ ...bank, holder: "€".repeat(70) }, 1, "ö".repeat(140)))).toBe(331);
  expect(() => parseBank({ ...bank, iban: "DE89370400440532013001" })).toThrow("mistyped");
  expect(() => parseBank({ ...bank, iban: "CH9300762011623852957" })).toThrow("BIC");
});

test("a count is compared with the book of its own day, as corrected", async () => {
  const hub = await clubHub();
  const expected = async () =>
    (await get(hub, "/api/cash/report?year=2025")).entries.find(({ count }) => count).count.expected;
  const { id } = await enter(hub, { kind: "income", cents: 5000, day: "2025-01-10" });
  await enter(hub, { kind: "income", cents: 2000, day: "2025-03-10" });
  await enter(hub, { kind: "count", cents: 5000, day: "2025-02-10" });
  expect(await expected()).toBe(5000);
  await post(hub, "/api/cash/strike", { target: id });
  expect(await expected()).toBe(0);
});

test.each([
  [{ kind: "income", cents: 1, day: "2062-01-01" }, "noDay"],
  [{ kind: "income", cents: 1, day: "1026-01-01" }, "noDay"],
  [{ kind: "income", cents: 1, name: "Anna" }, "strayField"],
  [{ kind: "payment", cents: 1, rounds: 1, name: "Anna" }, "strayField"],
  [{ kind: "count", cents: 1, bank: true }, "strayField"],
  [{ kind: "payment", cents: 2, name: "Anna", id: "once" }, "sentBefore"],
  [{ kind: "payment", cents: 1, name: "Bert", id: "once" }, "sentBefore"],
])("%j is refused as %s, and books nothing", async (entry, code) => {
  const hub = await clubHub();
  for (const name of ["Anna", "Bert"]) await post(hub, "/api/club/member", { name });
  await enter(hub, { kind: "payment", cents: 1, name: "Anna", id: "once" });
  const before = contentOf(hub.data)["cash.jsonl"];
  expect([(await enter(hub, entry)).error.code, contentOf(hub.data)["cash.jsonl"]]).toEqual([code, before]);
});

test("books that hold a day in 2062 open on the last year that has begun", async () => {
  const data = copyOf("data-2");
  const entry = {
    kind: "income",
    day: "2062-01-01",
    evening: "0001",
    people: [],
    cents: 1,
    rounds: 0,
    bank: false,
    text: "",
  };
  appendFileSync(join(data, "cash.jsonl"), makeLine({ n: 7, ...entry }));
  expect(await viewOf(await clubHub({ data }), "cash")).toMatchObject({ years: [2062, 2026], year: 2026, box: 5151 });
});

test("a round bought on an evening that is then struck out shows as credit, and the newspaper says that it is struck", async () => {
  const hub = await clubHub();
  await post(hub, "/api/club/fine", { name: "Runde", trigger: "game", cents: 0, round: true });
  const target = await lostBy(hub, "Anna", "Bert");
  await enter(hub, { kind: "drinks", name: "Anna", rounds: 1 });
  await post(hub, "/api/cash/strike", { target });
  const { evening, tab } = await get(hub, `/api/chronicle/newspaper/${target}`);
  expect([evening.struck, tab.rows[0].roundsDue, (await viewOf(hub, "statement?name=Anna")).rounds]).toEqual([
    true,
    -1,
    -1,
  ]);
});
