import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { scratch } from "../folders.ts";
import { skipping } from "../skipped.ts";
import { callsTo, freePort, launch, pageOf, printed, type Size } from "./engine.ts";

/** Debian's own, which is the one that sees its packages. */
const PYTHON = "/usr/bin/python3";

export function hasQtWebEngine(): boolean {
  const found = spawnSync(PYTHON, ["-c", "import PyQt5.QtWebEngineWidgets"]).status === 0;
  if (!found) skipping("in Chromium 87", "install python3-pyqt5.qtwebengine");
  return found;
}

/** Qt WebEngine 5.15 is Chromium 87, the browser of many televisions from 2022. */
export async function openChromium87({ width, height }: Size) {
  const port = await freePort();
  const env = {
    HOME: scratch(),
    LANG: "en_GB.UTF-8",
    QT_QPA_PLATFORM: "offscreen",
    QT_QUICK_BACKEND: "software",
    QTWEBENGINE_DISABLE_SANDBOX: "1",
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
    QTWEBENGINE_CHROMIUM_FLAGS: "--disable-gpu --no-proxy-server",
  };
  const window = fileURLToPath(new URL("qt-window.py", import.meta.url));
  const qt = launch(PYTHON, [window, `${width}`, `${height}`], { env });
  await printed(qt, /(loaded)/);
  const [tab] = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const call = await callsTo(tab.webSocketDebuggerUrl);
  return pageOf({
    open(url) {
      qt.stdin.write(`${url}\n`);
      return printed(qt, /(loaded)/);
    },
    evaluate: async (expression) => (await call("Runtime.evaluate", { expression })).result.value,
    async press(key) {
      const released = `new Promise((done) => addEventListener("keyup", () => done(), { once: true, capture: true }))`;
      await call("Runtime.evaluate", { expression: `void (window.released = ${released})` });
      qt.stdin.write(`${key}\n`);
      await call("Runtime.evaluate", { expression: "released", awaitPromise: true });
    },
    screenshot: async () => (await call("Page.captureScreenshot")).data,
  });
}
