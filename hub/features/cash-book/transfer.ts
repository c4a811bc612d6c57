// A SEPA credit transfer as a QR code, after the European Payments Council's guideline EPC069-12, version 002.

import { isSEPACountry, isValidBIC, isValidIBAN } from "ibantools";
import { toString as drawQr } from "qrcode";
import { cleanName } from "../../../shared/rules/name.ts";
import type { Bank } from "../../api/club.ts";
import { LIMITS } from "../../api/limits.ts";
import { refuse } from "../../api/problems.ts";
import { tidy } from "../../domain/names.ts";

const MAX_TEXT = 140;
const MAX_BYTES = 331;
const EEA = "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK".split(" ");

/** Null for an empty IBAN. */
export function parseBank(typed: Bank): Bank | null {
  const compact = (text: string) =>
    cleanName(text)
      .toUpperCase()
      .replace(/^(IBAN|BIC):?|[ -]/g, "");
  const [holder, iban, bic] = [tidy(typed.holder), compact(typed.iban), compact(typed.bic)];
  if (iban === "") return null;
  const country = iban.slice(0, 2);
  if (!isValidIBAN(iban) || !isSEPACountry(country)) throw refuse("badIban");
  if (bic === "" ? !EEA.includes(country) : !isValidBIC(bic)) throw refuse("badBic");
  if (holder === "" || holder.length > LIMITS.accountHolder) throw refuse("badHolder");
  return { holder, iban, bic };
}

/** One element a line, in UTF-8, and nothing after the last. The text gives way if the whole would be too long. */
export function transferText({ holder, iban, bic }: Bank, cents: number, text: string): string {
  const head = ["BCD", "002", "1", "SCT", bic, holder, iban, `EUR${(cents / 100).toFixed(2)}`, "", "", ""].join("\n");
  const letters = [...text].slice(0, MAX_TEXT);
  while (Buffer.byteLength(head + letters.join("")) > MAX_BYTES) letters.pop();
  return (head + letters.join("")).trimEnd();
}

/** The guideline asks for error level M. */
export function transferCode({ bank, cents, text }: { bank: Bank; cents: number; text: string }): Promise<string> {
  const data = Buffer.from(transferText(bank, cents, text));
  return drawQr([{ data, mode: "byte" }], { type: "svg", errorCorrectionLevel: "M", margin: 4 });
}
