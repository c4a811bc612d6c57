import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { wavOf } from "../../../hub/features/sound/wav.ts";
import { referee } from "../../../shared/index.ts";
import { axeFaults } from "../../support/browser.ts";
import { get, listenTo, post, restart, testHub, viewOf } from "../../support/hub.ts";
import { DOT } from "../../support/picture.ts";
import { PHONE } from "../../support/table.ts";
import { evening, open, sees } from "./thumb/thumb.ts";

const THREE = { Anna: PHONE, Bernd: PHONE, Cleo: PHONE };
const textOf = (page, selector) => () =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.textContent).join("\n"));

test("a lost half, the final, the lost game and the tally each have their moment, and give way to the next die", async () => {
  const { hub, opening, cover, move } = await evening(THREE);
  const page = await open(hub, "/", { screen: "tv" });
  const [act, heading] = [textOf(page, ".act"), textOf(page, "h1")];
  await expect.poll(heading).toBe("Game 1 Half 1");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  /** Lets the page's time pass until it shows that. */
  const soon = (read) => expect.poll(() => page.clock.runFor(400).then(read));

  opening({ Anna: "111", Bernd: "532", Cleo: "643" });
  await expect.poll(act).toMatch(/Bernd loses the half.*Bernd is lowest with 532.*takes all 13 Deckel/);
  expect(await heading()).toBe("Game 1 Half 1");
  for (const player of ["Anna", "Bernd", "Cleo"]) cover(player, { Anna: "111", Bernd: "643", Cleo: "532" }[player]);
  move("Bernd", "lift");
  await expect.poll(act).toBe("");
  for (const player of ["Anna", "Cleo"]) move(player, "lift");
  await expect.poll(act).toContain("Cleo loses the half");
  await soon(act).toMatch(/The final!Bernd against Cleo.*Who loses now loses the game/);

  opening({ Bernd: "111", Cleo: "532" });
  await soon(act).toMatch(/Cleo loses the game.*Cleo has lost the final.*Cleo is Witwe Scholz/);
  expect([await heading(), await page.locator(".coasters i").count()]).toEqual(["Game 1 Final", 2]);
  await soon(act).toMatch(/After the first game.*Cleo pays €1.00.*Cleo is Witwe Scholz/);
  await page.clock.resume();
  await page.reload();
  await page.getByRole("img", { name: "1 game lost" }).waitFor();
  expect(await axeFaults(page)).toEqual([]);
  cover("Anna", "642");
  await expect.poll(act).toBe("");
});

test("a leather table takes one tap a half, and Kapp, Durchmarsch, Witwe, tab, chronicle and record follow", async () => {
  const hub = await testHub();
  for (const name of ["Anna", "Bernd"]) await post(hub, "/api/lobby/add", { name, device: PHONE });
  const heard = await listenTo(hub, "sound");
  const page = await open(hub, "/", { host: true, screen: "tablet" });
  await page.button(/^With leather cups/).click();
  await page.button("Anna: Honecker").click();
  await page.getByRole("img", { name: "wears the Kapp" }).first().waitFor();
  expect(await axeFaults(page)).toEqual([]);
  await page.button("Anna: Schock-Out").click();
  await page.button("Bernd lost the half").click();
  await page.locator(".ending").click();
  const keypad = await open(hub, `/keypad#keypad=${hub.access.secret.keypadToken(1)}`);
  await keypad.button("Bernd lost the half").click();
  await expect.poll(textOf(page, ".act")).toMatch(/Durchmarsch!Bernd loses the game.*both halves.*Witwe Scholz/);
  expect(heard.signals.map(({ sound }) => sound)).toEqual(["honecker", "schockOut", "half", "durchmarsch"]);
  await page.locator(".ending").click();
  await page.locator('[data-player="Bernd"]').getByRole("img", { name: "1 game lost" }).waitFor();
  await page.button("Host").click();
  await page.button("Close the evening").waitFor();
  expect(await page.getByText("Video referee").count()).toBe(0);

  await post(hub, "/api/tables/1/leather", { on: false });
  const table = hub.evenings.current.tableAt(1);
  for (const player of ["Anna", "Bernd"]) table.act({ type: "typed", player, keep: "---", faces: null });
  table.act({ type: "lift", player: "Anna", faces: [5, 3, 2] });
  await post(hub, "/api/tables/1/leather", { on: true });
  expect(table.view.leather).toBe("nextHalf");
  table.act({ type: "lift", player: "Bernd", faces: [1, 1, 1] });
  const again = await restart(hub);
  expect((await viewOf(again, "table")).leather).toBe("now");
  await post(again, "/api/evening/close");
  const { verdict } = referee(await get(again, "/api/evenings/0001/record"));
  expect(verdict).toMatchObject({ halves: ["Bernd", "Bernd", "Anna"], games: ["Bernd"], kapp: "Anna", widow: "Bernd" });
  expect((await viewOf(again, "tab")).rows.map(({ due }) => due)).toEqual([0, 100]);
  const { players } = await get(again, "/api/chronicle");
  expect(players.map((one) => `${one.name} ${one.gamesLost} ${one.honeckers} ${one.schockOuts}`).sort()).toEqual([
    "Anna 0 1 1",
    "Bernd 1 0 1",
  ]);
});

