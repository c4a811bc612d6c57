import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { axeFaults, openPage, SCREENS } from "../../support/browser.ts";
import { post, restart } from "../../support/hub.ts";
import { pilesOf, scriptedTable, seatOf, signsOf, textOf, trayOf } from "./display-table.ts";

test("a collected 3-2-1 does not look like a Straße", async () => {
  const { round, cover, move, display } = await scriptedTable(["Anna", "Ben", "Cem"]);
  const page = await display();
  round({ Anna: 421, Ben: 542, Cem: 652 });
  for (const [player, faces] of Object.entries({ Anna: 351, Ben: 321, Cem: 664 })) cover(player, faces);
  move("Anna", "lift");
  cover("Anna", 2, "h-h");
  for (const player of ["Anna", "Ben"]) for (const what of ["lift", "stand"]) move(player, what);

  await expect.poll(trayOf(page, "Ben")).toEqual(["Die 3", "Die 2", "Die 1", "Straße 321"]);
  expect(await trayOf(page, "Anna")()).toEqual(["Die 3, held", "Die 2", "Die 1, held", "321 collected"]);
  expect(await textOf(page, ".now")()).toMatch(/Cem’s turn.*Throw 1 of 2 1 to go/);
  expect(await textOf(page, ".plaque")()).toBe("To beatAnna: 321 collected\n2 Deckel at stakeBen: Straße 321");
});

test("a die that was held, let go and thrown dark is not visible, and a dark Honecker waits for its lift", async () => {
  const { round, cover, move, display } = await scriptedTable(["Anna", "Ben"]);
  const page = await display();
  round({ Anna: 421, Ben: 542 });
  cover("Anna", 153);
  cover("Ben", 664);
  move("Anna", "lift");
  cover("Anna", 4, "hh-");
  move("Anna", "lift");
  await expect.poll(trayOf(page, "Anna")).toEqual(["Die 1, held", "Die 5, held", "Die 4", "541"]);

  cover("Anna", 22, "h--");
  await expect.poll(trayOf(page, "Anna")).toEqual(["Die 1, held", "2 dice under the cup", "dark"]);
  move("Ben", "lift");
  move("Ben", "stand");
  await expect.poll(textOf(page, ".now")).toContain("What has Anna got?");
  expect(await page.locator(".kapp, .sign").count()).toBe(0);

  move("Anna", "lift");
  await expect.poll(signsOf(page)).toContain("The Kapp goes to Anna.");
  expect(await trayOf(page, "Anna")()).toEqual(["Die 1, held", "Die 2", "Die 2", "Honecker"]);
  await seatOf(page, "Anna").getByRole("img", { name: "wears the Kapp" }).waitFor();
});

test("a verdict stays up while the next round is shown as it is played", async () => {
  const { round, cover, move, display } = await scriptedTable(["Anna", "Ben", "Cem"]);
  const page = await display();
  round({ Anna: 611, Ben: 542, Cem: 652 });
  round({ Ben: 653, Cem: 653, Anna: 444 });
  for (const player of ["Anna", "Ben", "Cem"]) cover(player, 531);
  move("Cem", "lift");

  await expect.poll(trayOf(page, "Cem")).toEqual(["Die 5", "Die 3", "Die 1", "531"]);
  expect(await trayOf(page, "Ben")()).toEqual(["3 dice under the cup", "loaded"]);
  expect(await textOf(page, ".verdict")()).toMatch(/Mit is Schitt: Cem threw.*Cem takes 3 Deckel from the stock/);
  expect(await pilesOf(page)()).toEqual({ "": 4, Anna: 0, Ben: 6, Cem: 3 });
});

test("dice held at the end of a half are not out in the final, which the others watch", async () => {
  const { round, cover, move, display } = await scriptedTable(["Anna", "Ben", "Cem"]);
  const page = await display();
  for (const [player, faces] of Object.entries({ Anna: 111, Ben: 542, Cem: 652 })) cover(player, faces);
  move("Anna", "lift");
  await expect.poll(signsOf(page)).toContain("Schock-Out!");
  for (const player of ["Ben", "Cem"]) move(player, "lift");
  await expect.poll(signsOf(page)).toMatch(/Schock-Out!.*Ben loses the half.*Ben takes all 13 Deckel/s);
  round({ Anna: 653, Ben: 654, Cem: 421 });
  for (const [player, faces] of Object.entries({ Cem: 145, Anna: 111, Ben: 665 })) cover(player, faces);
  move("Cem", "lift");
  cover("Cem", 32, "h--");
  for (const player of ["Cem", "Anna", "Ben"]) for (const what of ["lift", "stand"]) move(player, what);
  cover("Cem", 543);

  await expect.poll(trayOf(page, "Cem")).toEqual(["3 dice under the cup", "covered"]);
  await expect.poll(textOf(page, "h1")).toBe("Game 1 Final");
  await expect.poll(pilesOf(page)).toEqual({ "": 13, Anna: 0, Ben: 0, Cem: 0 });
  expect(await page.locator(".die").count()).toBe(0);
  expect(await seatOf(page, "Anna").textContent()).toContain("watching");
  expect(await page.getByRole("img", { name: "1 coaster" }).count()).toBe(2);
});

test("a page that loses the hub says so, and recovers by itself", async () => {
  const evening = await scriptedTable(["Anna", "Ben"]);
  const page = await evening.display();
  await evening.hub.stop();
  await expect.poll(textOf(page, ".notices")).toContain("No connection to the laptop");
  expect(await page.locator(".seat").count()).toBe(2);

  evening.hub = await restart(evening.hub);
  evening.round({ Anna: 411, Ben: 542 });
  await expect.poll(pilesOf(page)).toEqual({ "": 9, Anna: 0, Ben: 4 });
  await expect.poll(textOf(page, ".notices")).toBe("");
});

