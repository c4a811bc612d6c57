import { build } from "esbuild";
import { openPage } from "../../../support/browser.ts";

const PAGE = `
import { effect } from "@preact/signals";
import { live } from "../kit/hub/live.ts";
import { mount } from "../kit/mount.tsx";
import { DiceCheck } from "./dice-check.tsx";
import { RoundPicker } from "./picker.tsx";
import { witness } from "./witness.ts";
const hub = live("hub").view;
const table = live("table").view;
effect(() => witness(hub.value?.evening));
mount(() => <main class="page">{table.value ? <RoundPicker table={table.value} /> : <DiceCheck evening="0001" />}</main>);`;

/** The picker while the evening is open and the dice check after it, alone on a phone's page, as the host. */
export async function openPanels(hub, options = {}) {
  const { outputFiles } = await build({
    stdin: { contents: PAGE, loader: "tsx", resolveDir: "hub/web/replay" },
    outdir: "unwritten",
    write: false,
    bundle: true,
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".woff2": "file", ".svg": "file", ".jpg": "file" },
    publicPath: "/assets",
  });
  const [script, style] = [".js", ".css"].map((end) => outputFiles.find(({ path }) => path.endsWith(end)).text);
  return openPage(`${hub.url}/#host=${hub.secret}`, {
    screen: "phone",
    ...options,
    async prepare(page) {
      await page.route("**/assets/display.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body: script }),
      );
      await page.route("**/assets/display.css", (route) => route.fulfill({ contentType: "text/css", body: style }));
    },
  });
}
