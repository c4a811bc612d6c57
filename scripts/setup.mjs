// The first step of every npm script, in plain JavaScript because it runs before anything is installed.
// Its output goes to standard error, so that a command's own results stay clean.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} path */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

/** @param {string} command @param {string[]} args @param {string} failed */
function run(command, args, failed) {
  const shell = command === "npm" && process.platform === "win32";
  const { status, signal, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2], shell });
  if (status === 0) return;
  const cause = error
    ? `${command} could not be started (${error.message}).`
    : signal
      ? `It was ended by ${signal}.`
      : "The cause stands above.";
  console.error(`${failed} ${cause}`);
  process.exit(status || 1);
}

const { dependencies, devDependencies, engines } = readJson("package.json");
const oldestNode = engines.node.replace(">=", "");
if (process.versions.node.localeCompare(oldestNode, "en", { numeric: true }) < 0) {
  console.error(`Knobelbecher needs Node ${oldestNode} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const wanted = Object.entries({ ...dependencies, ...devDependencies });
if (wanted.some(([name, version]) => readJson(`node_modules/${name}/package.json`).version !== version)) {
  console.error("Installing packages (this needs the internet, once) …");
  // No package needs its install script.
  run(
    "npm",
    ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"],
    "The packages could not be installed.",
  );
}
if (process.argv.includes("--build"))
  run(process.execPath, ["--import", "tsx", "scripts/build.ts", "--if-stale"], "The build failed.");
