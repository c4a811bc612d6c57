import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { DAY_MS } from "../../../../hub/api/calendar.ts";
import { madeAt } from "../../../../hub/backup/archive.ts";
import { Clock } from "../../../../hub/features/calendar/clock.ts";
import { createLog } from "../../../../hub/runtime/log.ts";
import { openPage } from "../../../support/browser.ts";
import { contentOf, copyOf, fixture, scratch } from "../../../support/folders.ts";
import { get, post, restart, tabOf, testHub, viewOf } from "../../../support/hub.ts";
import { knobel } from "../../../support/knobel.ts";

const FRIDAY = "2027-03-05T19:00:00.000Z";

afterEach(() => void vi.useRealTimers());
const setMachine = (date) => vi.useFakeTimers({ toFake: ["Date"], now: new Date(date) });
const tell = (hub, date) => post(hub, "/api/clock", { now: Date.parse(date) });

async function hubAt(date) {
  setMachine(date);
  const hub = await testHub();
  for (const name of ["Anna", "Bernd"]) await post(hub, "/api/lobby/add", { name, device: { kind: "phone" } });
  return hub;
}

test.each([
  ["was never set", "1970-01-01T00:03:00.000Z", FRIDAY, FRIDAY],
  ["says 2099", "2099-06-01T00:00:00.000Z", FRIDAY, FRIDAY],
  ["has stood still for a week", "2027-02-26T23:00:00.000Z", FRIDAY, FRIDAY],
  ["is right, beside a television that is a month behind", FRIDAY, "2027-02-01T00:00:00.000Z", FRIDAY],
  ["is right, beside a television that was never set", FRIDAY, "2015-01-01T00:00:00.000Z", FRIDAY],
  ["is right, beside a browser that is a day ahead", FRIDAY, "2027-03-06T19:00:00.000Z", FRIDAY],
  ["is right, beside a browser in 2099", FRIDAY, "2099-01-01T00:00:00.000Z", FRIDAY],
])("evenings bear the right date where the hub's clock %s", async (_, machine, browser, right) => {
  const hub = await hubAt(machine);
  await post(hub, "/api/evening/open");
  await tell(hub, browser);
  await post(hub, "/api/evening/close");
  await post(hub, "/api/evening/open");
  const again = await restart(hub);
  expect([(await tabOf(again, "0001")).opened, (await tabOf(again, "0002")).opened]).toEqual([right, right]);
  expect((await get(again, "/api/chronicle?evening=0001")).evenings[0]).toMatchObject({ opened: right, season: 2027 });
  expect((await get(again, "/api/chronicle/newspaper/0001")).evening.opened).toBe(right);
});

test("an evening resumed in 1970 gets today's date, and a clock that is set later is believed again", async () => {
  let hub = await hubAt(0);
  await post(hub, "/api/evening/open");
  hub = await restart(hub);
  expect((await post(hub, "/api/clock", { now: Date.parse(FRIDAY) }, {})).status).toBe(401);
  await tell(hub, FRIDAY);
  await post(hub, "/api/evening/close");
  setMachine("2027-03-12T19:00:00.000Z");
  await post(hub, "/api/evening/open");
  expect(await Promise.all(["0001", "0002"].map(async (id) => (await tabOf(hub, id)).opened))).toEqual([
    FRIDAY,
    "2027-03-12T19:00:00.000Z",
  ]);
});

test("an evening in 2099 founds no season", async () => {
  const hub = await hubAt(FRIDAY);
  for (const date of [FRIDAY, "2099-06-01", 0]) {
    setMachine(date);
    await post(hub, "/api/evening/open");
    await get(hub, `/api/chronicle?evening=${(await post(hub, "/api/evening/close")).id}`);
  }
  const { evenings } = await get(hub, "/api/chronicle");
  expect(evenings.map(({ opened, season }) => [opened, season])).toEqual([
    [FRIDAY, 2027],
    [null, 2027],
    [null, 2027],
  ]);
});

test("the host corrects a closed evening's date, and its journal stays as it is", async () => {
  const hub = await testHub({ data: copyOf("data-1") });
  const page = await openPage(`${hub.url}/tab?evening=0001#host=${hub.secret}`, { screen: "phone" });
  await page.getByRole("button", { name: "Correct the date" }).click();
  await page.getByLabel("The evening was on").fill("2024-02-29");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("heading", { name: "29 February 2024" }).waitFor();
  await page.goto(page.url().replace("/tab", "/newspaper"));
  await page.getByText("29 February 2024").waitFor();
  expect((await get(hub, "/api/chronicle?evening=0001")).evenings[0].season).toBe(2024);
  expect(contentOf(join(hub.data, "evenings"))).toEqual(contentOf(fixture("data-1/evenings")));

  for (const day of ["2025-02-29", "2099-01-01", "2058-01-01", "1970-01-01", "5.3.2027", ""])
    expect((await post(hub, "/api/evenings/0001/date", { day })).error.code, day).toBe("noDay");
  expect((await post(hub, "/api/evenings/0099/date", { day: "2025-01-01" })).status).toBe(404);
  expect((await post(hub, "/api/evenings/0001/date", { day: "2025-01-01" }, {})).status).toBe(401);
});

