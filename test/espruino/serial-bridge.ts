import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished } from "vitest";
import { openTerminal } from "../../shared/flash/terminal.ts";
import { scratch } from "../support/folders.ts";
import { ESPRUINO_BIN, STAND_IN, writeStorage } from "./interpreter.ts";

/** For `.boot0`: the Linux build passes for this board. With Bluetooth, it switches that off as an ESP32 does. */
export function posingAs(board, version = "2v29", idf = "v3.3.6") {
  return `;global.memory = process.memory;
    global.process = { memory: memory, env: { BOARD: "${board}", VERSION: "${version}" } };
    ESP32.getState = () => ({ BLE: !require("Storage").read("ble-off"), sdkVersion: "${idf}" });
    ESP32.enableBLE = () => { require("Storage").write("ble-off", "1"); require("Storage").erase(".bootcde"); quit(); };`;
}

/**
 * The real interpreter, with nothing but the stand-ins in its Storage, and its console on a loopback port.
 * `toBoard` and `fromBoard` may change what passes, as a bad cable would.
 */
export async function bridgedBoard({ extra = "", files = [] } = {}) {
  const folder = scratch();
  writeStorage(folder, [{ name: ".boot0", bytes: STAND_IN + extra }, ...files]);
  const listeners = new Set();
  const sockets = new Set();
  let child: ChildProcess;
  let stopped = false;

  /** On Linux a reboot ends the process. */
  function boot() {
    child = spawn(ESPRUINO_BIN, { cwd: folder, stdio: ["pipe", "pipe", "ignore"] });
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("latin1").on("data", (text) => {
      const passed = bridge.fromBoard(text);
      for (const listener of listeners) listener(passed);
    });
    child.on("close", () => stopped || boot());
    bridge.boots++;
  }

  const server = createServer({ noDelay: true }, (socket) => {
    const listener = (text) => socket.write(text, "latin1");
    listeners.add(listener);
    sockets.add(socket);
    socket.setEncoding("latin1").on("data", (text) => bridge.cable.write(bridge.toBoard(text)));
    socket.on("error", () => {}).on("close", () => listeners.delete(listener));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const cable = { write: (text) => child.stdin.write(text, "latin1"), listen: (onText) => listeners.add(onText) };
  const bridge = {
    address: `tcp://127.0.0.1:${server.address().port}`,
    boots: 0,
    cable,
    toBoard: (text) => text,
    fromBoard: (text) => text,
    /** For the test's own questions, while nothing else is talking. */
    ask: (code) => terminal.ask(code, 10_000),
    unplug() {
      for (const socket of sockets) socket.end();
    },
  };
  const terminal = openTerminal(cable);
  boot();
  onTestFinished(async () => {
    stopped = true;
    bridge.unplug();
    server.close();
    if (child.kill("SIGKILL")) await once(child, "close");
  });
  return bridge;
}
