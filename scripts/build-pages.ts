import { copyFileSync, readdirSync } from "node:fs";
import { build } from "esbuild";

const PAGES = "hub/web/pages";
const FONTS = ["alfa-slab-one", "bitter"];

/** Each folder in hub/web/pages is a page: its main.tsx becomes NAME.js and NAME.css, served at /NAME. */
export async function buildPages(outdir: string): Promise<void> {
  const names = readdirSync(PAGES);
  await build({
    entryPoints: Object.fromEntries(names.map((name) => [name, `${PAGES}/${name}/main.tsx`])),
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    // Smart TVs and old phones keep their browser for years.
    target: ["es2020", "chrome100", "safari15"],
    tsconfig: "hub/web/tsconfig.json",
    loader: { ".woff2": "file", ".svg": "file" },
    publicPath: "/assets",
    legalComments: "linked",
    logLevel: "warning",
  });
  // The Open Font License asks to travel with the fonts.
  for (const font of FONTS) copyFileSync(`node_modules/@fontsource/${font}/LICENSE`, `${outdir}/${font}.LICENSE.txt`);
}
