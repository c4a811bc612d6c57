// Small stories in which money could go to the wrong person. A lost game costs 1 €.

import { expect, test } from "vitest";
import { scratch } from "../../support/folders.ts";
import { post } from "../../support/hub.ts";
import { clubHub, lostBy } from "../books/books.ts";
import { Laptop } from "./laptop.ts";

let now = 0;
const itIs = (day: string) => (now = Date.parse(`${day}T19:00:00Z`));
const laptop = (zip?: Uint8Array) => new Laptop(scratch(), () => now, zip);
const debtsOn = (one) =>
  Object.fromEntries(one.ask("cash", {}).accounts.flatMap(({ name, debt }) => (debt ? [[name, debt]] : [])));
const DUES = { from: "2026-01", every: "month", cents: 1000 };

function club() {
  itIs("2026-01-10");
  const home = laptop();
  home.play(["Anna", "Bernd", "Carl"]);
  itIs("2026-02-10");
  return home;
}

test("two guests who once bore one name on two laptops stay two people", async () => {
  const home = club();
  const away = laptop(home.backUp());
  home.play(["Gast", "Anna"]);
  await home.post("/api/club/rename", { name: "Gast", to: "Uwe" });
  away.play(["Gast", "Bernd"]);
  home.takeIn(away.backUp());
  away.takeIn(home.backUp());
  for (const one of [home, away]) expect(debtsOn(one)).toEqual({ Anna: 100, Uwe: 100, Gast: 100 });
});

test("a fine that one laptop has renamed and the other has raised stays one fine", async () => {
  const home = club();
  const fine = { name: "Fehlen", cents: 500, trigger: "absence" };
  await home.post("/api/club/fine", fine);
  const away = laptop(home.backUp());
  await home.post("/api/club/fine", { ...fine, id: 1, cents: 600 });
  await away.post("/api/club/fine", { ...fine, id: 1, name: "Unentschuldigt" });
  home.takeIn(away.backUp());
  home.play(["Anna", "Bernd"]);
  expect(debtsOn(home).Carl).toBe(600);
});

test("an evening that was corrected after its merge keeps a number of its own when that is taken back", async () => {
  const home = club();
  const away = laptop(home.backUp());
  const typed = (lost) => ({ day: "2026-02-01", players: [{ name: "Anna" }, { name: "Bernd", lost }] });
  const { evening } = await away.post("/api/by-hand", typed(3));
  home.takeIn(away.backUp());
  await home.post("/api/by-hand", { evening, ...typed(4) });
  home.takeBack();
  home.play(["Carl", "Anna"]);
  expect(home.history.bills.map(({ id }) => id)).toEqual(["0001", "0002", "0003"]);
  expect(debtsOn(home)).toEqual({ Anna: 100, Bernd: 400, Carl: 100 });
});

test("a first evening by hand founds the club, and from then on it notes who joins and retires", async () => {
  itIs("2026-02-10");
  const home = laptop();
  await home.post("/api/club/member/add", { name: "Anna" });
  await home.post("/api/by-hand", { day: "2026-02-01", players: [{ name: "Anna" }, { name: "Carl" }] });
  itIs("2026-09-10");
  await home.post("/api/club/member/add", { name: "Neu" });
  await home.post("/api/club/remove", { name: "Carl" });
  await home.post("/api/club/dues", DUES);
  expect(debtsOn(home)).toEqual({ Anna: 9000, Carl: 9000, Neu: 1000 });
});

test("a trial evening does not use up the founding", async () => {
  const hub = await clubHub();
  await post(hub, "/api/cash/strike", { target: await lostBy(hub, "Anna", "Test") });
  await lostBy(hub, "Anna", "Bernd");
  await lostBy(hub, "Anna", "Carl");
  expect(hub.roster.members.filter(({ guest }) => guest).map(({ name }) => name)).toEqual(["Carl"]);
});

test("merging a duplicate neither ends a rate of one's own nor brings a retired member back", async () => {
  const home = club();
  await home.post("/api/club/dues", DUES);
  await home.post("/api/club/dues", { ...DUES, name: "Carl", cents: 0 });
  await home.post("/api/club/remove", { name: "Bernd" });
  itIs("2026-06-10");
  home.play(["Anna", "Karl", "Bernt"]);
  await home.post("/api/club/merge", { name: "Carl", into: "Karl" });
  await home.post("/api/club/merge", { name: "Bernt", into: "Bernd" });
  itIs("2026-12-10");
  expect(debtsOn(home)).toEqual({ Anna: 12_200, Bernd: 2000 });
});

test("playing for honour ends all that a lost game costs", async () => {
  const home = club();
  await home.post("/api/club/fine", { name: "Verloren", cents: 200, trigger: "game" });
  await home.post("/api/club/stake", { cents: 0, round: null });
  home.play(["Bernd", "Anna"]);
  expect(debtsOn(home)).toEqual({ Anna: 100 });
});

