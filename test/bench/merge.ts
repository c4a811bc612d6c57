import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startHub } from "../../hub/hub.ts";
import { createLog } from "../../hub/runtime/log.ts";
import { KNOBEL } from "../support/knobel.ts";
import { rounded } from "./rig/figures.ts";
import { writeTenYears } from "./rig/ten-years.ts";

function secondsOf(...args: string[]): number {
  const before = performance.now();
  execFileSync(process.execPath, [KNOBEL, ...args]);
  return rounded((performance.now() - before) / 1000);
}

/** The commands on a club with ten years of weekly evenings, whose chronicle has counted them. The file has one more. */
export async function benchMerge() {
  const folder = mkdtempSync(join(tmpdir(), "knobel-bench-"));
  const [home, away, file] = ["home", "away", "away.zip"].map((name) => join(folder, name));
  try {
    writeTenYears(home);
    const hub = await startHub({
      host: "127.0.0.1",
      port: 0,
      mqttPort: 0,
      discoveryPort: 0,
      log: createLog("error"),
      data: home,
    });
    while ((await hub.books.ask("chronicle", {})).pending > 0);
    await hub.stop();
    cpSync(home, away, { recursive: true });
    rmSync(join(home, "evenings", "0522.jsonl"));
    const backupSeconds = secondsOf("backup", "--data", away, file);
    const mergeSeconds = secondsOf("merge", "--data", home, file);
    const undoSeconds = secondsOf("merge", "--data", home, "--undo");
    return { fileMegabytes: rounded(statSync(file).size / 1e6), backupSeconds, mergeSeconds, undoSeconds };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
