import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { makeTarball } from "../../scripts/package/archive.ts";
import { NODE_VERSION } from "../../scripts/package/node.ts";
import { espruinoFiles } from "../shared/flash/esp-files.ts";
import { axeFaults, openPage } from "../support/browser.ts";
import { scratch } from "../support/folders.ts";
import { LOOPBACK_FLAGS } from "../support/hub-process.ts";
import { run } from "./package.ts";

const pack = (...flags) => run(".", process.execPath, "--import", "tsx", "scripts/package/main.ts", ...flags);

/** The first bytes of a program for each system. */
const HEADS = {
  "win-x64": `4d5a${"00".repeat(58)}40000000504500006486`,
  "darwin-arm64": "cffaedfe0c000001",
  "linux-x64": `7f454c46${"00".repeat(14)}3e00`,
  "linux-arm64": `7f454c46${"00".repeat(14)}b700`,
};
const programFor = (platform) => Buffer.from(HEADS[platform].padEnd(200, "0"), "hex");

/** Stands in for Node's download site. */
async function downloadSite() {
  const files = new Map();
  for (const platform of Object.keys(HEADS)) {
    const [bytes, licence] = [programFor(platform), Buffer.from("Node's licence")];
    if (platform === "win-x64")
      files.set(`node-${NODE_VERSION}-${platform}.zip`, zipSync({ "node/node.exe": bytes, "node/LICENSE": licence }));
    else
      files.set(
        `node-${NODE_VERSION}-${platform}.tar.gz`,
        makeTarball([
          { path: "bin/node", bytes },
          { path: "LICENSE", bytes: licence },
        ]),
      );
  }
  const sums = [...files].map(([name, bytes]) => `${createHash("sha256").update(bytes).digest("hex")}  ${name}\n`);
  files.set("SHASUMS256.txt", sums.join(""));
  const server = createServer(({ url }, response) => response.end(files.get(url.replace(`/${NODE_VERSION}/`, ""))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { files, url: `http://127.0.0.1:${server.address().port}` };
}

test("there are four archives, each with its system's Node, and a wrong or damaged Node is refused", async () => {
  const [site, out] = [await downloadSite(), scratch()];
  const espruino = join(scratch(), "espruino.zip");
  writeFileSync(espruino, zipSync(espruinoFiles()));
  await pack("--downloads", site.url, "--espruino", espruino, "--out", out);
  const names = readdirSync(out);
  expect(names.map((name) => name.replace(/^knobelbecher-[\d.]+-/, ""))).toEqual([
    "darwin-arm64.zip",
    "linux-arm64.tar.gz",
    "linux-x64.tar.gz",
    "win-x64.zip",
  ]);
  const windows = unzipSync(readFileSync(join(out, names[3])));
  const text = (path) => Buffer.from(windows[`Knobelbecher/${path}`]).toString("latin1");
  expect([text("program/node.exe"), text("program/LICENSE-node.txt")]).toEqual([
    programFor("win-x64").toString("latin1"),
    "Node's licence",
  ]);
  expect(Object.keys(unzipSync(windows["Knobelbecher/program/espruino-2v29.zip"]))).toHaveLength(3);
  expect(text("Knobelbecher.cmd")).toMatch(/^([ -~]*\r\n)+$/);
  expect(execFileSync("tar", ["-xzOf", join(out, names[1]), "Knobelbecher/program/node"])).toEqual(
    programFor("linux-arm64"),
  );

  writeFileSync(join(out, "node"), programFor("linux-x64"));
  await expect(pack("--platform", "linux-arm64", "--node", join(out, "node"), "--out", out)).rejects.toThrow(
    "is no Node for linux-arm64",
  );
  site.files.set(`node-${NODE_VERSION}-win-x64.zip`, "cut short");
  await expect(pack("--downloads", site.url, "--out", out)).rejects.toThrow("checksum");
});

test.runIf(process.platform === "linux")("from the archive to the first throw, nobody types a command", async () => {
  const home = join(scratch(), "Jürgen Müller");
  mkdirSync(home);
  const archive = await pack("--platform", `linux-${process.arch}`, "--node", process.execPath, "--out", home);
  execFileSync("tar", ["-xzf", archive.trim(), "-C", home]);
  const [browser, opened] = [join(home, "browser"), join(home, "opened")];
  writeFileSync(browser, `#!/bin/sh\necho "$1" >> "${opened}"\n`);
  chmodSync(browser, 0o755);
  const links = () => (existsSync(opened) ? readFileSync(opened, "utf8").trim().split("\n") : []);
  function doubleClick() {
    const env = {
      HOME: home,
      BROWSER: browser,
      LANG: "de_DE.UTF-8",
      PATH: "/usr/bin:/bin",
      KNOBEL_ALLOW_HOST: "hub.test",
    };
    const child = spawn(join(home, "Knobelbecher/Knobelbecher.sh"), LOOPBACK_FLAGS, { env, cwd: "/" });
    onTestFinished(() => void child.kill("SIGKILL"));
    let said = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (said += chunk));
    return once(child, "close").then(([code]) => ({ code, said }));
  }

  const first = doubleClick();
  await expect.poll(links).toEqual([expect.stringContaining("/#host=")]);
  const page = await openPage(links()[0]);
  const click = (name) => page.getByRole("button", { name }).click();
  await page.getByLabel("What is your club called?").fill("<b>Zur Linde</b>");
  await click(/^Classic/);
  expect(await axeFaults(page)).toEqual([]);
  await click("Watch a demo first");
  await page.locator(".seat").nth(3).waitFor();
  expect(await doubleClick()).toEqual({ code: 0, said: expect.stringContaining("Knobelbecher läuft schon") });
  await expect.poll(() => links()[1]).toBe(links()[0]);

  await click("Play for real");
  await page.getByRole("heading", { name: "<b>Zur Linde</b>" }).waitFor();
  await page.getByRole("button", { name: /^Classic/, pressed: true }).waitFor();
  for (const [seat, name] of ["Anna", "Bernd"].entries()) {
    await page.locator(".newcomer input").fill(name);
    await page.keyboard.press("Enter");
    await page.locator(".guest").nth(seat).waitFor();
  }
  await click("Start the game");
  await click(/^Throw/);
  await page.locator(".seat .dice").first().waitFor();

  await click("Menu");
  await click("Stop Knobelbecher");
  await click("Yes");
  await page.getByText("Knobelbecher has stopped").waitFor();
  expect(await first).toEqual({ code: 0, said: expect.stringContaining("Der Abend ist gespeichert") });
  expect(JSON.parse(readFileSync(join(home, ".knobelbecher/evenings.json"), "utf8")).kept).toEqual(["0001"]);

  // Every package that a command loads late is in the archive too.
  const knobel = join(home, "Knobelbecher/program/knobel");
  expect(await run(home, knobel, "simulate", "--players", "2", "--json")).toContain('"verified":true');
  await expect(
    run(
      home,
      knobel,
      "flash",
      "--port",
      join(home, "no-port"),
      "--data",
      scratch(),
      "--ssid",
      "Linde",
      "--password",
      "12345678",
    ),
  ).rejects.toThrow("there is no such port");
});
