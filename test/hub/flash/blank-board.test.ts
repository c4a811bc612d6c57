// Refusals only. Writing is tested against the emulated chip's own loader, in test/esp32.

import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { keptEspruino } from "../../../hub/flash/espruino-store.ts";
import { checkEspruino } from "../../../shared/flash/espruino-files.ts";
import { writeEspruino } from "../../../shared/flash/rom-loader.ts";
import { espruinoFiles } from "../../shared/flash/esp-files.ts";
import { axeFaults, openPage } from "../../support/browser.ts";
import { scratch } from "../../support/folders.ts";
import { post, testHub } from "../../support/hub.ts";
import { knobel } from "../../support/knobel.ts";
import { plugIn } from "../../support/web-serial.ts";

const [SYNC, SECURITY_INFO] = [0x08, 0x14];

/** As much of an ESP32-C3's loader as says what it is. `asked` has the number of each command. */
function otherChip() {
  const asked = new Set();
  let tell = (_text) => {};
  const answer = (command, data) =>
    tell(String.fromCharCode(0xc0, 1, command, data.length, 0, 1, 0, 0, 0, ...data, 0xc0));
  const cable = {
    listen: (listener) => (tell = listener),
    write(packet) {
      const command = packet.charCodeAt(2);
      asked.add(command);
      for (let left = command === SYNC ? 8 : 0; left > 0; left--) answer(SYNC, [0, 0, 0, 0]);
      if (command === SECURITY_INFO) answer(SECURITY_INFO, Buffer.alloc(24).fill(5, 12, 13));
    },
  };
  return { asked, cable };
}

async function portOf(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

async function flash(source, { cable } = otherChip()) {
  const bridge = createServer((socket) => {
    cable.listen((text) => socket.write(text, "latin1"));
    socket.setEncoding("latin1").on("data", cable.write);
    socket.on("error", () => {});
  });
  return knobel(
    "flash",
    "--port",
    `tcp://127.0.0.1:${await portOf(bridge)}`,
    "--data",
    scratch(),
    "--espruino",
    source,
  );
}

/** As after unpacking the release. */
function folderWith(files) {
  const folder = scratch();
  mkdirSync(join(folder, "espruino_2v29_esp32"));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, "espruino_2v29_esp32", name), bytes);
  return folder;
}

async function serving(files) {
  const server = createHttpServer(({ url }, response) => {
    const bytes = files[url.replace("/binaries/", "")];
    response.writeHead(bytes ? 200 : 404, { Connection: "close" }).end(bytes);
  });
  return `http://127.0.0.1:${await portOf(server)}/binaries/`;
}

const failure = (message) => ({ code: 1, stdout: "", stderr: expect.stringMatching(message) });

test.each([
  ["a folder", folderWith],
  ["a download", serving],
])("with good files from %s, a wrong chip is named and only asked what it is", async (_, offer) => {
  const chip = otherChip();
  expect(await flash(await offer(espruinoFiles()), chip)).toEqual(
    failure(/^knobel: This is an ESP32-C3\..*Nothing was written\.\n$/),
  );
  expect([...chip.asked]).toEqual([SYNC, SECURITY_INFO]);
});

test.each([
  [() => folderWith(espruinoFiles({ chip: 9 })), /espruino_esp32\.bin is for an ESP32-S3/],
  [() => serving({ ...espruinoFiles(), "bootloader.bin": undefined }), /bootloader\.bin cannot be downloaded.*404/],
  [() => join(scratch(), "nowhere"), /nowhere does not exist/],
  [() => join(folderWith(espruinoFiles()), "espruino_2v29_esp32", "bootloader.bin"), /neither the folder/],
])("a wrong source is named before the board hears anything (%#)", async (source, message) => {
  const chip = otherChip();
  expect(await flash(await source(), chip)).toEqual(failure(message));
  expect(chip.asked.size).toBe(0);
});

test("a board that does not enter its loader is told how to", async () => {
  const silent = { cable: { listen() {}, write() {} } };
  expect(await flash(folderWith(espruinoFiles()), silent)).toEqual(
    failure(/No ESP32 answers.*Switch the cup on.*BOOT.*IO0/),
  );
});

test("a port that does not exist is named", async () => {
  const flags = ["--port", join(scratch(), "ttyUSB0"), "--espruino", folderWith(espruinoFiles())];
  expect(await knobel("flash", "--data", scratch(), ...flags)).toEqual(failure(/Cannot open .*no such port/));
});

