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