/** Each takes in the other's backup, and the first host gives this answer. Gives what he was asked. */
function exchange(home, away, answer?: string) {
  const { questions } = home.takeIn(away.backUp(), ({ usual }) => answer ?? usual);
  expect(away.takeIn(home.backUp()).questions).toEqual([]);
  expect(debtsOn(away)).toEqual(debtsOn(home));
  return questions.map(({ subject }) => subject.en);
}

const BY_HAND = { day: "2026-02-01", players: [{ name: "Anna" }, { name: "Bernd", lost: 3 }] };
const PAYMENT = { kind: "payment", name: "Anna", cents: 40 };

test("an evening of which a merge has struck out one copy and the other laptop the other still counts once", async () => {
  const home = club();
  const away = laptop(home.backUp());
  home.play(["Bernd", "Anna"]);
  await away.post("/api/by-hand", { ...BY_HAND, day: "2026-02-10" });
  const homes = home.backUp();
  home.takeIn(away.backUp());
  away.takeIn(homes, () => "both");
  await away.post("/api/cash/strike", { target: away.history.bills.findLast(({ byHand }) => !byHand).id });
  expect(exchange(home, away)).toEqual([expect.stringContaining("Entered twice, and each laptop has struck one out")]);
  expect(debtsOn(home)).toEqual({ Anna: 100, Bernd: 100 });
});

test.each([
  ["once", { Anna: 60, Bernd: 300 }],
  ["both", { Anna: 100 }],
])("where each laptop has struck out its own copy, the answer %s decides", async (answer, debts) => {
  const home = club();
  const away = laptop(home.backUp());
  for (const one of [home, away]) {
    await one.post("/api/cash/strike", { target: (await one.post("/api/by-hand", BY_HAND)).evening });
    await one.post("/api/cash/strike", { target: await one.post("/api/cash/enter", PAYMENT) });
  }
  expect(exchange(home, away, answer)).toHaveLength(2);
  expect(debtsOn(home)).toEqual(debts);
});

test("one debt that was marked paid on two tabs is asked about, and two debts are not", async () => {
  const home = club();
  home.play(["Bernd", "Anna"]);
  const away = laptop(home.backUp());
  home.ask("markPaid", { evening: "0001", name: "Anna", paid: true });
  itIs("2026-02-17");
  away.ask("markPaid", { evening: "0002", name: "Anna", paid: true });
  away.play(["Anna", "Bernd"]);
  expect(exchange(home, away, "once")).toHaveLength(1);
  expect(debtsOn(home)).toEqual({ Anna: 100, Bernd: 100 });
  for (const [one, day] of [
    [home, "2026-03-01"],
    [away, "2026-03-08"],
  ]) {
    itIs(day);
    one.play(["Carl", "Anna"]);
    one.ask("markPaid", { evening: "0004", name: "Carl", paid: true });
  }
  expect(exchange(home, away)).toEqual([]);
  expect(debtsOn(home)).toEqual({ Anna: 100, Bernd: 100 });
});

test.each(["month", "year"])(
  "dues that one laptop has set for each %s and the other has charged are asked about",
  async (every) => {
    const home = club();
    const away = laptop(home.backUp());
    await home.post("/api/club/dues", { from: every === "year" ? "2026-01" : "2026-02", every, cents: 1000 });
    await away.post("/api/cash/enter", { kind: "dues", cents: 1000 });
    expect(exchange(home, away, "once")).toEqual([expect.stringContaining("Standing dues")]);
    expect(debtsOn(home)).toEqual({ Anna: 1100, Bernd: 1000, Carl: 1000 });
  },
);

test("of dues that were charged to all, only those are struck out that also fall due by themselves", async () => {
  const home = club();
  const away = laptop(home.backUp());
  await home.post("/api/club/dues", { ...DUES, from: "2026-02", name: "Bernd" });
  await away.post("/api/cash/enter", { kind: "dues", cents: 1000 });
  await away.post("/api/cash/enter", { kind: "dues", cents: 1000, name: "Carl" });
  expect(exchange(home, away, "once")).toEqual([expect.stringContaining("Dues, Bernd")]);
  expect(debtsOn(home)).toEqual({ Anna: 1100, Bernd: 1000, Carl: 2000 });
});

test("a member who has retired on one laptop is not brought back by a guest of that name on the other", async () => {
  const home = club();
  const away = laptop(home.backUp());
  await home.post("/api/club/fine", { name: "Fehlen", cents: 500, trigger: "absence" });
  await home.post("/api/club/rename", { name: "Carl", to: "Karl" });
  await home.post("/api/club/remove", { name: "Karl" });
  away.play(["Anna", "Karl"]);
  exchange(home, away, "once");
  home.play(["Anna", "Bernd"]);
  expect(debtsOn(home)).toEqual({ Anna: 300 });
});
