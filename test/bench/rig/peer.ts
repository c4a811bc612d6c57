import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

export const PEER = "test/bench/peer";

/** The copy of the lock is written last, so an install that was broken off is repeated. */
export function installPeer(): void {
  const installed = `${PEER}/node_modules/.installed-lock.json`;
  const lock = readFileSync(`${PEER}/package-lock.json`, "utf8");
  if (existsSync(installed) && readFileSync(installed, "utf8") === lock) return;
  console.error("Installing boardgame.io to compare with (this needs the internet, once) …");
  execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error", { cwd: PEER, stdio: ["ignore", 2, 2] });
  writeFileSync(installed, lock);
}
