// TypeScript in, Espruino's JavaScript out: check each module, bundle, lower to ES5, inline, hoist, minify.

import { readFile } from "node:fs/promises";
import { build, type Plugin, transform } from "esbuild";
import ts from "typescript";
import { PINS } from "../board/pins.ts";
import { extractConstants } from "./constants.ts";
import { hoist } from "./hoist.ts";
import { declareHotNames } from "./hot-names.ts";
import { inlineOnceUsed } from "./once.ts";
import { objections } from "./subset.ts";

/** As an object a pin map would cost two variables a pin, and a search for each use. */
function inlinePins(code: string): string {
  const pins: Record<string, number> = PINS;
  return code.replace(/\bPINS\.(\w+)/g, (whole, name) => String(pins[name] ?? whole));
}

const espruinoSubset: Plugin = {
  name: "espruino",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), { loader: "ts", sourcefile: path });
      const errors = objections(code).map((text) => ({ text, location: { file: path } }));
      return { contents: inlinePins(code), errors };
    });
  },
};

/**
 * `global` is for the bundle, which leaves its short names in the global scope. Inside a function of its own, each of its
 * functions would cost a variable more, and each inner function three.
 */
type Format = "iife" | "esm" | "global";

export async function compile(entry: string, format: Format = "iife", buildId = ""): Promise<string> {
  const bundle = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: "esm",
    platform: "neutral",
    define: { BUILD_ID: JSON.stringify(buildId), require: "espruinoRequire", exports: "espruinoExports" },
    plugins: [espruinoSubset],
    logLevel: "silent",
  });
  const lowered = ts.transpileModule(bundle.outputFiles[0]?.text ?? "", {
    compilerOptions: { target: ts.ScriptTarget.ES5, module: ts.ModuleKind.ESNext },
  });
  const { code, constants } = extractConstants(lowered.outputText);
  const arranged = format === "global" ? declareHotNames(code) + hoist(inlineOnceUsed(code)) : hoist(code);
  const minified = await transform(arranged, {
    define: constants,
    minify: true,
    format: format === "global" ? "iife" : format,
    target: "es5",
    charset: "ascii",
    treeShaking: true,
  });
  const wrapped = minified.code.trim();
  const program = format === "global" ? wrapped.slice("(function(){".length, -"})();".length) : wrapped;
  // The two names were hidden from esbuild, which would take the file for a CommonJS module.
  const named = program.replaceAll("espruinoRequire", "require").replaceAll("espruinoExports", "exports");
  // Espruino keeps a function without its closing brace, and takes a `return` at the very end for cut-off text.
  const ended = named.replace(/\breturn}/g, "return;}");
  // Control characters in strings are commands to Espruino's console.
  return ended.replace(/[^\n -~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`);
}
