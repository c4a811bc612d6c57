import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = dirname(fileURLToPath(import.meta.url));

/** This module runs from hub/runtime/ in the tests and from dist/hub/ once it is built. */
const dist = import.meta.url.endsWith(".ts") ? join(here, "..", "..", "dist") : join(here, "..");

/** The path of a built file, such as `distPath("firmware", "cup.js")`. */
export function distPath(...parts: string[]): string {
  return join(dist, ...parts);
}
