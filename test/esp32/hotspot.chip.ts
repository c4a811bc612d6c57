import { expect, test } from "vitest";
import { readFirmware } from "../../hub/runtime/built-firmware.ts";
import { openPage } from "../support/browser.ts";
import { pairedFiles } from "./bed.ts";
import { imageWith } from "./chip.ts";
import { HOTSPOT_URL, SECOND_SSID } from "./emulator.ts";
import { chipHub, statusOf, testChip } from "./rig.ts";

/** The emulator's visitor knows no WPA2, so the network is opened once the chip has taken it with its password. */
const WITHOUT_PASSWORD = `(w=>{var s=w.startAP;w.startAP=(n,o,f)=>{s(n,o);global.locked=w.getAPDetails().authMode;s(n,{},f)}})(require("Wifi"))`;

test("in a pub whose Wi-Fi it does not know, a browser on the cup's own network gives it one", async () => {
  const hub = await chipHub();
  const { files } = pairedFiles(hub, readFirmware(), { ssid: btoa("Elsewhere") });
  const chip = testChip({ image: imageWith(files), hotspot: true });
  await chip.pass(7000);
  await chip.ask(WITHOUT_PASSWORD);
  await Promise.all(["hold2", "stand"].map((button) => chip.press(button, 3500)));
  expect(chip.lamps()).toMatchObject({ holds: [false, true, false], stand: true });
  expect(await chip.ask("locked")).toBe("wpa2");
  await chip.pass(3000);

  const page = await openPage(HOTSPOT_URL, { screen: "phone" });
  const [name, save] = [page.getByLabel("Name"), page.getByRole("button", { name: "Save" })];
  await name.fill("ä".repeat(16));
  await save.click();
  await page.getByText("An umlaut counts as two").waitFor();
  await name.fill(SECOND_SSID);
  await save.click();
  await page.getByText("Saved.").waitFor();
  await chip.until(() => hub.link.statuses()[0].online);
  expect([chip.boots, (await statusOf(chip)).restarts]).toEqual([2, 0]);
});
