import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** UTF-16 without a mark shows itself by the zero half of every ASCII character. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, 512);
  const zeros = (parity: number) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (Math.max(zeros(0), zeros(1)) <= head.length / 8) return undefined;
  return zeros(1) > zeros(0) ? "utf-16le" : "utf-16be";
}

/** Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes), utf16Order(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252"));
}
