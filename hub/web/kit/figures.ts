import { language } from "./language.ts";

export function euros(cents: number): string {
  return (cents / 100).toLocaleString(language.value, { style: "currency", currency: "EUR" });
}

/** Hex digits in groups that people can compare. */
export function inFours(hex: string): string {
  return hex.replace(/.{4}(?!$)/g, "$& ");
}