test("a link that goes silent without closing counts as lost too", async () => {
  const { display } = await scriptedTable(["Anna", "Ben"]);
  let silent = false;
  const page = await display({
    async prepare(page) {
      await page.clock.install();
      await page.routeWebSocket(/live/, (socket) => {
        socket.connectToServer().onMessage((message) => silent || socket.send(message));
      });
    },
  });
  silent = true;
  await expect.poll(() => page.clock.fastForward(7000).then(textOf(page, ".notices"))).toContain("No connection");
  silent = false;
  await expect.poll(() => page.clock.fastForward(1000).then(textOf(page, ".notices"))).toBe("");
});

test("the ceremonies, an absence, a latecomer and an undone throw are there for all to see", async () => {
  const players = ["Anna", { name: "Ben", title: "Kassenwart" }, "Cem"];
  const { hub, table, round, cover, move, display } = await scriptedTable(players);
  const page = await display({ locale: "de-DE" });
  const host = (what, body) => post(hub, `/api/tables/1/${what}`, body);
  for (const _half of [1, 2]) round({ Anna: 111, Ben: 421, Cem: 652 });
  await expect.poll(signsOf(page)).toMatch(/Kassenwart verliert das Spiel.*Kassenwart ist Witwe Scholz/);

  round({ Anna: 653, Ben: 665, Cem: 421 });
  for (const player of ["Anna", "Ben", "Cem"]) cover(player, 642);
  await host("join", { name: "Dora", device: { kind: "phone" } });
  await host("seat", { player: "Cem", away: true });
  await host("seat", { player: "Anna", device: { kind: "cup", cup: hub.registry.pair({ name: "Humpen" }).id } });
  await host("wig", { ceremony: "silence" });
  await host("fine", { player: "Anna", offence: "talking" });
  await expect.poll(signsOf(page)).toContain("StrafeAnna: gequasselt");
  await host("fine", { player: "Cem", offence: "talking" });
  await expect.poll(signsOf(page)).toContain("Keine Strafe: Lex PressesprecherCem: gequasselt");
  expect(await textOf(page, '[data-player="Anna"] .device')()).toBe("Humpenoffline");
  expect(await textOf(page, ".banner")()).toContain("Schweigerunde");
  expect(await textOf(page, ".latecomers")()).toBe("Ab dem nächsten Spiel: Dora");
  expect(await textOf(page, '[data-player="Cem"] .away')()).toBe("weg");
  expect(await seatOf(page, "Ben").getByRole("img", { name: "trägt die Perücke" }).count()).toBe(1);
  expect(await page.locator("body").textContent()).not.toContain("Ben");
  expect(await axeFaults(page)).toEqual([]);

  await host("seat", { player: "Cem", away: false });
  move("Cem", "lift");
  await host("undo", { target: table().view.undo.target });
  await expect.poll(signsOf(page)).toContain("Wurf ungültigCem");
  expect(await page.getByRole("img", { name: /^Würfel [642], ungültig/ }).count()).toBe(3);
});

test("twelve hostile names stay text and inside their places on every screen", async () => {
  const names = [
    "<img src=x onerror=alert(1)>",
    "=SUM(A1)",
    "🎲🍺 Jürgen",
    "W".repeat(32),
    "</h2><script>x()</script>",
  ];
  names.push("__proto__", "مرحبا", "Marie-Luise von und zu Hohenfels", '"quoted" \\', "Ö", "1", "constructor");
  const { cover, move, display } = await scriptedTable(names);
  const faces = [652, 642, 632, 421, 611, 653, 643, 542, 532, 665, 664, 663];
  for (const [seat, name] of names.entries()) cover(name, faces[seat]);
  for (const name of names) move(name, "lift");
  const page = await display();
  expect(await page.locator(".seat h2").allTextContents()).toEqual(names);
  expect(await page.locator(".seat img, body script").count()).toBe(0);
  expect(await textOf(page, ".verdict")()).toContain(`by ${names[4]}: ${names[3]} takes 6 Deckel`);

  const spilling = () => {
    const outside = ({ left, right }) => left < 0 || right > innerWidth;
    const boxes = [...document.querySelectorAll(".fit, .seat")];
    const tooBig = (box) => box.matches(".fit") && box.firstChild.offsetHeight > box.clientHeight + 1;
    return boxes.filter((box) => outside(box.getBoundingClientRect()) || tooBig(box)).map((box) => box.textContent);
  };
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(spilling)).toEqual([]);
    expect(await axeFaults(page)).toEqual([]);
  }
});

test("a tournament's table shows Striche, and the bare address leads to the tournament", async () => {
  const { hub } = await scriptedTable(["Anna", "Ben"], PRESETS.jule);
  const { people } = hub.lobby.view;
  hub.evenings.close();
  const evening = hub.evenings.open(PRESETS.jule, "tournament");
  const table = evening.openTable({ id: "1.2", place: 2, people, format: { kind: "strikes", halves: 6 } });
  for (const _half of [1, 2]) table.act({ type: "concede", player: "Ben" });

  const page = await openPage(`${hub.url}/?place=2`);
  await expect.poll(textOf(page, "h1")).toBe("Table 2 Strich 3 of 6");
  expect(await seatOf(page, "Ben").getByRole("img", { name: "2 Striche" }).count()).toBe(1);
  await page.route("**/tournament", (route) => route.fulfill({ body: "" }));
  await page.goto(new URL("/", page.url()).href, { waitUntil: "commit" });
  await page.waitForURL("**/tournament");
});

test("the display's script stays under 100 kB compressed", () => {
  expect(gzipSync(readFileSync("dist/web/display.js")).length).toBeLessThan(100_000);
});
