import { cpSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { writeLicences } from "./licences.ts";

/**
 * EspruinoTools and what it loads travel inside the build. As a dependency it would bring Bluetooth and WebRTC packages
 * that start a compiler and are never used. For a checkout, `overrides` in package.json puts utf8 in their place.
 */
const CARRIED = ["espruino", "es6-shim", "utf8", "acorn"];

/** These start programs or threads from files of their own. Every other package is bundled, which Node loads far sooner. */
const INSTALLED = ["serialport", "tinypool"];

/** iconv-lite's tables for East Asian encodings would be a quarter of what the hub loads, and no file is read with them. */
const withoutAsianTables: Plugin = {
  name: "without-asian-tables",
  setup: ({ onLoad }) =>
    onLoad({ filter: /iconv-lite.encodings.dbcs-data\.js$/ }, () => ({ contents: "module.exports = {}" })),
};

const FOR_NODE = {
  bundle: true,
  splitting: true,
  platform: "node",
  alias: {
    // The other build of jsonc-parser hides its imports from a bundler.
    "jsonc-parser": "jsonc-parser/lib/esm/main.js",
    // It is a copy of Node's own module, for browsers.
    "readable-stream": "node:stream",
  },
  plugins: [withoutAsianTables],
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
} satisfies BuildOptions;

/** One chunk a command, so that each loads only what it uses. Each worker.ts is an entry too. */
export async function buildHub(outdir: string): Promise<void> {
  const workers = readdirSync("hub", { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === "worker.ts")
    .map((path) => [`${basename(dirname(path))}-worker`, join("hub", path)]);
  for (const name of CARRIED) {
    const filter = (path: string) => !/[\\/](node_modules|test|test-sham)$/.test(path);
    cpSync(`node_modules/${name}`, `${outdir}/node_modules/${name}`, { recursive: true, filter });
  }
  // Apart from the threads' programs, the commands fall into fewer chunks, and each chunk costs the start a moment.
  const commands = await build({ ...FOR_NODE, outdir, entryPoints: { knobel: "hub/cli/main.ts" } });
  const beside = await build({
    ...FOR_NODE,
    outdir,
    entryPoints: { "espruino-tools": "hub/flash/espruino-tools.ts", ...Object.fromEntries(workers) },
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
  writeLicences(
    { inputs: { ...commands.metafile.inputs, ...beside.metafile.inputs, ...yearbook.metafile.inputs } },
    outdir,
  );
}
