// The emulated ESP32 as a process: bridge.c around the emulator's library, and the chip's time.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** isolated.sh gives the loopback this address. */
export const HUB_IP = "192.0.2.1";
/** The emulator's access points, in its order. They are open. */
export const NETWORKS = ["PICSimLabWifi", "Espressif", "MasseyWifi"];
export const [, SSID, SECOND_SSID] = NETWORKS;
/** Where the page on the cup's own network is reached. */
export const HOTSPOT_URL = "http://127.0.0.1:8080/";
const FORWARD = ",hostfwd=tcp:127.0.0.1:8080-192.168.4.1:80";

/** The chip runs a thousand million instructions a second, halved this often: 4 is a pessimistic ESP32. */
export const SLOW = 4;

/** What the strapping pins read with GPIO 0 low, which starts the ROM's loader, and high. */
const STRAPS = { loader: 0x0f, flash: 0x12 };

function argumentsFor(library, { flashFile, fuseFile, shift, boot, hotspot }) {
  return [
    ["-machine", "esp32-picsimlab", "-L", dirname(library), "-nodefaults", "-display", "none"],
    ["-serial", "file:/dev/null"],
    ["-icount", `shift=${shift},align=off,sleep=off`],
    ["-global", `driver=esp32.gpio,property=strap_mode,value=${STRAPS[boot]}`],
    ["-drive", `file=${flashFile},if=mtd,format=raw`],
    ["-drive", `file=${fuseFile},if=none,format=raw,id=fuses`],
    ["-global", "driver=nvram.esp32.efuse,property=drive,value=fuses"],
    ["-nic", `user,id=air,model=esp32_wifi,net=192.168.4.0/24,ipv6=off${hotspot ? FORWARD : ""}`],
  ].flat();
}

/**
 * `hear` has a function for each word that the bridge says. It is given the numbers, and returns the answer if one is
 * due. The chip is held back so that its time never gains on the wall's, by which the hub lives.
 */
export function startEmulator({ folder, hear, ...machine }) {
  const library = resolve(process.env.ESP32_EMULATOR);
  const bridge = join(folder, "bridge");
  execFileSync("cc", ["-O1", "-o", bridge, fileURLToPath(new URL("bridge.c", import.meta.url)), "-ldl"]);
  const child = spawn(bridge, [library, ...argumentsFor(library, machine)], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const socket = child.stdio[3].on("error", () => {});
  const closed = once(child, "close");
  const waiting = new Set();
  let orders = "";
  let complaints = "";
  let wallLeadMs = -Infinity;
  let ended = false;

  function step() {
    hear.step();
    for (const check of waiting) check();
    const leadMs = performance.now() - emulator.nowMs;
    wallLeadMs = Math.max(wallLeadMs, leadMs);
    // After the promises that the checks have settled, so that what a test does next belongs to this step.
    setTimeoutOrNow(wallLeadMs - leadMs, () => {
      socket.write(`${orders}go\n`);
      orders = "";
    });
  }

  child.stderr.setEncoding("utf8").on("data", (text) => (complaints = (complaints + text).slice(-2000)));
  createInterface(socket)
    .on("error", () => {})
    .on("line", (line) => {
      const [word, microseconds, first, second] = line.split(" ");
      emulator.nowMs = microseconds / 1000;
      const answer = word === "step" ? step() : hear[word](Number(first), Number(second));
      if (word === "address" || word === "read") socket.write(`${Number(answer)}\n`);
    });
  void closed.then(() => {
    ended = true;
    for (const check of waiting) check();
  });

  const emulator = {
    nowMs: 0,
    /** It takes effect at the next step, within 2 ms. */
    order(word, first, second = 0) {
      orders += `${word} ${Number(first)} ${Number(second)}\n`;
    },
    /** Checked at each step. Resolves with the chip's time, and fails after `withinMs` of it. */
    until(condition, withinMs = 60_000) {
      const endMs = emulator.nowMs + withinMs;
      return new Promise((done, fail) => {
        function check() {
          const met = !ended && condition();
          if (!met && !ended && emulator.nowMs < endMs) return;
          waiting.delete(check);
          if (met) done(emulator.nowMs);
          else fail(new Error(ended ? `The emulator has ended. ${complaints}` : `Still waiting for ${condition}`));
        }
        waiting.add(check);
        check();
      });
    },
    pass(ms) {
      const endMs = emulator.nowMs + ms;
      return emulator.until(() => emulator.nowMs >= endMs, Infinity);
    },
    async stop() {
      child.kill("SIGKILL");
      await closed;
    },
  };
  return emulator;
}

/** A timer takes a millisecond at least, and a step has two. */
function setTimeoutOrNow(ms, run) {
  if (ms > 2) setTimeout(run, ms);
  else setImmediate(run);
}
