import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openRegistry, readRegistry } from "../../hub/cups/registry.ts";
import { readFirmware } from "../../hub/runtime/built-firmware.ts";
import { scratch } from "../support/folders.ts";
import { testHub } from "../support/hub.ts";
import { KNOBEL, knobel } from "../support/knobel.ts";
import { installed } from "../support/programs.ts";
import { ESPRUINO_BIN } from "./interpreter.ts";
import { bridgedBoard, posingAs } from "./serial-bridge.ts";

const SSID = `Zum "Bären" 🍺 \\'\${x}`;
const PASSWORD = "Kölsch'); E.reboot(); //\n`ß";
const WIFI = ["--ssid", SSID, "--password", PASSWORD];
const python = installed("python3");

/** No hub is found, and no probe leaves the machine. */
const NOWHERE = ["--hub-address", "127.0.0.1:9", "--wait", "0"];
const flash = (board, data, ...flags) => knobel("flash", "--port", board.address, "--data", data, ...NOWHERE, ...flags);
const settingsOf = (board) => board.ask("require('Storage').readJSON('knobel.json')");
const filesOf = (board) => board.ask("require('Storage').list()");

async function expectFirmware(board) {
  const { id, files } = readFirmware();
  expect(await board.ask("knobel.id")).toBe(id);
  // The cup erases this mark once it has reached its hub.
  for (const { name, bytes } of files.filter(({ name }) => name !== "knobel.cabled")) {
    const stored = await board.ask(`btoa(require('crypto').SHA256(require('Storage').read('${name}')))`);
    expect(stored, name).toBe(createHash("sha256").update(bytes, "latin1").digest("base64"));
  }
}

