import { BILL_NOTE, finalBillOf } from "../../books/bill.ts";
import type { Parts } from "../../parts.ts";
import { Catalogue } from "./catalogue.ts";

/** Prices and fines, and the bill that they make of an evening as it closes. */
export function startPrices({ books, events, router }: Parts): Catalogue {
  const catalogue = new Catalogue(books.club);
  router.post("/api/club/prices", (prices) => catalogue.setPrices(prices));
  router.post("/api/club/stake", ({ cents, round }) => catalogue.playFor(cents, round));
  router.post("/api/club/fine", (fine) => catalogue.put(fine));
  router.post("/api/club/fine/remove", ({ id }) => catalogue.remove(id));
  events.on("closing", ({ history, note }) => {
    if (history.header.kind === "club") books.requireClub();
    const bill = finalBillOf(history, books.club.load().content);
    if (bill) note(BILL_NOTE, bill);
  });
  return catalogue;
}
