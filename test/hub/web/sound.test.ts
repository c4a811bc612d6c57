import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { PIECES, SOUND_NAMES } from "../../../hub/api/sound.ts";
import { SETTINGS_FILE } from "../../../hub/files/settings.ts";
import { readStored } from "../../../hub/files/stored.ts";
import { openPage } from "../../support/browser.ts";
import { scratch } from "../../support/folders.ts";
import { listenTo, post, restart, viewOf } from "../../support/hub.ts";
import { noiseFor } from "../../support/table.ts";
import { riggedTable } from "./rigged.ts";

/** Notes each sound that starts, and how many were cut short. */
function listen() {
  const ear = { decoded: 0, started: [], cut: 0 };
  globalThis.ear = ear;
  const after = (prototype, name, then) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      const result = original.apply(this, args);
      then(this, result);
      return result;
    };
  };
  after(BaseAudioContext.prototype, "decodeAudioData", (_, done) => done.then(() => ear.decoded++));
  after(AudioBufferSourceNode.prototype, "start", ({ buffer }) => ear.started.push(buffer.duration.toFixed(1)));
  after(AudioScheduledSourceNode.prototype, "stop", () => ear.cut++);
  // Playwright's own calls count as a click, so a browser that waits for one is played here.
  addEventListener("click", () => (ear.allowed = true), true);
  const Real = AudioContext;
  globalThis.AudioContext = class extends Real {
    constructor() {
      super();
      globalThis.context = this;
      void this.suspend();
    }
    resume() {
      return ear.allowed ? super.resume() : new Promise(() => {});
    }
  };
}

/** The pieces by their length in seconds. */
const [JINGLE, SCHOCK_OUT, HATTRICK] = ["3.0", "2.7", "3.3"];

/** A table without its noises, so that only the pieces are heard. */
async function quietTable(options = {}) {
  const table = await riggedTable(options);
  await post(table.hub, "/api/sound/settings", { loudness: "quiet" });
  return table;
}

test("the display sounds what is lifted once it may, one sound at a time", async () => {
  const { hub, move, cover, open } = await quietTable({ speaker: false });
  const page = await openPage(hub.url, { prepare: (page) => page.addInitScript(listen) });
  const ear = () => page.evaluate("ear");
  const show = (dice) => {
    cover("Anna", dice);
    move("Anna", "lift");
  };

  await page.getByText("Sound on").waitFor();
  await expect.poll(ear).toMatchObject({ decoded: SOUND_NAMES.length });
  open();
  cover("Bernd", "111");
  show("221");
  await page.getByRole("img", { name: "Die 1" }).first().waitFor();
  await expect.poll(async () => (await viewOf(hub, "sound")).silentAt).toEqual([1]);
  await page.getByText("Sound on").click();
  await page.getByRole("button", { name: "Sound off" }).waitFor();
  expect((await ear()).started).toEqual([]);

  show("221");
  cover("Anna", "221");
  move("Bernd", "lift");
  move("Bernd", "stand");
  await expect.poll(ear).toMatchObject({ started: [JINGLE, SCHOCK_OUT, HATTRICK], cut: 2 });
});

test("a covered Honecker is silent, and neither an undo nor a restart plays one again", async () => {
  const { hub, table, move, cover } = await riggedTable();
  const heard = await listenTo(hub, "sound");
  cover("Anna", "221");
  cover("Bernd", "654");
  expect((await post(hub, "/api/speaker", { on: false }, {})).status).toBe(401);
  expect(heard.signals).toEqual([]);
  move("Anna", "lift");
  table.act({ type: "undo", target: table.view.undo.target });
  await post(hub, "/api/speaker", { on: true });
  await expect.poll(() => heard.view.on).toBe(true);
  expect(heard.signals).toEqual([{ sound: "honecker", place: 1 }]);

  const again = await listenTo(await restart(hub), "sound");
  expect([again.view.on, readStored(hub.data, SETTINGS_FILE).speaker, again.signals]).toEqual([true, true, []]);
});

async function listening(url) {
  const page = await openPage(url, { prepare: (own) => own.addInitScript(listen) });
  await expect
    .poll(() => page.evaluate("ear.decoded"))
    .toBe(url.includes("/host") ? PIECES.length : SOUND_NAMES.length);
  return Object.assign(page, { started: () => page.evaluate("ear.started") });
}

function liftHonecker({ cover, move }) {
  cover("Anna", "221");
  cover("Bernd", "654");
  move("Anna", "lift");
}

