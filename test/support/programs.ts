import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { skipping } from "./skipped.ts";

export function onPath(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** The path of a program that some tests need. Without one, the run ends by saying that they were skipped. */
export const installed = (name: string) => onPath(name) ?? skipping(`that need ${name}`, `install ${name}`);
