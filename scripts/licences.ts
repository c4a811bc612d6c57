import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name),
  );
  if (files.length === 0 && !license) throw new Error(`${name} names no licence, so it cannot be bundled.`);
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}

/** The licences of the packages in a bundle travel with it. */
export function writeLicences({ inputs }: Pick<Metafile, "inputs">, outdir: string): void {
  const folders = new Set(Object.keys(inputs).flatMap((path) => PACKAGE.exec(path)?.[0] ?? []));
  writeFileSync(
    join(outdir, "LICENSES.txt"),
    `${[...folders]
      .sort()
      .map(licenceOf)
      .join(`\n\n${"-".repeat(78)}\n\n`)}\n`,
  );
}