test("a display whose browser has put its sound to rest plays the next jingle all the same", async () => {
  const table = await quietTable({ speaker: false });
  const page = await listening(table.hub.url);
  await page.getByText("Sound on").click();
  await page.getByRole("button", { name: "Sound off" }).waitFor();
  // Without the event, only the jingle itself can wake it.
  await page.evaluate("context.onstatechange = null; context.suspend()");
  liftHonecker(table);
  await expect.poll(page.started).toEqual([JINGLE]);
});

test("where the display's browser refuses, the host is told and the host's page plays", async () => {
  const table = await quietTable({ speaker: false });
  const { url, secret } = table.hub;
  const [display, host] = [await listening(url), await listening(`${url}/host#host=${secret}`)];
  await host.getByRole("heading", { level: 1 }).click();
  liftHonecker(table);
  await host.getByRole("main").getByText("display may not play sound").waitFor();
  await expect.poll(host.started).toEqual([JINGLE]);
  expect(await display.started()).toEqual([]);
  await display.getByRole("button", { name: "Sound on" }).click();
  await host.getByText("display may not play sound").waitFor({ state: "detached" });
});

test("and where no other screen can, the hub's speaker does, though nobody has switched it on", async () => {
  const folder = scratch();
  writeFileSync(join(folder, "aplay"), `#!/bin/sh\necho "$2" >> "${folder}/played"\n`);
  chmodSync(join(folder, "aplay"), 0o755);
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("PATH", folder);
  const table = await riggedTable();
  vi.unstubAllEnvs();
  await listening(table.hub.url);
  liftHonecker(table);
  await expect.poll(() => readFileSync(join(folder, "played"), "utf8")).toMatch(/^\S*honecker.wav\n$/);
});

test("in a pub a round is heard from its rattle to its Deckel, and its results are called by an offline voice", async () => {
  const { hub, table, move, cover, open } = await riggedTable({ speaker: false, pace: 10_000 });
  await post(hub, "/api/sound/settings", { calls: true });
  open();
  const page = await listening(hub.url);
  await page.evaluate(() => {
    window.called = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [false, true].map((localService) => ({ lang: "en-GB", localService }));
    speechSynthesis.speak = ({ text, voice }) => called.push(voice.localService && text);
  });
  await page.getByText("Sound on").click();
  await page.getByRole("button", { name: "Sound off" }).waitFor();
  const [RATTLE, SLAM, LIFT, ROLL, DECKEL] = ["1.2", "0.5", "0.4", "4.2", "0.6"];
  const heard = [];
  for (const [play, ...noises] of [
    [() => move("Anna", "shake", { noise: noiseFor(table, "Anna", "642") }), RATTLE],
    [() => move("Anna", "throw"), SLAM],
    [() => cover("Bernd", "411"), SLAM],
    [() => move("Anna", "lift"), LIFT],
    [() => move("Anna", "stand"), ROLL],
    [() => move("Bernd", "lift"), LIFT, DECKEL],
  ]) {
    play();
    heard.push(...noises);
    await expect.poll(page.started).toEqual(heard);
  }
  expect(await page.evaluate("called")).toEqual(["Anna: 6 4 2.", "Bernd: Schock 4. Anna takes 4 Deckel."]);
});

test("a jingle whose file is still on its way is played when that has come", async () => {
  const { hub, move, cover } = await quietTable({ speaker: false });
  const held = [];
  let isDue = false;
  const page = await openPage(hub.url, {
    async prepare(page) {
      await page.addInitScript(listen);
      await page.route("**/honecker.wav", (route) => held.push(route));
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => (isDue ||= payload.includes('{"signal":{"sound"'))),
      );
    },
  });
  await page.getByRole("button", { name: "Sound on" }).click();
  await page.getByRole("button", { name: "Sound off" }).waitFor();
  await expect.poll(() => held).toHaveLength(1);
  // Making the sounds must not count against the few seconds for which a jingle waits.
  const body = Buffer.from(await (await fetch(`${hub.url}/sounds/honecker.wav`)).arrayBuffer());
  await expect.poll(() => page.evaluate("ear.decoded")).toBe(SOUND_NAMES.length - 1);
  cover("Anna", "221");
  cover("Bernd", "643");
  move("Anna", "lift");
  await expect.poll(() => isDue).toBe(true);
  await held[0].fulfill({ body });
  await expect.poll(() => page.evaluate("ear.started")).toEqual([JINGLE]);
});
