import type { Page } from "playwright-core";
import type { Cable } from "../../shared/flash/terminal.ts";

/** What else a serial port has. Left out, it takes the console's speed only, and its lines lead nowhere. */
interface Lines {
  open(baud: number): void;
  setSignals(signals: { dtr: boolean; rts: boolean }): void;
}

const CONSOLE_ONLY: Lines = {
  open(baud) {
    if (baud !== 115200) throw new Error(`An ESP32 does not talk at ${baud} baud`);
  },
  setSignals() {},
};

/**
 * Gives a page a `navigator.serial` whose one port leads to `cable`, as streams like the browser's own. Without a cable
 * the person closes the chooser. Gives the function that pulls the plug.
 */
export async function plugIn(page: Page, cable?: Cable, lines = CONSOLE_ONLY): Promise<() => Promise<void>> {
  await page.exposeFunction("toCup", (text) => cable.write(text));
  await page.exposeFunction("openLine", lines.open);
  await page.exposeFunction("setLines", lines.setSignals);
  await page.addInitScript((plugged) => {
    const signals = { dtr: false, rts: false };
    const port = {
      async open({ baudRate }) {
        if (port.readable) throw new DOMException("The port is already open.", "InvalidStateError");
        await openLine(baudRate);
        // As on Windows.
        await port.setSignals({ dataTerminalReady: true, requestToSend: false });
        port.readable = new ReadableStream({
          start: (controller) => void Object.assign(window, { fromCup: controller }),
          cancel: () => void Object.assign(window, { fromCup: undefined }),
        });
        port.writable = new WritableStream({ write: (bytes) => toCup(String.fromCharCode(...new Uint8Array(bytes))) });
      },
      async close() {
        if (port.readable?.locked || port.writable.locked) throw new TypeError("Cannot cancel a locked stream");
        port.readable = port.writable = window.fromCup = null;
      },
      getInfo: () => ({}),
      setSignals: ({ dataTerminalReady: dtr = signals.dtr, requestToSend: rts = signals.rts }) =>
        setLines(Object.assign(signals, { dtr, rts })),
    };
    window.pullPlug = () => {
      port.readable = null;
      fromCup.error(new DOMException("The device has been lost.", "NetworkError"));
    };
    const requestPort = async () => {
      if (!navigator.userActivation.isActive)
        throw new DOMException("Must be handling a user gesture", "SecurityError");
      if (!plugged) throw new DOMException("No port selected by the user.", "NotFoundError");
      return port;
    };
    Object.defineProperty(navigator, "serial", { value: { requestPort, getPorts: async () => [port] } });
  }, Boolean(cable));

  // What piles up while the page is busy goes in one piece.
  let unsent = "";
  let sending = Promise.resolve();
  const deliver = (text) => text && window.fromCup?.enqueue(Uint8Array.from(text, (byte) => byte.charCodeAt(0)));
  cable?.listen(
    (text) => {
      if (unsent === "") {
        sending = sending.then(() => {
          const piece = unsent;
          unsent = "";
          return page.evaluate(deliver, piece).catch(() => {});
        });
      }
      unsent += text;
    },
    () => {},
  );
  return () => page.evaluate(() => pullPlug());
}
