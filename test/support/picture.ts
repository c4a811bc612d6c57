import { readFileSync } from "node:fs";
import { fixture } from "./folders.ts";

/** A PNG of one pixel, in base 64. */
export const DOT = readFileSync(fixture("data-2-table/media/85a76bc646904c1c1d36.png"), "base64");

const segment = (marker: number, body: number[] | Buffer) => [0xff, marker, 0, body.length + 2, ...body];

/** A grey JPEG in base 64. It holds one block, so it is whole at a width of up to 8. */
export function jpegOf({ width = 8, comment = "" } = {}): string {
  const oneCode = (table: number) => segment(0xc4, [table, 1, ...Array(16).fill(0)]);
  return Buffer.from([
    ...[0xff, 0xd8],
    ...(comment ? segment(0xfe, Buffer.from(comment)) : []),
    ...segment(0xdb, [0, ...Array(64).fill(1)]),
    ...segment(0xc0, [8, 0, 8, width >> 8, width & 255, 1, 1, 0x11, 0]),
    ...[...oneCode(0), ...oneCode(0x10)],
    ...segment(0xda, [1, 1, 0, 0, 63, 0]),
    ...[0x3f, 0xff, 0xd9],
  ]).toString("base64");
}
