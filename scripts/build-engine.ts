import { writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { build } from "esbuild";
import ts from "typescript";
import { HouseRulesSchema } from "../shared/rules/house-rules.ts";

const ENTRY = "shared/index.ts";

/** The declarations of the importable engine. */
export function buildTypes(outDir: string): void {
  const program = ts.createProgram([ENTRY], {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.es2023.d.ts"],
    types: [],
    strict: true,
    noUncheckedIndexedAccess: true,
    allowImportingTsExtensions: true,
    // `npm run types` does the checking.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    outDir,
  });
  if (program.emit().emitSkipped) throw new Error("The rules engine's type declarations could not be written.");
}

/** What other programs import: the rules engine, and the JSON Schema of a house-rules file. */
export async function buildEngine(dist: string): Promise<void> {
  const outfile = `${dist}/shared/index.js`;
  await build({
    entryPoints: [ENTRY],
    outfile,
    bundle: true,
    format: "esm",
    packages: "external",
    logLevel: "warning",
  });
  const schema = { ...toJsonSchema(HouseRulesSchema), title: "Knobelbecher house rules" };
  writeFileSync(`${dist}/rules.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
}
