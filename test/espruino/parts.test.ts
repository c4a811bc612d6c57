import { describe, expect, test } from "vitest";
import { motor, rest, standardThrow } from "../../hub/sim/gestures.ts";
import { BUTTONS } from "../../hub/sim/virtual-cup.ts";
import { REPORT_PREFIX } from "../../shared/cup/console.ts";
import { otherBuild, startTable } from "../firmware/rig.ts";
import { ESPRUINO_BIN, startInterpreter } from "./interpreter.ts";
import { closedPort, startRelay } from "./relay.ts";

const NEW = otherBuild("99.0.0-0123abcd");
const reportsOf = (cup) =>
  cup.lines.flatMap((line) =>
    line
      .split(REPORT_PREFIX)
      .slice(1)
      .map((json) => JSON.parse(json)),
  );

describe.skipIf(!ESPRUINO_BIN)("on the real interpreter", () => {
  test("an update that loses its power half way begins again, is verified, and is kept", async () => {
    const { hub, paired } = await startTable({ link: { firmware: NEW, mayUpdate: () => true } });
    const cup = startInterpreter(paired);
    const status = () => hub.link.statuses()[0];
    await cup.until(() => status().update === "updating");
    await cup.pullBatteryAndRestart();
    await cup.until(() => status().firmware === NEW.id);
    await expect.poll(() => cup.evaluate('require("Storage").readJSON("knobel.slots").good')).toBe("a.");
    await cup.pullBatteryAndRestart();
    await expect.poll(() => cup.evaluate("global.knobel && knobel.id")).toBe(NEW.id);
  });

  test("the self-test and the stream of samples load beside the running game", async () => {
    const { hub, paired } = await startTable();
    const cup = startInterpreter(paired);
    await cup.until(() => hub.link.statuses()[0].online);
    await cup.evaluate("knobel.stream(true)");
    await cup.move(standardThrow());
    await cup.move(rest(40));
    await cup.evaluate("knobel.stream(false)");
    expect(reportsOf(cup).flatMap(({ motion }) => (motion ? [motion] : []))).toEqual(expect.arrayContaining([1, 2]));

    const resultOf = (name) => reportsOf(cup).findLast(({ part }) => part === name)?.result;
    await cup.evaluate("knobel.selfTest()");
    await cup.until(() => resultOf("motor"));
    while (resultOf("motor") === "running") await cup.move(motor(640));
    for (const button of BUTTONS) {
      await cup.until(() => resultOf(button));
      await cup.tap(button);
    }
    await cup.until(() => reportsOf(cup).at(-1).t === "tested");
    expect(["battery", "sensor", "lamps", ...BUTTONS].map(resultOf).join(" ")).toBe("ok ok shown ok ok ok ok");
  });

  test("eight Wi-Fis of the greatest length are learned, recalled after a power cut, and forgotten", async () => {
    const { hub, paired } = await startTable();
    const cup = startInterpreter(paired);
    const names = Array.from({ length: 7 }, (_, at) => String(at).repeat(31));
    const known = () => cup.evaluate('require("learned.js").recall().networks.length+(Modules.removeAllCached(),0)');
    for (const ssid of names) {
      hub.registry.teachWifi({ ssid, password: "ä".repeat(31) });
      await cup.until(() => hub.link.statuses()[0].settings === "current");
      // The hub no longer names it, as with one that came from a phone.
      hub.registry.wifis().taught.length = 0;
    }
    await cup.pullBatteryAndRestart();
    hub.registry.forgetWifi(names[0]);
    await cup.until(() => hub.link.statuses()[0].settings === "current");
    expect(await known()).toBe(7);
  });

  test("the hotspot's page is served, and takes a Wi-Fi whose name is not ASCII", async () => {
    const { paired } = await startTable({ settings: { probePort: 9 } });
    const cup = startInterpreter(paired);
    const port = await closedPort();
    await cup.until(() => cup.lamps().brightness > 0);
    // Port 80 is not for tests.
    await cup.evaluate(
      `!(h=>{var c=h.createServer;h.createServer=f=>({listen:()=>c(f).listen(${port})})})(require("http"))`,
    );
    await cup.hold(["hold2", "stand"], 80);
    const visit = async (init) => (await fetch(`http://127.0.0.1:${port}/`, init)).text();
    expect(await visit()).toContain("Which Wi-Fi");
    const wifi = { ssid: "Bräu & Söhne +1", password: "50% = die Hälfte" };
    const form = String(new URLSearchParams(wifi));
    expect(await visit({ method: "POST", body: form })).toContain("Saved");
    await cup.until(() => cup.boots === 2 && cup.lamps().brightness > 0);
    const { networks } = await cup.evaluate('require("Storage").readJSON("knobel.1")');
    expect(Object.values(networks[1]).map((base64) => String(Buffer.from(base64, "base64")))).toEqual(
      Object.values(wifi),
    );
  });

  test("the longest packet that the protocol allows fits the memory, sealed or not", async () => {
    const { hub, paired } = await startTable();
    const relay = await startRelay(hub, paired);
    const cup = startInterpreter(relay.settings);
    await cup.until(() => relay.views > 0);
    relay.publish("[".repeat(1008));
    relay.forge({ t: "blink", padding: "x".repeat(940) });
    await cup.until(() => cup.lamps().rattle);
    expect(relay.views).toBe(1);
  });
});
