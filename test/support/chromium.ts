// The browser that tests, benchmarks and the manual's pictures use.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { onPath } from "./programs.ts";

/** Unlike localhost, this name is no secure context, just like the hub's address in a pub. */
export const HOST = "hub.test";

/** The shell draws no window of its own around each page, which takes a third off the page tests. */
const PACKAGES = ["chromium-headless-shell", "chromium"];
const ON_THE_PATH = [...PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const ON_MACOS = ["Google Chrome", "Microsoft Edge", "Chromium"].map((app) => `${app}.app/Contents/MacOS/${app}`);
const ON_WINDOWS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

/** Where Chrome, Edge and Chromium install themselves, away from the PATH. */
export function usualPlaces(platform = process.platform, env = process.env): string[] {
  const within = (folders, paths) =>
    folders.filter(Boolean).flatMap((folder) => paths.map((path) => join(folder, path)));
  if (platform === "darwin") return within(["/Applications", join(homedir(), "Applications")], ON_MACOS);
  return platform === "win32" ? within([env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]], ON_WINDOWS) : [];
}

function findChromium(): string | undefined {
  const found = [...ON_THE_PATH.map(onPath), ...usualPlaces(), chromium.executablePath()];
  return process.env.CHROMIUM || found.find((path) => path && existsSync(path));
}

/** Before a run. Where there is no browser, it gets one and says so. */
export default function provideChromium(): void {
  const run = (program: string, ...args: string[]) =>
    spawnSync(program, args, { stdio: ["ignore", 2, 2], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  if (!findChromium() && process.getuid?.() === 0 && onPath("apt-get")) {
    console.error("The tests need a browser. Installing Chromium from the system's packages …");
    run("apt-get", "update", "-qq");
    for (const name of PACKAGES)
      if (!findChromium()) run("apt-get", "install", "-y", "-qq", "--no-install-recommends", name);
  }
  if (!findChromium()) {
    console.error("The tests need a browser. Downloading Playwright's Chromium …");
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  }
  if (!findChromium())
    throw new Error("No browser could be had. Install Chrome, Edge or Chromium, or set CHROMIUM to its path.");
}

/** It reaches nothing but loopback. */
export function launchChromium(): Promise<Browser> {
  provideChromium();
  const rules = `MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({
    executablePath: findChromium(),
    args: [`--host-resolver-rules=${rules}`, "--no-proxy-server", "--disable-gpu", "--disable-quic"],
  });
}
