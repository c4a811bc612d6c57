import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { writeLicences } from "./licences.ts";
import { markdownPlugin } from "./manual/markdown-plugin.ts";
import { lowerStyles, OLDEST_CHROMIUM } from "./old-browsers/styles.ts";

const PAGES = "hub/web/pages";
const OLD = "hub/web/old-browsers";

/**
 * Each folder in hub/web/pages is a page: its main.tsx becomes NAME.js and NAME.css, served at /NAME. Televisions keep
 * their browser for years, so the scripts suit the oldest, which gets NAME.old.css and old.shims.js as well.
 */
export async function buildPages(outdir: string): Promise<void> {
  const names = readdirSync(PAGES);
  const common = {
    outdir,
    bundle: true,
    minify: true,
    tsconfig: "hub/web/tsconfig.json",
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  } as const;
  const target = [`chrome${OLDEST_CHROMIUM}`, "safari15"];
  const built = await Promise.all([
    build({
      ...common,
      entryPoints: Object.fromEntries(names.map((name) => [name, `${PAGES}/${name}/main.tsx`])),
      format: "esm",
      target,
      // Lowering these is left to `lowerStyles`, which keeps each selector's weight.
      supported: { "is-pseudo-class": true },
      loader: { ".woff2": "file", ".svg": "file", ".jpg": "file", ".png": "file" },
      plugins: [markdownPlugin],
      publicPath: "/assets",
    }),
    build({ ...common, entryPoints: { "door.key-pair": "hub/web/kit/hub/key-pair.ts" }, format: "esm", target }),
    build({ ...common, entryPoints: { "old.shims": `${OLD}/shims.ts` }, target }),
    build({ ...common, entryPoints: { "old.check": `${OLD}/check.js` }, target: "es5" }),
  ]);
  for (const name of names) {
    writeFileSync(`${outdir}/${name}.old.css`, await lowerStyles(readFileSync(`${outdir}/${name}.css`, "utf8")));
  }
  writeLicences({ inputs: Object.assign({}, ...built.map(({ metafile }) => metafile.inputs)) }, outdir);
}
