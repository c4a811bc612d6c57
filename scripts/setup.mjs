// The first step of every npm script, in plain JavaScript because it runs before anything is installed.
// Its output goes to standard error, so that a command's own results stay clean.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} path */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

/** @param {string} command @param {string[]} args */
function run(command, args) {
  const shell = command === "npm" && process.platform === "win32";
  const { status } = spawnSync(command, args, { stdio: ["ignore", 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}

const { dependencies, devDependencies } = readJson("package.json");
const wanted = Object.entries({ ...dependencies, ...devDependencies });
if (wanted.some(([name, version]) => readJson(`node_modules/${name}/package.json`).version !== version)) {
  console.error("Installing packages (this needs the internet, once) …");
  // No package needs its install script, and the Bluetooth ones under `espruino` would start a compiler.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"]);
}
if (process.argv.includes("--build")) run(process.execPath, ["--import", "tsx", "scripts/build.ts", "--if-stale"]);
