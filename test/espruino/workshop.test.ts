import { expect, test } from "vitest";
import { axeFaults, openPage } from "../support/browser.ts";
import { testHub } from "../support/hub.ts";
import { plugIn } from "../support/web-serial.ts";
import { ESPRUINO_BIN } from "./interpreter.ts";
import { bridgedBoard, posingAs, UPLOADS } from "./serial-bridge.ts";

async function connected(hub, board) {
  const page = await openPage(`${hub.url}/workshop#host=${hub.secret}`, {
    prepare: (page) => plugIn(page, board.cable),
  });
  await page.getByRole("button", { name: "Connect a cup" }).click();
  return page;
}

test.skipIf(!ESPRUINO_BIN)(
  "the workshop page sets a board up, and later changes only what is asked",
  UPLOADS,
  async () => {
    const [hub, board] = [await testHub(), await bridgedBoard({ files: [{ name: ".bootcde", bytes: "var mine" }] })];
    const page = await connected(hub, board);
    const upload = () => page.getByRole("button", { name: "Upload and pair" }).click();
    await page.getByLabel("Name of the cup").fill("<b>Jupp</b>");
    await page.getByLabel("Colour").selectOption("blue");
    await page.getByLabel("Wi-Fi (2.4 GHz)").fill("Zum Bären");
    await page.getByLabel("Wi-Fi password").fill("ä".repeat(32));
    await page.getByText("More", { exact: true }).click();
    await page.getByLabel("Fixed address of the hub").fill("127.0.0.1");
    await page.getByLabel("holds another program").check();
    await upload();
    await page.getByText("The Wi-Fi password has 64 bytes").waitFor();
    expect(hub.registry.list()).toEqual([]);

    await page.getByLabel("Wi-Fi password").fill("Kölsch 🍺");
    await upload();
    await page.getByRole("progressbar").waitFor();
    await page.getByText("“<b>Jupp</b>” is set up.").waitFor();
    await page.getByText("The cup is connected to the hub.").waitFor();
    await expect.poll(() => hub.link.statuses()).toMatchObject([{ name: "<b>Jupp</b>", colour: "blue", online: true }]);
    expect(await axeFaults(page)).toEqual([]);

    await page.getByRole("button", { name: "Disconnect" }).click();
    await page.getByRole("button", { name: "Connect a cup" }).click();
    await page.getByLabel("It throws").selectOption("gentle");
    await upload();
    await page.getByText("“<b>Jupp</b>” is set up.").waitFor();
    await page.getByRole("button", { name: "Start recording" }).click();
    await page.locator("[aria-current=true]", { hasText: "at rest" }).waitFor();
    await page.close();

    const { cup, ssid, password, feel } = await board.ask("require('Storage').readJSON('knobel.json')");
    expect(hub.registry.list()).toMatchObject([{ id: cup }]);
    expect([ssid, password].map((base64) => Buffer.from(base64, "base64").toString())).toEqual([
      "Zum Bären",
      "Kölsch 🍺",
    ]);
    expect(feel).toBe("gentle");
  },
);

test.skipIf(!ESPRUINO_BIN)("the workshop page offers to replace an old Espruino", async () => {
  const page = await connected(await testHub(), await bridgedBoard({ extra: posingAs("ESP32", "2v10") }));
  await page.getByText(/2v10 is too old/).waitFor();
  expect(await page.getByRole("button", { name: "Upload and pair" }).isDisabled()).toBe(true);
  await page.getByRole("button", { name: "Install Espruino …" }).click();
  await page.getByLabel("Choose all three").waitFor();
});
