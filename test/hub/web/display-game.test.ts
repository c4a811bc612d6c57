import { expect, test } from "vitest";
import { PIECES, SOUND_NAMES } from "../../../hub/api/sound.ts";
import { turnOf } from "../../../shared/rules/position.ts";
import { openPage } from "../../support/browser.ts";
import { post, testHub } from "../../support/hub.ts";
import { steerDice } from "../../support/table.ts";
import { noteSigns, pilesOf, scriptedTable, seatOf, signsOf, textOf, trayOf } from "./display-table.ts";

/** Taps what the page sends to the loudspeaker: `ear.peak` is the loudest sample, `ear.sounds` names what it started. */
function listen(page) {
  return page.addInitScript(() => {
    window.ear = { peak: 0, sounds: [], loaded: 0 };
    const names = new WeakMap();
    const after = (kind, method, then) => {
      const original = kind.prototype[method];
      kind.prototype[method] = function (...given) {
        const result = original.apply(this, given);
        then(this, given[0], result);
        return result;
      };
    };
    after(AudioNode, "connect", (from, to) => {
      if (!(to instanceof AudioDestinationNode) || from instanceof ScriptProcessorNode) return;
      ear.tap = from.context.createScriptProcessor(4096);
      ear.tap.onaudioprocess = ({ inputBuffer }) => {
        ear.peak = Math.max(ear.peak, ...inputBuffer.getChannelData(0));
      };
      from.connect(ear.tap).connect(to);
    });
    after(Response, "arrayBuffer", ({ url }, _, bytes) => bytes.then((data) => names.set(data, url.split("/").pop())));
    after(BaseAudioContext, "decodeAudioData", (_, data, decoded) =>
      decoded.then((buffer) => setTimeout(() => names.set(buffer, names.get(data)) && ear.loaded++)),
    );
    after(AudioBufferSourceNode, "start", ({ buffer }) => ear.sounds.push(names.get(buffer).replace(".wav", "")));
  });
}

const heard = (page, what) => () => page.evaluate((what) => ear[what], what);
const piecesHeard = (page) => async () => (await heard(page, "sounds")()).filter((sound) => PIECES.includes(sound));
const readyToPlay = (page) =>
  page.waitForFunction((all) => ear.loaded >= all && document.querySelector(".sound.quiet"), SOUND_NAMES.length);

test("three friends at one laptop play from the lobby to the end of a final on virtual cups", async () => {
  const hub = await testHub();
  await post(hub, "/api/identity", { name: "" });
  const page = await openPage(`${hub.url}/#host=${hub.secret}`, { screen: "tablet", hasTouch: false, prepare: listen });
  await page.getByRole("textbox", { name: "Name" }).pressSequentially("Anna\nBen\nCem\n");
  await page.getByRole("button", { name: "Start the game" }).click();
  await readyToPlay(page);
  await noteSigns(page);
  const table = hub.evenings.current.tableAt(1);
  const script = { Anna: [611, 114, 1, 111], Ben: [221, 153, 43, 652, 411, 653], Cem: [542, 665, 421, 532, 111] };
  steerDice(table, (player) => script[player][table.nextThrowNumber(player) - 1]);

  const dock = (player, task) => page.locator(`.vcup[data-task="${task}"][aria-label*="${player}"]`);
  const stepOf = (player) => turnOf(table.view.position, player)?.step;

  /** Presses Space for each first throw and each lift, until the round is decided or someone has to choose. */
  async function throwAndLift() {
    const { outcome } = table.view;
    const pressed = new Set();
    const over = () => table.view.outcome !== outcome || table.view.people.some(({ name }) => stepOf(name) === "open");
    const pressIfDue = async () => {
      const [player, task] = await page
        .locator(".vcup")
        .evaluate((cup) => [cup.firstChild.textContent, cup.dataset.task]);
      const { permit, moves } = table.view.people.find(({ name }) => name === player);
      const due = { throw: stepOf(player) === "waiting", lift: stepOf(player) === "covered" && moves.lift }[task];
      if (!due || pressed.has(permit) || over()) return;
      pressed.add(permit);
      await page.keyboard.press("Space");
    };
    await expect.poll(() => pressIfDue().then(over), { timeout: 120_000, interval: 50 }).toBe(true);
  }

  /** Holds these dice and throws the others, or without any, stands. */
  async function choose(player, ...holds) {
    await dock(player, "choose").waitFor();
    for (const die of holds) {
      await page.keyboard.press(String(die));
      await seatOf(page, player)
        .locator(".die-held")
        .nth(die - 1)
        .waitFor();
    }
    await page.keyboard.press(holds.length > 0 ? "Space" : "Enter");
    await expect.poll(() => stepOf(player)).not.toBe("open");
  }

  expect(await heard(page, "sounds")()).toEqual([]);
  await throwAndLift();
  await expect.poll(pilesOf(page)).toEqual({ "": 7, Anna: 0, Ben: 6, Cem: 0 });
  expect(await trayOf(page, "Ben")()).toEqual(["Die 2", "Die 2", "Die 1", "Honecker"]);
  await expect.poll(() => seatOf(page, "Ben").getByRole("img", { name: "wears the Kapp" }).count()).toBe(1);
  await expect.poll(heard(page, "peak")).toBeGreaterThan(0.1);
  await expect.poll(piecesHeard(page)).toEqual(["honecker"]);
  expect(await heard(page, "sounds")()).toEqual(expect.arrayContaining(["rattle", "slam", "lift", "deckel"]));

  await throwAndLift();
  await choose("Ben", 1);
  await throwAndLift();
  await choose("Ben");
  await throwAndLift();
  await choose("Cem");
  await throwAndLift();
  await choose("Anna", 1, 2);
  await expect.poll(signsOf(page)).toMatch(/Schock-Out!.*Ben is lowest with 431.*Ben loses the half/s);
  await expect.poll(textOf(page, "h1")).toBe("Game 1 Half 2");
  expect(await seatOf(page, "Ben").getByRole("img", { name: "1 coaster" }).count()).toBe(1);

  await throwAndLift();
  await expect.poll(textOf(page, "h1")).toBe("Game 1 Final");
  await throwAndLift();
  await expect.poll(pilesOf(page)).toEqual({ "": 9, Anna: 0, Ben: 0, Cem: 4 });
  await throwAndLift();
  await choose("Cem");
  await expect.poll(signsOf(page)).toMatch(/Ben loses the game.*Ben is Witwe Scholz/s);
  await expect.poll(textOf(page, "h1")).toBe("Game 2 Half 1");
  expect(table.view.lostHalves).toEqual(["Ben", "Cem", "Ben"]);
}, 400_000);

test("a reload plays no sound and holds up no sign again, but the next ones come", async () => {
  const { round, display } = await scriptedTable(["Anna", "Ben"]);
  const page = await display({ screen: "phone", prepare: listen });
  await page.locator("h1").click();
  await readyToPlay(page);
  round({ Anna: 221, Ben: 542 });
  await expect.poll(piecesHeard(page)).toEqual(["honecker"]);

  await page.reload();
  await page.locator(".kapp").waitFor();
  expect(await page.locator(".sign").count()).toBe(0);
  await page.locator("h1").click();
  await readyToPlay(page);
  await noteSigns(page);
  expect(await heard(page, "sounds")()).toEqual([]);
  round({ Anna: 653, Ben: 111 });
  await expect.poll(signsOf(page)).toContain("Schock-Out!");
  await expect.poll(async () => (await piecesHeard(page)())[0]).toBe("schockOut");
});
