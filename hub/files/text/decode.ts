import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

const UTF8 = new TextDecoder();

/** UTF-16 without a mark shows itself by the zero half of every ASCII character. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, 512);
  if (!head.includes(0)) return undefined;
  const zeros = (parity: number) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (Math.max(zeros(0), zeros(1)) <= head.length / 8) return undefined;
  return zeros(1) > zeros(0) ? "utf-16le" : "utf-16be";
}

/** Text as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const text = UTF8.decode(bytes);
  if (!text.includes("\0") && !text.includes("\ufffd")) return text;
  const order = utf16Order(bytes);
  if (!order && isUtf8(bytes)) return text;
  // Loaded only here, so that the hub's start does not wait for it.
  const iconv: typeof import("iconv-lite") = createRequire(import.meta.url)("iconv-lite");
  return iconv.decode(Buffer.from(bytes), order ?? "windows-1252");
}