const PHOTO = readFileSync(new URL("../../../docs/images/cup.png", import.meta.url));

test("a club's name, crest, portrait, words and own sound reach the table, and a wrong file is named", async () => {
  const { hub, table, opening } = await evening();
  const page = await open(hub, "/club", { host: true, screen: "tablet" });
  const choose = (within, buffer, mimeType = "image/png") =>
    within.locator("[type=file]").last().setInputFiles({ name: "file", mimeType, buffer });
  for (const [label, text] of [
    ["The club's name", "<b>Dementia</b>"],
    ["Several", "Stein"],
    ["Two ones", "Mäxchen"],
  ]) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press("Tab");
  }
  await choose(page.getByRole("listitem", { name: "Crest" }), Buffer.from("<script>alert(1)</script>"));
  await sees(page, "The browser finds no picture in that.")();
  for (const name of ["Crest", "Bernd"]) await choose(page.getByRole("listitem", { name }), PHOTO);
  await page.locator("img.thumbnail").nth(1).waitFor();
  expect(await axeFaults(page)).toEqual([]);
  await page.getByRole("link", { name: "Show" }).click();
  await page.getByLabel("When").selectOption("half");
  await page.getByLabel("For whom").selectOption("Bernd");
  await choose(page.locator("section", { hasText: "Your own sounds" }), wavOf("jule"), "audio/wav");
  await page.button("A lost half: Bernd").waitFor();
  expect(await axeFaults(page)).toEqual([]);

  const display = await open(hub, "/", { screen: "tv", locale: "de-DE" });
  opening({ Anna: "411", Bernd: "532" });
  await sees(display, "Mäxchen 4 von Anna: Bernd nimmt 4 Stein")();
  expect(await textOf(display, ".club-sign")()).toBe("<b>Dementia</b>");
  await expect.poll(() => display.locator(".crest").evaluate((image) => image.naturalWidth)).toBe(400);
  expect(await display.locator('[data-player="Bernd"] image').count()).toBe(1);

  const heard = await listenTo(hub, "sound");
  for (const player of ["Bernd", "Anna"]) table.act({ type: "concede", player });
  const [{ file }] = heard.view.own;
  await expect.poll(() => heard.signals.map(({ own }) => own)).toEqual([file, undefined]);
  const wav = await fetch(`${hub.url}/sounds/${file}`);
  expect([wav.headers.get("Content-Type"), (await wav.text()).slice(0, 4)]).toEqual(["audio/wav", "RIFF"]);
  await post(hub, "/api/sound/own", { sound: "half", name: "bernd", samples: null });
  expect(readdirSync(join(hub.data, "media")).map((name) => name.slice(-3))).toEqual(["png", "png"]);
});

test("a portrait and an own sound stay with a member who is renamed, and not with his old name", async () => {
  const { hub } = await evening({ Ulli: PHONE, Anna: PHONE });
  await post(hub, "/api/identity/picture", { name: "Ulli", png: DOT });
  await post(hub, "/api/sound/own", { sound: "half", name: "Ulli", samples: "AAAA".repeat(2) });
  await post(hub, "/api/evening/close");
  await post(hub, "/api/evening/open");
  const [page, heard] = [await open(hub, "/", { screen: "tv" }), await listenTo(hub, "sound")];
  await post(hub, "/api/club/rename", { name: "Ulli", to: "Uli" });
  await page.locator(".seat", { hasText: "Uli" }).locator("image").waitFor();
  hub.evenings.current.tableAt(1).act({ type: "concede", player: "Ulli" });
  await expect.poll(() => heard.signals.map(({ own }) => own)).toEqual([heard.view.own[0].file]);

  await post(hub, "/api/evening/close");
  await post(hub, "/api/club/member", { name: "Ulli" });
  const again = await restart(hub);
  const [{ portraits }, { own }] = [await viewOf(again, "identity"), await viewOf(again, "sound")];
  expect([...portraits, ...own].map(({ name }) => name)).toEqual(["Uli", "Uli"]);
});

