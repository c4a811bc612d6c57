import { expect, test } from "vitest";
import { axeFaults, openPage } from "../support/browser.ts";
import { testHub } from "../support/hub.ts";
import { plugIn } from "../support/web-serial.ts";
import { ESPRUINO_BIN } from "./interpreter.ts";
import { bridgedBoard, posingAs } from "./serial-bridge.ts";

async function connected(hub, board) {
  let unplug: () => Promise<void>;
  const page = await openPage(`${hub.url}/add-cup#host=${hub.secret}`, {
    prepare: async (page) => (unplug = await plugIn(page, board.cable)),
  });
  const click = (name) => page.getByRole("button", { name }).click();
  await click("Connect the cup");
  return { page, click, unplug };
}

test.skipIf(!ESPRUINO_BIN)("the page makes a board its owner's cup, and later changes only what is asked", async () => {
  const [hub, board] = [await testHub(), await bridgedBoard({ files: [{ name: ".bootcde", bytes: "var mine" }] })];
  const { page, click, unplug } = await connected(hub, board);
  await page.getByLabel("Wi-Fi name").fill("Zum Bären");
  await page.getByLabel("Wi-Fi password").fill("ä".repeat(32));
  await page.getByLabel("Belongs to").selectOption("someone else …");
  await page.getByLabel("The owner's name").fill("Jupp");
  await page.getByLabel("blue").check();
  await page.getByText("For makers").click();
  await page.getByLabel("Fixed address of the laptop").fill("127.0.0.1");
  await page.getByLabel("holds another program").check();
  expect(await axeFaults(page)).toEqual([]);
  await click("Set it up");
  await page.getByText("The Wi-Fi password has 64 bytes").waitFor();
  expect(hub.registry.list()).toEqual([]);

  await page.getByLabel("Wi-Fi password").fill("Kölsch 🍺");
  await click("Set it up");
  await page.getByRole("progressbar").waitFor();
  await page.getByText("The cup is connected to the hub.").waitFor();
  expect(await page.locator("main").textContent()).not.toMatch(/Espruino|\.js|0x/);
  await expect.poll(() => hub.registry.wifis().taught).toEqual([{ ssid: "Zum Bären", password: "Kölsch 🍺" }]);
  await expect.poll(() => hub.lobby.view.people).toMatchObject([{ name: "Jupp", device: { kind: "cup" } }]);
  expect(await axeFaults(page)).toEqual([]);

  await unplug();
  await page.getByText("The cable was pulled.").waitFor();
  await page.reload();
  await click("Connect the cup");
  await page.getByText("This is “Becher 1”.").waitFor();
  await click("Set it up");
  await page.getByText("“Becher 1” is set up").waitFor();
  await page.close();

  const { cup, ssid, password, probeIp } = await board.ask("require('Storage').readJSON('knobel.json')");
  expect(hub.registry.list()).toMatchObject([{ id: cup, colour: "blue", owner: { name: "Jupp" } }]);
  const wifi = [ssid, password].map((base64) => Buffer.from(base64, "base64").toString());
  expect([...wifi, probeIp]).toEqual(["Zum Bären", "Kölsch 🍺", "127.0.0.1"]);
});

test.skipIf(!ESPRUINO_BIN)("the page offers to prepare a board whose Espruino is too old", async () => {
  const { page } = await connected(await testHub(), await bridgedBoard({ extra: posingAs("ESP32", "2v10") }));
  await page.getByRole("button", { name: "Prepare a new cup" }).waitFor();
  expect(await page.getByLabel("Wi-Fi name").count()).toBe(0);
});
