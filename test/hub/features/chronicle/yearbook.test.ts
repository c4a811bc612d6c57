import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LIMITS } from "../../../../hub/api/limits.ts";
import { CREDENTIAL_HEADERS } from "../../../../hub/api/route.ts";
import { get, post, restart } from "../../../support/hub.ts";
import { DOT, jpegOf } from "../../../support/picture.ts";
import { clubHub, lostBy, open } from "../../books/books.ts";

async function yearbook(hub, { accounts = false, season = 2025, host = hub.secret } = {}) {
  const response = await fetch(`${hub.url}/api/yearbook${accounts ? "/with-accounts" : ""}`, {
    method: "POST",
    headers: host ? { [CREDENTIAL_HEADERS.host]: host } : {},
    body: JSON.stringify({ season, language: "en" }),
  });
  const html = await response.text();
  return {
    status: response.status,
    html,
    text: html.replace(/<style>.*<\/style>|<[^>]*>/gs, " ").replace(/\s+/g, " "),
  };
}

const byHand = async (hub, day, ...names) =>
  (await post(hub, "/api/by-hand", { day, players: names.map((name, at) => ({ name, lost: 2 - at })) })).evening;

async function played(hub, day, ...names) {
  const id = await lostBy(hub, ...names);
  await post(hub, `/api/evenings/${id}/date`, { day });
  return id;
}

test("a yearbook has its season's evenings of every kind, and nothing to run, to fetch or to keep secret", async () => {
  const hub = await clubHub();
  await post(hub, "/api/identity", { name: "</title><script>Club" });
  await post(hub, "/api/identity/picture", { png: DOT });
  const first = await played(hub, "2025-03-07", "Anna", "Bert");
  await post(hub, `/api/evenings/${first}/note`, { text: "Bert's <b>birthday</b>" });
  await post(hub, "/api/photo", { evening: first, jpeg: jpegOf() });
  await byHand(hub, "2025-04-04", "Bert", "Anna");
  await played(hub, "2024-03-01", "Otto", "Anna");
  await post(hub, "/api/cash/strike", { target: await played(hub, "2025-05-02", "Trude", "Anna") });
  await post(hub, "/api/imports", { file: "a.csv", content: btoa("Datum;Anna;Cleo\n03.01.2025;0;3") });
  await open(hub, "Uli", "Anna");
  await post(hub, `/api/evenings/${hub.evenings.current.header.id}/date`, { day: "2025-06-06" });

  const { html, text } = await yearbook(hub, { host: null });
  expect(text).toContain("3 evenings · 7 games · 3 at the table");
  expect(text).toMatch(/– 3 Jan 2025 Cleo 2 3 1 7 Mar 2025 Anna 2 1 2 4 Apr 2025 Bert 2 3/);
  expect(text).toMatch(/Issue 1 .*Anna loses the evening.*Bert's &lt;b.*Issue 2 .*Bert loses the evening/);
  expect(text).not.toMatch(/Otto|Trude|Uli|€/);
  expect(html).toContain(`data:image/jpeg;base64,${jpegOf()}`);
  expect(html).not.toMatch(/<script|\bon\w+="|(src|href)="(?!data:|#)|url\((?!"?data:)|https?:/);
  for (const secret of [hub.secret, hub.data, hub.evenings.current.header.seed]) expect(html).not.toContain(secret);
});

test("only the host gets the accounts, and an empty season is refused", async () => {
  const hub = await clubHub();
  await played(hub, "2025-03-07", "Anna", "Bert");
  expect((await yearbook(hub, { accounts: true })).text).toMatch(/Who owes what .* Anna €0.00 €1.00 €0.00 €1.00/);
  expect((await yearbook(hub, { accounts: true, host: null })).status).toBe(401);
  expect(await yearbook(hub, { season: 2019 })).toMatchObject({
    status: 404,
    html: expect.stringContaining("No evening"),
  });
});

test("the same season gives the same file, however its evenings are numbered and whenever it is made", async () => {
  const evenings = [
    (hub) => byHand(hub, "2025-04-04", "Bert", "Anna", "Cleo"),
    (hub) => byHand(hub, "2025-03-07", "Cleo", "Anna"),
    (hub) => byHand(hub, "2025-05-02", "Anna", "Bert"),
  ];
  const [one, other] = [await clubHub(), await clubHub()];
  for (const hub of [one, other])
    for (const name of ["Anna", "Bert", "Cleo"]) await post(hub, "/api/club/member/add", { name });
  for (const enter of evenings) await enter(one);
  await byHand(other, "2026-01-09", "Anna", "Bert");
  for (const enter of evenings.toReversed()) await enter(other);
  const { html } = await yearbook(one, { accounts: true });
  expect(html).toContain("Issue 3");
  expect((await yearbook(await restart(other), { accounts: true })).html).toBe(html);
});

test("a season with more photos than fit stays under 10 MB, and says how many are missing", async () => {
  const hub = await clubHub();
  for (let day = 0; day < 80; day++) {
    const evening = await byHand(hub, new Date(Date.UTC(2025, 0, 1 + day)).toISOString().slice(0, 10), "Anna", "Bert");
    await post(hub, "/api/photo", { evening, jpeg: jpegOf({ width: 1 + day }) });
    const { photo } = await get(hub, `/api/chronicle/newspaper/${evening}`);
    writeFileSync(join(hub.data, "media", photo), Buffer.alloc(LIMITS.photoBytes, day));
  }
  const { html, text } = await yearbook(hub);
  const kept = html.match(/<img src="data:image\/jpeg/g).length;
  expect(Buffer.byteLength(html)).toBeLessThan(10_000_000);
  expect(kept).toBeGreaterThan(60);
  expect(text).toContain(`There was no room for ${80 - kept} photos.`);
});

test("someone who came and went without playing is not in the evening", async () => {
  const hub = await clubHub();
  const { table } = await open(hub, "Anna", "Bert", "Cleo");
  table.act({ type: "leave", player: "Cleo" });
  for (let half = 0; half < 2; half++) table.act({ type: "concede", player: "Anna" });
  const { id } = await post(hub, "/api/evening/close");
  for (const path of [`/api/chronicle?evening=${id}`, `/api/chronicle/newspaper/${id}`])
    expect((await get(hub, path)).players.map(({ name }) => name)).toEqual(["Anna", "Bert"]);
});

test("the league table of an evening ends with that evening", async () => {
  const hub = await clubHub();
  const first = await byHand(hub, "2025-03-07", "Anna", "Bert");
  await byHand(hub, "2025-04-04", "Cleo", "Anna");
  expect(await get(hub, `/api/chronicle/league?evening=${first}`)).toMatchObject({
    season: 2025,
    until: "2025-03-07",
    rows: [{ name: "Bert" }, { name: "Anna", gamesLost: 2 }],
  });
});
