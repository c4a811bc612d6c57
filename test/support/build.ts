import { execFileSync } from "node:child_process";

/** Tests drive what is shipped: the flashed bundle, the command and the pages in dist/. */
export default function build() {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts", "--if-stale"], { stdio: "inherit" });
}
