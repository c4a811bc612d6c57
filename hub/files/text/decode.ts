import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Text as editors and spreadsheets save it. No text but UTF-16 has a zero byte, and what is no UTF-8 is from Windows. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes), bytes.includes(0) ? "utf-16" : isUtf8(bytes) ? "utf-8" : "windows-1252");
}