test("the tally gives way to the wig", async () => {
  const { hub, table } = await evening();
  for (const player of ["Anna", "Anna"]) table.act({ type: "concede", player });
  const page = await open(hub, "/", { screen: "tv" });
  await page.locator(".act-tally").waitFor();
  await post(hub, "/api/tables/1/wig", { ceremony: "silence" });
  await page.locator(".ending").waitFor({ state: "detached" });
});

test("what is sent as a picture or a sound stays one, within its limit", async () => {
  const hub = await testHub();
  const send = async (path, body) => (await post(hub, path, body)).error?.code;
  const picture = (bytes) => send("/api/identity/picture", { png: bytes.toString("base64") });
  const sound = (bytes) => send("/api/sound/own", { sound: "game", samples: Buffer.alloc(bytes).toString("base64") });
  const dot = Buffer.from(DOT, "base64");
  for (const bytes of [Buffer.from("<svg onload=x>"), dot.subarray(0, 50), PHOTO])
    expect(await picture(bytes)).toBe("notPicture");
  expect([await sound(0), await sound(640_002), await sound(640_000)]).toEqual(["badSound", "badSound", undefined]);
  await picture(Buffer.concat([dot, Buffer.from("<script>")]));
  const served = await fetch(`${hub.url}/pictures/${(await viewOf(hub, "identity")).crest}`);
  expect(Buffer.from(await served.arrayBuffer())).toEqual(dot);
  for (const path of ["/pictures/..%2Fhub.json", "/sounds/..%2Fhub.wav"])
    expect((await fetch(hub.url + path)).status).toBe(404);
});

test("a club taps three answers into the finder, and gets its sheet with three house rules", async () => {
  const hub = await testHub();
  const page = await open(hub, "/finder", { host: true });
  const OURS = {
    stock: (card) => card.getByRole("combobox").selectOption("15"),
    bySum: (card) => card.getByRole("button", { name: "Anna" }).click(),
    equals: (card) => card.getByRole("button", { name: "They throw it out" }).click(),
  };
  let situations = 0;
  await page.locator(".question").first().waitFor();
  expect(await axeFaults(page)).toEqual([]);
  for (; (await page.locator(".question").count()) > 0; situations++) {
    for (const [ask, answer] of Object.entries(OURS)) {
      if (await page.locator(`[data-ask=${ask}]`).count()) await answer(page.locator(`[data-ask=${ask}]`));
    }
    await page.button("That is how we play").click();
  }
  await page.reload();
  await sees(page, "with 3 house rules")();
  await page.button("Play by these rules").click();
  await sees(page, "The next evening is played by these rules.")();
  expect(hub.lobby.view.rules).toMatchObject({ chips: 15, finalChips: 15, plainBySum: true, ties: "rethrow" });
  expect(situations).toBeLessThanOrEqual(12);
});

test("a leather table's undo slip gives the code for joining its place back", async () => {
  const { hub, table, undo } = await evening();
  table.act({ type: "leather", on: true });
  table.act({ type: "concede", player: "Anna" });
  const page = await open(hub, "/", { screen: "tv" });
  await page.locator(".join").waitFor();
  undo();
  await sees(page, "Lost half taken back")();
  await expect.poll(() => page.clock.fastForward(21_000).then(() => page.locator(".join").isVisible())).toBe(true);
});

test("the Kapp stays on its old head until the cup that moves it is up", async () => {
  const { hub, cover, move } = await evening(THREE);
  for (const player of ["Anna", "Bernd"]) cover(player, "221");
  cover("Cleo", "643");
  move("Anna", "lift");
  const page = await open(hub, "/", { screen: "tv" });
  const wearers = () => page.locator(".seat:has(.kapp)").evaluateAll((all) => all.map((one) => one.dataset.player));
  await expect.poll(wearers).toEqual(["Anna"]);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  move("Bernd", "lift");
  await page.locator('[data-player="Bernd"] .step-lifted').waitFor();
  expect(await wearers()).toEqual(["Anna"]);
  await expect.poll(() => page.clock.runFor(400).then(wearers)).toEqual(["Bernd"]);
});

test("a refusal outlasts the answer to a command that was sent before it", async () => {
  const page = await open(await testHub(), "/club", { host: true });
  const held = [];
  await page.route("**/identity/words", (route) => held.push(route));
  await page.getByLabel("Several").fill("Stein");
  await page.keyboard.press("Tab");
  await expect.poll(() => held).toHaveLength(1);
  const file = { name: "file", mimeType: "image/png", buffer: Buffer.from("no picture") };
  await page.getByRole("listitem", { name: "Crest" }).locator("[type=file]").setInputFiles(file);
  await sees(page, "The browser finds no picture in that.")();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await Promise.all([page.waitForEvent("requestfinished"), held[0].fulfill({ json: {} })]);
  await page.clock.runFor(200);
  expect(await page.locator(".notice.bad").count()).toBe(1);
});
