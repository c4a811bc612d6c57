import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { Hub } from "../../hub/hub.ts";
import { openFleet } from "../../hub/sim/fleet.ts";

const CUPS = [
  { name: "Alter Fritz", owner: "Anna", batteryMv: 4130 },
  { name: "Blaue Stunde", owner: "Bernd", batteryMv: 3720 },
  { name: "Grünschnabel", owner: undefined, batteryMv: 3930 },
];

/** The page "Our cups", with virtual cups that the hub takes for real ones. */
export async function photographCups(hub: Hub, page: Page, path: string): Promise<void> {
  const fleet = await openFleet(hub, "real");
  hub.registry.teachWifi({ ssid: "Zur Linde", password: "" });
  for (const { name, owner, batteryMv } of CUPS) {
    const paired = hub.registry.pair({ name });
    if (owner) hub.registry.set(paired.id, { owner: { name: owner } });
    const cup = fleet.start(paired);
    cup.pullBattery();
    cup.setBattery(batteryMv);
    cup.powerOn();
  }
  await page.goto(`${hub.url}/cups#host=${hub.secret}`);
  await page
    .locator(".cup-card .good")
    .nth(CUPS.length - 1)
    .waitFor();
  await sleep(600);
  await page.screenshot({ path, quality: 80 });
  await fleet.stop();
}
