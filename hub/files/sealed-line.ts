import { crc32 } from "node:zlib";
import { ifPossible } from "./safe-write.ts";

const SEAL_LENGTH = 18;
const SEAL = /^,"crc":"([0-9a-f]{8})"\}$/;

const sealOf = (body: string) => `,"crc":"${crc32(body).toString(16).padStart(8, "0")}"}`;

/** One line of JSON, whose last key is the CRC-32 of all that stands before it. */
export function makeLine(value: object): string {
  const body = JSON.stringify(value).slice(0, -1);
  return `${body}${sealOf(body)}\n`;
}

/** A line's JSON short of its closing brace, or undefined if the line is not as it was written. It has no line end. */
export function unseal(line: string): string | undefined {
  const text = line.endsWith("\r") ? line.slice(0, -1) : line;
  const body = text.slice(0, -SEAL_LENGTH);
  const [, crc] = SEAL.exec(text.slice(-SEAL_LENGTH)) ?? [];
  return crc && Number.parseInt(crc, 16) === crc32(body) ? body : undefined;
}

export function parseUnsealed(body: string | undefined): Record<string, unknown> | undefined {
  return body === undefined ? undefined : ifPossible(() => JSON.parse(`${body}}`));
}
