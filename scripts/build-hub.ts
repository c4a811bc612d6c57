import { build } from "esbuild";

/** One chunk a command, so that each loads only the packages that it uses. */
export async function buildHub(outdir: string): Promise<void> {
  await build({
    entryPoints: { knobel: "hub/cli/main.ts" },
    outdir,
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    packages: "external",
    logLevel: "warning",
  });
}