test("Espruino is downloaded once, and again only if the copy is damaged", async () => {
  const [data, files] = [scratch(), espruinoFiles()];
  const source = await serving(files);
  const { bytes } = await keptEspruino(data, source);
  const { "bootloader.bin": bootloader } = files;
  files["bootloader.bin"] = undefined;
  expect(checkEspruino([await keptEspruino(data, source)]).version).toBe("2v29");
  writeFileSync(join(data, "espruino-2v29.zip"), bytes.subarray(0, -100));
  await expect(keptEspruino(data, source)).rejects.toThrow("cannot be downloaded");
  files["bootloader.bin"] = bootloader;
  expect(checkEspruino([await keptEspruino(data, source)]).version).toBe("2v29");
});

test("what knobel flash was given once, the hub has for its page, and other bytes do not replace it", async () => {
  const hub = await testHub();
  await knobel(
    "flash",
    "--data",
    hub.data,
    "--port",
    join(scratch(), "none"),
    "--espruino",
    folderWith(espruinoFiles()),
  );
  expect(await post(hub, "/api/espruino/keep", "no zip")).toMatchObject({
    error: { de: expect.stringContaining("beschädigt"), code: "noEspruino" },
  });
  expect(readdirSync(hub.data)).toContain("espruino-2v29.zip");
  const response = await fetch(`${hub.url}/api/espruino`, { method: "POST", headers: { "Knobel-Host": hub.secret } });
  expect(checkEspruino([{ path: "a.zip", bytes: new Uint8Array(await response.arrayBuffer()) }]).version).toBe("2v29");
});

test("a board that misses its loader at the usual timing is held in reset for longer", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const chip = otherChip();
  let [resetAt, isInLoader] = [undefined, false];
  const port = {
    getInfo: () => ({}),
    async open() {
      const toBytes = (text) => Buffer.from(text, "latin1");
      port.readable = new ReadableStream({ start: (out) => chip.cable.listen((text) => out.enqueue(toBytes(text))) });
      port.writable = new WritableStream({
        write: (bytes) => void (isInLoader && chip.cable.write(Buffer.from(bytes).toString("latin1"))),
      });
    },
    async setSignals({ dataTerminalReady, requestToSend }) {
      isInLoader ||= dataTerminalReady && Date.now() - resetAt > 1000;
      resetAt = requestToSend ? (resetAt ?? Date.now()) : undefined;
    },
    async close() {},
  };
  let outcome = "";
  void writeEspruino(port, 115_200, { pieces: [] }, () => {}).catch((error) => (outcome = error.message));
  while (!outcome) await vi.advanceTimersByTimeAsync(10);
  expect(outcome).toContain("This is an ESP32-C3.");
});

test("without the internet the page asks for Espruino, names a wrong file and a wrong chip, and the hub keeps it", async () => {
  const [hub, chip, lines] = [await testHub(), otherChip(), []];
  const offline = { error: { code: "noEspruino", de: "", en: "It cannot be downloaded." } };
  const page = await openPage(`${hub.url}/add-cup#host=${hub.secret}`, {
    screen: "phone",
    async prepare(page) {
      await page.route("**/api/espruino", (route) => route.fulfill({ status: 409, json: offline }));
      await plugIn(page, chip.cable, { open() {}, setSignals: (now) => lines.push(now) });
    },
  });
  const prepare = () => page.getByRole("button", { name: "Prepare a new cup" }).click();
  async function install(files) {
    const chosen = Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "" }));
    await page.getByLabel("Choose all three").setInputFiles(chosen);
    await prepare();
  }
  await page.getByRole("button", { name: "Connect the cup" }).click();
  await page.getByText("No cup answers here yet.").waitFor();
  expect(lines.at(-1)).toEqual({ dtr: false, rts: false });
  expect(await page.locator("main").textContent()).not.toMatch(/Espruino|\.bin/);
  chip.asked.clear();
  await prepare();
  await page.getByText("It cannot be downloaded.").waitFor();
  await install(espruinoFiles({ version: "2v10" }));
  await page.getByText(/espruino_esp32.bin will not do: Espruino 2v10 is too old/).waitFor();
  expect(chip.asked.size).toBe(0);
  expect(await axeFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await install(espruinoFiles());
  await page.getByText("This is an ESP32-C3.").waitFor();
  expect([...chip.asked]).toEqual([SYNC, SECURITY_INFO]);
  expect(readdirSync(hub.data)).toContain("espruino-2v29.zip");
  expect(lines.at(-1)).toEqual({ dtr: false, rts: false });
});
