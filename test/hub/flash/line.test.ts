import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { openLine } from "../../../hub/flash/line.ts";

// No port on a test machine has these lines. This one opens as serialport does on Windows.
vi.mock("serialport", () => ({
  SerialPort: class extends PassThrough {
    lines = { dtr: true, rts: false };
    constructor() {
      super();
      setImmediate(() => this.emit("open"));
    }
    set(lines, done) {
      this.lines = lines;
      done();
    }
  },
}));

test("an open port holds neither IO0 low nor the board in reset", async () => {
  expect((await openLine("COM3", 115_200)).stream.lines).toEqual({ dtr: false, rts: false });
});
