import { expect, test } from "vitest";
import { axeFaults } from "../../../support/browser.ts";
import { post, testHub } from "../../../support/hub.ts";
import { KEYPAD, PHONE } from "../../../support/table.ts";
import { evening, open, phoneOf, sees, tournament } from "./thumb.ts";

test("two witnesses fine one slip once, every phone shows it, and the host can waive and restore it", async () => {
  const { hub, table, opening } = await evening({ Anna: PHONE, Bernd: PHONE, Cleo: PHONE }, { widow: "firstRound" });
  opening({ Anna: "532", Bernd: "643", Cleo: "642" });
  table.act({ type: "wig", ceremony: "silence" });
  const [anna, bernd] = [await phoneOf(hub, "Anna"), await phoneOf(hub, "Bernd")];
  await anna.button("Report an offence").click();
  await anna.button("Forgot a title").click();
  await anna.button("Close").click();
  for (const witness of [anna, bernd]) {
    await witness.button("Report an offence").click();
    await witness.button("Cleo").click();
    await witness.getByRole("dialog").waitFor({ state: "detached" });
    await bernd.locator(".notice", { hasText: "Cleo: Talked. Fine." }).waitFor();
  }
  expect(table.view.fines).toMatchObject([{ player: "Cleo", offence: "talking", reporter: "Anna" }]);
  await bernd.button("More").click();
  await bernd.locator(".fines li", { hasText: /\d\d:\d\d.* · reported by Anna/ }).waitFor();
  expect(await axeFaults(bernd)).toEqual([]);

  const host = await open(hub, "/host", { host: true });
  await sees(host, /\d\d:\d\d.* · reported by Anna/)();
  await host.button("Waive").click();
  await host.button("Restore").click();
  await host.button("Waive").waitFor();
  expect(table.view.fines[0].ruling).toBe("upheld");
});

test("a phone asks about no virtual cup, and gives it back with a wrong name", async () => {
  const { hub, person } = await evening({ Anna: "virtual", Bernd: "virtual" });
  const { device } = person("Anna");
  const page = await phoneOf(hub, "Anna");
  await page.button("More").click();
  await page.button("That's not me").click();
  await page.button("Yes").click();
  await page.button("Bernd").click();
  await sees(page, "Throw once!")();
  expect([person("Anna"), person("Bernd")]).toMatchObject([{ device, phone: null }, { device: PHONE }]);

  await post(hub, "/api/tables/1/seat", { player: "Bernd", device: { kind: "virtual" } });
  await sees(page, "You throw on the table's screen")();
  expect(await page.locator("main").innerText()).not.toMatch(/cup/i);
  await page.button("Throw with this phone").click();
  await expect.poll(() => person("Bernd").device).toEqual(PHONE);
});

test("in the lobby, someone with a leather cup may keep it beside the phone", async () => {
  const hub = await testHub();
  await post(hub, "/api/lobby/add", { name: "Anna", device: KEYPAD });
  const page = await phoneOf(hub, "Anna");
  await page.button("Stay with: Leather cup").click();
  await sees(page, "You are in.")();
  expect(hub.lobby.view.people[0].device).toEqual(KEYPAD);
});

test("a phone asks the host for a name that another phone has, and for a virtual cup that is in play", async () => {
  const { hub, person, cover } = await evening({ Anna: "virtual", Max: PHONE });
  const [old, host] = [await phoneOf(hub, "Max"), await open(hub, "/tab", { host: true })];
  await sees(old, "Throw once!")();
  cover("Anna", "654");
  const guest = await phoneOf(hub, "Anna");
  await sees(guest, "The host has been asked")();
  await sees(host, "A phone wants to play as Anna.")();
  expect(await axeFaults(host)).toEqual([]);
  await host.button("Turn away").click();
  expect(person("Anna").phone).toBeNull();

  await guest.button("Max").click();
  await sees(host, "A phone wants to play as Max.")();
  await host.button("Let in").click();
  await sees(guest, "Throw once!")();
  await old.button("Anna").waitFor();
});

test("in a tournament a phone names the stage, the Striche, the final and at last the place", async () => {
  const { hub, lose } = await tournament(["Anna", "Bernd", "Cleo"], { stages: 2 });
  const [anna, cleo] = [await phoneOf(hub, "Anna"), await phoneOf(hub, "Cleo")];
  const says = (page, pattern) => expect.poll(() => page.locator(".drawn").innerText()).toMatch(pattern);
  await says(anna, /Stage 1 of 2\s+Table 1, seat \d\s+0 Striche/);
  expect(await anna.locator(".overview").count()).toBe(0);
  for (const player of ["Anna", "Cleo", "Cleo"]) lose(player);
  await says(anna, /Your table has finished\s+1 Strich · place 2 so far/);
  expect(await axeFaults(anna)).toEqual([]);
  await post(hub, "/api/tournament/draw");
  for (const player of ["Bernd", "Cleo", "Cleo"]) lose(player);
  await says(anna, /Final for places 1–2\s+Your final table is about to be drawn/);
  await post(hub, "/api/tournament/draw");
  await says(cleo, /Place 3 of 3\s+4 Striche/);
  lose("Anna");
  await says(anna, /Place 2 of 3/);
  await post(hub, "/api/evening/close");
  await anna.reload();
  await says(anna, /Place 2 of 3\s+1 Strich/);
});