describe.skipIf(!ESPRUINO_BIN)("knobel flash, on the real interpreter", () => {
  test("makes a bare board a cup that reaches the running hub, with any Wi-Fi name and password", async () => {
    const [hub, board] = [await testHub(), await bridgedBoard()];
    const label = ["--name", "Müllers Becher", "--colour", "green"];
    const here = ["--hub-address", "127.0.0.1", "--wait", "60"];
    const { code, stdout, stderr } = await flash(board, hub.options.data, ...WIFI, ...label, ...here);

    expect(stdout, stderr).toMatch(
      /^Müllers Becher \(green, id \w+\) is paired.*\nThe cup is connected to the hub\.\n$/,
    );
    expect(code).toBe(0);
    expect(stderr).toContain("100 %");
    expect(stderr).toMatch(/longest tick so far took \d+ ms of 40, and \d+ variables are free/);
    await expect.poll(() => hub.link.statuses()).toMatchObject([{ name: "Müllers Becher", online: true }]);
    await expectFirmware(board);
    const { ssid, password, key } = await settingsOf(board);
    expect([ssid, password].map((base64) => Buffer.from(base64, "base64").toString())).toEqual([SSID, PASSWORD]);
    expect(stdout + stderr).not.toContain(key);
  });

  test("flashing again keeps the pairing and the Wi-Fi, and drops earlier updates and Espruino's own Wi-Fi", async () => {
    const [data, board] = [scratch(), await bridgedBoard({ files: [{ name: "notes.txt", bytes: "mine" }] })];
    await flash(board, data, ...WIFI, "--name", "Alt");
    const before = await settingsOf(board);
    await board.ask("require('Storage').write('a.cup.js', '1')");
    await board.ask("require('Storage').write('.wificfg', '{}')");

    expect((await flash(board, data, "--feel", "gentle")).stdout).toMatch(/^Alt /);
    expect(await settingsOf(board)).toEqual({ ...before, feel: "gentle" });
    expect(readRegistry(data).cups).toMatchObject([{ feel: "gentle" }]);
    expect((await filesOf(board)).filter((name) => /^(a\.|\.wifi|notes)/.test(name))).toEqual(["notes.txt"]);
  });

  test("a new cup gets the club's Wi-Fi unasked, and all is said in German", async () => {
    const [data, board] = [scratch(), await bridgedBoard()];
    openRegistry(data).teachWifi({ ssid: SSID, password: PASSWORD });
    vi.stubEnv("KNOBEL_LANG", "de");
    const { stdout, stderr } = await flash(board, data).finally(vi.unstubAllEnvs);
    expect(stdout, stderr).toMatch(/^Becher 1 .* ist gekoppelt.*\nDer Becher ist /);
    expect(stdout + stderr).not.toMatch(/\b(the|and|is|for|Kölsch)\b/i);
    expect(Buffer.from((await settingsOf(board)).password, "base64").toString()).toBe(PASSWORD);
  });

  test("switches an ESP32's Bluetooth off first, and reboots it at the end", async () => {
    const board = await bridgedBoard({ extra: posingAs("ESP32") });
    const { code, stderr } = await flash(board, scratch(), ...WIFI);
    expect(code, stderr).toBe(0);
    expect([await board.ask("ESP32.getState().BLE"), board.boots]).toEqual([false, 3]);
    await expectFirmware(board);
  });

  test("gets the files across a line that drops bursts both ways and changes a byte", async () => {
    const board = await bridgedBoard();
    const losses = new Map([
      [12, [200, 264]],
      [20, [-30, undefined]],
      [27, [0, 40]],
    ]);
    let [sent, answers] = [0, 0];
    board.toBoard = (text) => {
      if (++sent === 16)
        return text.replace(/(atob\('.{9})(.)/, (_, head, digit) => head + (digit === "A" ? "B" : "A"));
      const [from, to] = losses.get(sent) ?? [0, 0];
      return text.slice(0, from) + (to === undefined ? "" : text.slice(to));
    };
    board.fromBoard = (text) =>
      text.includes("answer") && ++answers % 50 === 0 ? text.replace(/.{4}\r\n/, "\r\n") : text;
    const { code, stderr } = await flash(board, scratch(), ...WIFI);
    expect(code, stderr).toBe(0);
    await expectFirmware(board);
  });

  test("fails, and leaves nothing to boot, if a file never reads back the same", async () => {
    const board = await bridgedBoard();
    board.toBoard = (text) => text.replace(/('cup\.js',atob\(').{4}/, "$1AAAA");
    const { code, stderr } = await flash(board, scratch(), ...WIFI);
    expect([code, stderr]).toEqual([1, expect.stringContaining("cup.js keeps coming back different")]);
    expect(await filesOf(board)).not.toContain(".bootcde");
  });

  test("a cable pulled halfway is reported, and the next run finishes the same cup", async () => {
    const [data, board] = [scratch(), await bridgedBoard()];
    board.toBoard = (text) => {
      if (text.includes(",4800,")) board.unplug();
      return text;
    };
    const { code, stderr } = await flash(board, data, ...WIFI);
    expect([code, stderr]).toEqual([1, expect.stringContaining("connection to the cup was lost")]);
    board.toBoard = (text) => text;
    expect((await flash(board, data)).code).toBe(0);
    await expectFirmware(board);
    expect(readRegistry(data).cups).toHaveLength(1);
  });

  test("erases another program only when told to", async () => {
    const [data, board] = [scratch(), await bridgedBoard({ files: [{ name: ".bootcde", bytes: "var mine=1" }] })];
    expect(await flash(board, data, ...WIFI)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--overwrite"),
    });
    expect(await board.ask("mine")).toBe(1);
    expect((await flash(board, data, ...WIFI, "--overwrite")).code).toBe(0);
  });

  test.each([
    [posingAs("ESP32", "2v19"), WIFI, /2v19 is too old.*\n.*give --espruino/],
    [posingAs("ESP32", "2v29", "v4.4.8"), WIFI, /ESP-IDF v4.4.8, and may restart without end/],
    [posingAs("ESP32C3_IDF4"), WIFI, /needs a classic ESP32/],
    ["", [], /--ssid/],
    ["", ["--ssid", "Kneipe"], /--password/],
    ["", ["--ssid", "ä".repeat(16), "--password", ""], /32 bytes/],
    ["", [...WIFI, "--hub-address", "127.0.0.1:70000"], /must look like/],
    ["", [...WIFI, "--colour", "plaid"], /colour is one of/],
  ])("a refusal changes nothing on the board and pairs nothing (%#)", async (extra, flags, message) => {
    const [data, board] = [scratch(), await bridgedBoard({ extra })];
    expect(await flash(board, data, ...flags)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
    expect(await filesOf(board)).toEqual([".boot0"]);
    expect(readRegistry(data)?.cups ?? []).toEqual([]);
  });

  test.skipIf(!python)("works over a serial port, and asks a person for what is missing", async () => {
    const board = await bridgedBoard();
    const relay = "import os,pty,tty;m,s=pty.openpty();tty.setraw(s);os.write(2,os.ttyname(s).encode());pty._copy(m)";
    const port = spawn(python, ["-c", relay]);
    onTestFinished(() => port.kill());
    port.stdout.setEncoding("latin1").on("data", board.cable.write);
    port.stdin.on("error", () => {});
    board.cable.listen((text) => port.stdin.write(text, "latin1"));
    const path = String(await once(port.stderr, "data"));

    const command = [process.execPath, KNOBEL, "flash", "--port", path, "--data", scratch(), ...NOWHERE];
    const person = spawn(python, ["-c", "import pty,sys;pty.spawn(sys.argv[1:])", ...command]);
    onTestFinished(() => person.kill());
    let screen = "";
    person.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
    const answers = { "Wi-Fi name": "Kneipe", "Wi-Fi password": "streng geheim", "Name of": "Köbes", Colour: "" };
    for (const [prompt, answer] of Object.entries(answers)) {
      await expect.poll(() => screen).toContain(prompt);
      person.stdin.write(`${answer}\r`);
    }
    await once(person, "close");

    expect(screen).toMatch(/Köbes \(red, id \w+\) is paired/);
    expect(screen).not.toContain("geheim");
    expect(atob((await settingsOf(board)).password)).toBe("streng geheim");
    await expectFirmware(board);
  });
});
