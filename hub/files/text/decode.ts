import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Text as editors and spreadsheets save it. UTF-16 shows in its first character, and what is no UTF-8 is from Windows. */
export function decodeText(bytes: Uint8Array): string {
  const isWide = /^(feff|fffe|00|..00)/.test(Buffer.from(bytes.subarray(0, 2)).toString("hex"));
  return iconv.decode(Buffer.from(bytes), isWide ? "utf-16" : isUtf8(bytes) ? "utf-8" : "windows-1252");
}
