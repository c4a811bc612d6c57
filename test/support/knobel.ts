import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

export const KNOBEL = fileURLToPath(new URL("../../dist/hub/knobel.js", import.meta.url));

/** Runs the built command to its end. */
export function knobel(...args: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [KNOBEL, ...args], { maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code) : 0, stdout, stderr }),
    );
  });
}
