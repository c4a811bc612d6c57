import { cpSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";
import { writeLicences } from "./licences.ts";

/**
 * EspruinoTools and what it loads travel inside the build. As a dependency it would bring Bluetooth and WebRTC packages
 * that start a compiler and are never used. For a checkout, `overrides` in package.json puts utf8 in their place.
 */
const CARRIED = ["espruino", "es6-shim", "utf8", "acorn"];

/** These start programs or threads from files of their own. Every other package is bundled, which Node loads far sooner. */
const INSTALLED = ["serialport", "tinypool"];

/** One chunk a command, so that each loads only what it uses. Each worker.ts is an entry too. */
export async function buildHub(outdir: string): Promise<void> {
  const workers = readdirSync("hub", { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === "worker.ts")
    .map((path) => [`${basename(dirname(path))}-worker`, join("hub", path)]);
  for (const name of CARRIED) {
    const filter = (path: string) => !/[\\/](node_modules|test|test-sham)$/.test(path);
    cpSync(`node_modules/${name}`, `${outdir}/node_modules/${name}`, { recursive: true, filter });
  }
  const { metafile } = await build({
    entryPoints: {
      knobel: "hub/cli/main.ts",
      "espruino-tools": "hub/flash/espruino-tools.ts",
      ...Object.fromEntries(workers),
    },
    outdir,
    bundle: true,
    splitting: true,
    platform: "node",
    // The other build of jsonc-parser hides its imports from a bundler.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    format: "esm",
    target: "node20",
    external: ["espruino", ...INSTALLED],
    // Packages in CommonJS ask for Node's own modules by `require`.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    // Without comments and spaces there is less to parse. Names stay, for the sake of stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  });
  // The yearbook is set in Node from the pages' own components, and carries its fonts.
  const yearbook = await build({
    entryPoints: { yearbook: "hub/web/chronicle/yearbook/render.tsx" },
    outdir,
    bundle: true,
    minify: true,
    tsconfig: "hub/web/tsconfig.json",
    format: "esm",
    target: ["node20", "chrome100", "safari15"],
    loader: { ".woff2": "dataurl", ".jpg": "dataurl" },
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  });
  writeLicences({ inputs: { ...metafile.inputs, ...yearbook.metafile.inputs } }, outdir);
}
