import { language } from "./language.ts";

export function euros(cents: number): string {
  return (cents / 100).toLocaleString(language.value, { style: "currency", currency: "EUR" });
}

/** Hex digits in groups that people can compare. */
export function inFours(hex: string): string {
  return hex.replace(/.{4}(?!$)/g, "$& ");
}

export function volts(mv: number): string {
  return `${(mv / 1000).toLocaleString(language.value, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}\u00a0V`;
}
