import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { listCups } from "../../../hub/cli/paired-cups.ts";
import { LOOPBACK_FLAGS } from "../../support/hub-process.ts";
import { KNOBEL } from "../../support/knobel.ts";

/** Beside the checkout, since the system's temporary folder may be in memory, where a flush costs nothing. */
const BUILT = "dist/bench";
const PROGRAMS = "test/bench/programs";

const children = new Set<ChildProcess>();
const folders: string[] = [];
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function folderOnDisk(): string {
  mkdirSync(BUILT, { recursive: true });
  const folder = mkdtempSync(join(BUILT, "data-"));
  folders.push(folder);
  return folder;
}

/** Built as the hub is: tsx wraps every closure to keep its name, which would slow down what is measured. */
export async function buildPrograms(): Promise<void> {
  const entryPoints = readdirSync(PROGRAMS).map((name) => join(PROGRAMS, name));
  await build({ entryPoints, outdir: BUILT, bundle: true, platform: "node", format: "esm", packages: "external" });
}

export const program = (name: string) => join(BUILT, `${name}.js`);

/** Runs Node until it has printed what `ready` matches. Production mode spares the peer its checks for developers. */
export async function launch(args: string[], ready = /^.*\n/) {
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"], env });
  children.add(child);
  const ended = once(child, "close").finally(() => children.delete(child));
  let printed = "";
  const said = await new Promise<RegExpExecArray>((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      printed += chunk;
      const match = ready.exec(printed);
      if (match) resolve(match);
    });
    void ended.then(([code, signal]) => reject(new Error(`${args.join(" ")} ended with ${code ?? signal}`)));
  });
  return {
    said,
    residentMb: () => (Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) * 1024) / 1e6,
    async kill() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}

/** The real `knobel hub`, with all its features. */
export async function launchHub(data: string, nodeFlags: string[] = []) {
  const args = [...nodeFlags, KNOBEL, "hub", ...LOOPBACK_FLAGS, "--data", data];
  const { said, ...running } = await launch(args, /(http:\S+)\/#host=(\S+).*Ctrl\+C/s);
  const { mqttPort, discoveryPort } = (await listCups(data)).running;
  return { ...running, url: said[1], secret: said[2], mqttPort, discoveryPort };
}
