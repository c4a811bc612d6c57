import { expect, onTestFinished } from "vitest";
import { readFirmware } from "../../hub/runtime/built-firmware.ts";
import { openFleet } from "../../hub/sim/fleet.ts";

/** Cups that the hub takes for real ones. Each is the firmware in the sandbox, and begins switched off. */
export async function realCups(hub) {
  const fleet = await openFleet(hub, "real");
  onTestFinished(fleet.stop);
  const { id: firmware } = readFirmware();
  function cupWith(id) {
    const status = () => hub.link.statuses().find((cup) => cup.id === id);
    async function switchOn({ batteryMv = 4000, rssi = -55 } = {}) {
      const cup = fleet.start(hub.registry.get(id));
      cup.pullBattery();
      cup.setBattery(batteryMv);
      cup.setWifi(true, rssi);
      cup.powerOn();
      await expect.poll(status).toMatchObject({ online: true, firmware, settings: "current" });
      return cup;
    }
    async function switchOff() {
      fleet.remove(id);
      await expect.poll(status).toMatchObject({ online: false });
    }
    return { id, switchOn, switchOff };
  }
  return {
    cupWith,
    pair({ owner, ...label } = {}) {
      const { id } = hub.registry.pair(label);
      if (owner) hub.registry.set(id, { owner: { name: owner } });
      return cupWith(id);
    },
  };
}
