import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/folders.ts";

/** A checkout before its first install, on a machine that has no packages and may not fetch any. */
function offlineCheckout() {
  const folder = scratch();
  for (const file of ["package.json", "package-lock.json", "scripts/setup.mjs"]) cpSync(file, join(folder, file));
  const env = { ...process.env, npm_config_offline: "true", npm_config_cache: join(folder, "cache") };
  return { folder, env, npm: (script) => spawnSync("npm", [script], { cwd: folder, env, encoding: "utf8" }) };
}

test.each(["start", "test"])("an install that fails under npm %s says why", (script) => {
  const { status, stderr } = offlineCheckout().npm(script);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/ENOTCACHED.*The packages could not be installed/s)]);
});

test("so does a machine without npm, and a Node that is too old", () => {
  const { folder, env, npm } = offlineCheckout();
  const bare = spawnSync(process.execPath, ["scripts/setup.mjs"], {
    cwd: folder,
    env: { ...env, PATH: "" },
    encoding: "utf8",
  });
  expect(bare.stderr).toContain("npm could not be started");
  const manifest = join(folder, "package.json");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace(/"node": ">=[\d.]+"/, '"node": ">=120.1"'));
  expect(npm("start").stderr).toContain("needs Node 120.1 or later");
});

test("no package that an install brings starts a compiler", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  // The first three come with ready-made programs, and the last prints a note.
  const known = ["@serialport/bindings-cpp", "esbuild", "fsevents", "core-js"].map((name) => `node_modules/${name}`);
  expect(Object.keys(packages).filter((path) => packages[path].hasInstallScript && !known.includes(path))).toEqual([]);
});
