import { describe, expect, test } from "vitest";
import { startTable } from "../firmware/rig.ts";
import { ESPRUINO_BIN, startInterpreter } from "./interpreter.ts";

/** Past the seconds in which a young cup puts off its restart. */
async function grownCup() {
  const cup = startInterpreter((await startTable()).paired);
  await cup.until(() => cup.lamps().brightness > 0);
  await expect.poll(() => cup.evaluate("getTime()"), { interval: 500 }).toBeGreaterThan(6);
  return cup;
}

describe.skipIf(!ESPRUINO_BIN)("on the real interpreter", () => {
  test.each([
    ["an exception", 'throw new Error("damaged")'],
    ["running out of memory", 'for(var l=[];;)l.push(".".repeat(90))'],
  ])("%s in the cup's code restarts it, and a mistake on the console does not", async (_, damage) => {
    const cup = await grownCup();
    cup.type("mistyped()");
    await expect.poll(() => cup.lines.join()).toContain("Uncaught ReferenceError");
    cup.lines.length = 0;
    expect(await cup.evaluate("getTime()")).toBeGreaterThan(6);
    expect(cup.boots).toBe(1);

    cup.type(`AES.decrypt=()=>{${damage}}`);
    await expect.poll(() => cup.boots).toBe(2);
    cup.lines.length = 0;
    await cup.until(() => cup.lamps().brightness > 0);
  });
});
