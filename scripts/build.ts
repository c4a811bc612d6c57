import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildHub } from "./build-hub.ts";
import { buildPages } from "./build-pages.ts";

const SOURCES = ["shared", "firmware", "hub", "scripts"];
const STAMP = "dist/sources.sha256";

/** By content rather than by date: a Raspberry Pi has no clock. */
function hashOfSources(): string {
  const hash = createHash("sha256").update(readFileSync("package.json"));
  for (const folder of SOURCES) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      const path = join(folder, name);
      if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
    }
  }
  return hash.digest("hex");
}

const sources = hashOfSources();
const fresh = existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources;
if (!fresh || !process.argv.includes("--if-stale")) {
  console.error("Building …");
  for (const old of [STAMP, "dist/hub", "dist/web", "dist/firmware"]) rmSync(old, { recursive: true, force: true });
  mkdirSync("dist", { recursive: true });
  await Promise.all([buildHub("dist/hub"), buildPages("dist/web")]);
  if (existsSync("firmware/build/build.ts")) {
    const path = "../firmware/build/build.ts";
    await (await import(path)).buildFirmware("dist/firmware");
  }
  writeFileSync(STAMP, sources);
}
