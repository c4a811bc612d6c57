// `npm run package`: an archive for each system, to unpack and double-click.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { Refused } from "../../shared/words/refused.ts";
import { makeTarball, makeZip } from "./archive.ts";
import { espruinoFiles, platformFiles, programFiles } from "./contents.ts";
import { NODE_DOWNLOADS, nodeFromFile, officialNode } from "./node.ts";
import { PLATFORMS, USUAL_PLATFORMS } from "./platforms.ts";

const command = new Command("npm run package --")
  .addOption(new Option("--platform <name>", "only this one").choices(PLATFORMS.map(({ name }) => name)))
  .option("--node <file>", "that platform's Node: its .zip or .tar.gz download, or the program itself")
  .option("--downloads <url>", "where Node is downloaded from", NODE_DOWNLOADS)
  .option(
    "--espruino [source]",
    "carry Espruino for new cups: the published one, or a folder, zip or URL with its files",
  )
  .option("--out <dir>", "where the archives go (default: dist/packages)")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
const flags = command.opts<{
  platform?: string;
  node?: string;
  downloads: string;
  espruino?: string | true;
  out?: string;
}>();
if (flags.node && !flags.platform) command.error("error: --node needs --platform");

/** npm has changed the folder since the path was typed. */
const typed = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);
const sourceOf = (given: string | true) => (given === true ? undefined : /^https?:/.test(given) ? given : typed(given));

try {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const out = flags.out ? typed(flags.out) : join("dist", "packages");
  const program = [...programFiles(), ...(flags.espruino ? await espruinoFiles(sourceOf(flags.espruino)) : [])];
  for (const platform of flags.platform ? PLATFORMS.filter(({ name }) => name === flags.platform) : USUAL_PLATFORMS) {
    const node = await (flags.node
      ? nodeFromFile(platform, typed(flags.node))
      : officialNode(platform, flags.downloads));
    const [ending, pack] =
      platform.system === "linux" ? (["tar.gz", makeTarball] as const) : (["zip", makeZip] as const);
    const path = join(out, `knobelbecher-${version}-${platform.name}.${ending}`);
    mkdirSync(out, { recursive: true });
    writeFileSync(path, pack([...platformFiles(platform, node), ...program]));
    console.log(path);
  }
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
