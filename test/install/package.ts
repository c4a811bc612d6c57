import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";

const NOT_SOURCE = ["node_modules", "dist", ".git"];

/** Under `npm test`, npm's variables would lead a nested npm back to this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix|config_loglevel)|NODE_PATH)/.test(name),
  ),
);

/** Runs a program in a folder, and gives its standard output. It throws with all that a failed one said. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Packing builds, and other tests are running this checkout's own dist/. */
function copyOfCheckout(folder: string): string {
  const copy = join(folder, "checkout");
  cpSync(".", copy, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
  return copy;
}

export async function tarballIn(folder: string): Promise<string> {
  const copy = copyOfCheckout(folder);
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  const said = await run(copy, "npm", "pack", "--loglevel=error", "--pack-destination", folder);
  return join(folder, said.trim().split("\n").at(-1));
}

export async function gitUrlIn(folder: string): Promise<string> {
  const copy = copyOfCheckout(folder);
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  await run(copy, "git", "init");
  await run(copy, "git", "add", ".");
  await run(copy, "git", ...author, "commit", "--message=Everything");
  return `git+file://${copy}`;
}

export function emptyProjectIn(folder: string): string {
  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  return project;
}

/** Lays out what the product depends on, and no development package, so that npm has nothing to download. */
export function stock(project: string): void {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  for (const [path, { dev, optional, devOptional }] of Object.entries(packages)) {
    if (path === "" || dev || optional || devOptional) continue;
    cpSync(path, join(project, path), { recursive: true });
  }
  // npm fetches a package again if the link to its command is missing.
  cpSync("node_modules/.bin", join(project, "node_modules/.bin"), { recursive: true, verbatimSymlinks: true });
}
