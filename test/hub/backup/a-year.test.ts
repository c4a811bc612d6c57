import { expect, onTestFinished, test, vi } from "vitest";
import { playGames } from "../../bench/club-evening.ts";
import { get, post, viewOf } from "../../support/hub.ts";
import { jpegOf } from "../../support/picture.ts";
import { clubHub, enter, open } from "../books/books.ts";
import { deputyOf } from "./deputy.ts";

const send = ({ url, secret }, path: string, body?: BodyInit) =>
  fetch(url + path, { method: "POST", headers: { "Knobel-Host": secret, Connection: "close" }, body });

/** As the page does it. The host takes whatever the file says, and two newcomers of one name for one person. */
async function handOver(from, to): Promise<void> {
  const zip = await (await send(from, "/api/backup")).arrayBuffer();
  const { file } = await (await send(to, "/api/backup/file", zip)).json();
  const { questions } = await post(to, "/api/merge", { file, preview: true });
  const answers = Object.fromEntries(questions.map(({ id, usual }) => [id, usual === "once" ? usual : "file"]));
  const { books } = to;
  expect(await post(to, "/api/merge", { file, answers })).toMatchObject({ done: true });
  await expect.poll(() => to.books === books).toBe(false);
}

test("two hubs that were handed to and fro for a year, with one evening by hand, give the same yearbook", async () => {
  onTestFinished(() => vi.useRealTimers());
  const on = (month: number, day: number) => vi.setSystemTime(new Date(2026, month - 1, day, 20));
  on(1, 2);
  const home = await clubHub();
  await post(home, "/api/identity", { name: "Schockclub Eiche" });
  for (const name of ["Anna", "Bert", "Cleo", "Dora"]) await post(home, "/api/club/member/add", { name });
  await post(home, "/api/club/dues", { from: "2026-01", every: "month", cents: 500 });
  await post(home, "/api/club/fine", { name: "Gefehlt", trigger: "absence", cents: 200 });
  const away = await deputyOf(home);
  const meanwhile = {
    2: () => post(home, "/api/club/rename", { name: "Bert", to: "Berti" }),
    4: () => Promise.all([home, away].map((hub, at) => post(hub, "/api/club/prices", { game: 150 + 50 * at }))),
    6: () => post(away, "/api/club/member", { name: "Emil", title: "Präsident", guest: false }),
    async 8() {
      const { id } = (await get(home, "/api/cash/report")).entries.find(({ box }) => box === 401);
      await post(home, "/api/cash/strike", { target: id, text: "vertippt" });
    },
    9: () => post(home, "/api/club/merge", { name: "Emill", into: "Emil" }),
    10: () => post(away, "/api/club/remove", { name: "Dora" }),
  };

  for (let month = 1; month <= 12; month++) {
    on(month, 9);
    const hub = month % 2 === 0 ? away : home;
    const names = hub.roster.members.slice(0, 3).map(({ name }) => name);
    let evening: string;
    if (month === 7) {
      const players = names.map((name, lost) => ({ name, lost, rounds: 1 }));
      ({ evening } = await post(hub, "/api/by-hand", { day: "2026-07-09", players }));
    } else {
      const { table } = await open(hub, ...names, month === 5 ? "Emill" : "Emil");
      playGames(table, 1, "0".repeat(16));
      evening = (await post(hub, "/api/evening/close")).id;
    }
    await post(hub, `/api/evenings/${evening}/note`, { text: `Notiz ${month}.` });
    await post(hub, "/api/photo", { evening, jpeg: jpegOf({ width: month }) });
    await enter(home, { kind: "payment", name: "Anna", cents: 400 + month });
    await enter(away, { kind: "expense", cents: month });
    await meanwhile[month]?.();
    // Most months nobody thinks of the file, so both laptops give out the same numbers.
    on(month, 20);
    if (month % 3 === 0) await handOver(away, home);
    if (month % 4 === 0) await handOver(home, away);
  }

  const [ours, theirs] = await Promise.all(
    [home, away].map(async (hub) => (await send(hub, "/api/yearbook/with-accounts", '{"season":2026}')).text()),
  );
  expect(theirs).toBe(ours);
  for (let month = 1; month <= 12; month++) expect(ours).toContain(`Notiz ${month}.`);
  expect([ours.match(/data:image\/jpeg/g).length >= 12, /von Hand/.test(ours)]).toEqual([true, true]);
  expect(await viewOf(away, "cash")).toEqual(await viewOf(home, "cash"));
  const { entries, money } = await get(away, "/api/cash/report");
  expect(entries.filter(({ kind, name }) => kind === "dues" && name === "Anna")).toHaveLength(12);
  expect(money.end.box).toBe(12 * 400 - 401);
});
