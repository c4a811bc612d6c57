import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { scratch } from "./folders.ts";
import { installed } from "./programs.ts";

export const MOSQUITTO = installed("openssl") && installed("mosquitto");

async function twoFreePorts(): Promise<number[]> {
  const servers = [createServer(), createServer()].map((server) => server.listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** Mosquitto on loopback with the shipped settings, a plain listener and one with TLS. It reads its accounts from `folder`. */
export async function startMosquitto(folder: string) {
  const home = scratch();
  const [port, tlsPort] = await twoFreePorts();
  const [key, ca, config] = ["server.key", "server.crt", "mosquitto.conf"].map((name) => join(home, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=broker -addext";
  const certificate = [...request.split(" "), "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", ca];
  execFileSync("openssl", certificate, { stdio: "ignore" });
  const settings = readFileSync(new URL("../../deploy/mosquitto.conf", import.meta.url), "utf8")
    .replace("listener 1883", `listener ${port} 127.0.0.1`)
    .replace("listener 8883", `listener ${tlsPort} 127.0.0.1`)
    .replaceAll("/etc/mosquitto/certs", home)
    .replaceAll("/etc/mosquitto", folder);
  writeFileSync(config, `user ${userInfo().username}\nlog_dest stderr\n${settings}`);

  let child: ChildProcess;
  let output = "";
  async function start() {
    output = "";
    child = spawn(MOSQUITTO, ["-c", config], { stdio: ["ignore", "ignore", "pipe"] });
    child.stderr.on("data", (text) => {
      output += text;
    });
    await expect.poll(() => output).toMatch(/mosquitto version \S+ running/);
  }
  async function stop() {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }
  async function reload() {
    output = "";
    child.kill("SIGHUP");
    await expect.poll(() => output).toMatch(/Reloading config/);
  }
  onTestFinished(stop);
  await start();
  return {
    port,
    tlsPort,
    ca,
    url: `mqtt://127.0.0.1:${port}`,
    tlsUrl: `mqtts://127.0.0.1:${tlsPort}`,
    start,
    stop,
    reload,
  };
}