test("the host's page tells the time by itself, and until then the tab is undated", async () => {
  const hub = await hubAt(0);
  await post(hub, "/api/evening/open");
  vi.useRealTimers();
  const guest = await openPage(`${hub.url}/tab`);
  await guest.getByRole("heading", { name: "undated" }).waitFor();
  const resumed = await restart(hub);
  vi.useFakeTimers({ toFake: ["Date"], now: 0, shouldAdvanceTime: true });
  await openPage(`${hub.url}/host#host=${hub.secret}`, { prepare: (page) => page.clock.setFixedTime(FRIDAY) });
  await guest.getByRole("heading", { name: "5 March 2027" }).waitFor();
  expect((await tabOf(resumed)).opened).toContain("2027-03-05");
});

test("a damaged list of dates of an earlier release is named, and kept", async () => {
  const data = copyOf("data-1");
  writeFileSync(join(data, "dates.json"), '{"version": 1, "dat');
  const hub = await testHub({ data, log: createLog("silent") });
  expect((await viewOf(hub, "tab?evening=0001")).en).toContain("dates.json is not JSON");
  expect((await post(hub, "/api/evenings/0001/date", { day: "2025-01-01" })).error.code).toBe("damaged");
  expect(contentOf(data)["dates.json"]).toBe('{"version": 1, "dat');
});

test("a hub that was told the time dates entries and backups by it, and one that was not guesses no day", async () => {
  const hub = await hubAt(0);
  const enter = () => post(hub, "/api/cash/enter", { kind: "income", cents: 1 });
  expect((await enter()).error.code).toBe("noClock");
  await tell(hub, FRIDAY);
  await enter();
  const backup = await fetch(`${hub.url}/api/backup`, { method: "POST", headers: { "Knobel-Host": hub.secret } });
  expect(backup.headers.get("Content-Disposition")).toContain("backup-2027-03-05.zip");
  expect([(await viewOf(hub, "cash")).entries[0].day, (await get(hub, "/api/backup")).made]).toEqual([
    "2027-03-05",
    FRIDAY,
  ]);
  const file = join(scratch(), "club.zip");
  await knobel("backup", "--data", hub.data, file);
  expect(madeAt(readFileSync(file))).toBe(FRIDAY);
});

test("a second device that agrees with the machine outvotes one that is weeks ahead", () => {
  setMachine(FRIDAY);
  const clock = new Clock();
  const hear = (days, isOnThisMachine = false) => {
    clock.hear(Date.now() + days * DAY_MS, { sure: false, isOnThisMachine });
    return (clock.now() - Date.now()) / DAY_MS;
  };
  expect([hear(20), hear(0, true), hear(0), hear(20)]).toEqual([20, 20, 0, 0]);
});

test("where two clocks are a day apart the host is asked, and the evening follows the answer", async () => {
  const hub = await hubAt(FRIDAY);
  await post(hub, "/api/evening/open");
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(FRIDAY), shouldAdvanceTime: true });
  const prepare = (page) => page.clock.setFixedTime("2027-03-06T11:00:00Z");
  const page = await openPage(`${hub.url}/tab#host=${hub.secret}`, { screen: "phone", prepare });
  await page.getByRole("heading", { name: "5 March 2027" }).waitFor();
  await page.getByRole("button", { name: "6 Mar 2027" }).click();
  await page.getByRole("heading", { name: "6 March 2027" }).waitFor();
});

test("an evening that was left open is asked about, until it goes on or is closed under its own date", async () => {
  let hub = await hubAt(FRIDAY);
  await post(hub, "/api/evening/open");
  const leftOpen = async () => (await viewOf(hub, "calendar")).leftOpen;
  expect(await leftOpen()).toBeNull();
  hub = await restart(hub);
  await tell(hub, "2027-03-26T19:00:00Z");
  expect(await leftOpen()).toEqual({ evening: "0001", opened: FRIDAY });
  await post(hub, "/api/evening/go-on");
  expect(await leftOpen()).toBeNull();
  const later = "2027-04-30T19:00:00Z";
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(later), shouldAdvanceTime: true });
  const display = await openPage(`${hub.url}/#host=${hub.secret}`, {
    prepare: (page) => page.clock.setFixedTime(later),
  });
  await display.getByText("The evening of 5 March 2027 is still open.").waitFor();
  await display.getByRole("button", { name: "Close it under its own date" }).click();
  await expect.poll(() => tabOf(hub)).toMatchObject({ closed: true, opened: FRIDAY });
});
