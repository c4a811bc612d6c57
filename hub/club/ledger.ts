import { join } from "node:path";
import * as v from "valibot";
import { nameKey } from "../../shared/rules/name.ts";
import { readStored, writeStored } from "../stored.ts";
import { type Bill, BillSchema } from "./view.ts";

const PaymentSchema = v.object({ evening: v.string(), name: v.string(), cents: v.pipe(v.number(), v.integer()) });
export type Payment = v.InferOutput<typeof PaymentSchema>;

const TabFile = v.object({ version: v.literal(1), bills: v.array(BillSchema), payments: v.array(PaymentSchema) });

export interface Books {
  readonly bills: readonly Bill[];
  readonly payments: readonly Payment[];
}

/**
 * Every closed evening's bill, and every payment. People pay after the journal has closed, so payments live here.
 * It is read when first needed, so that years of evenings do not slow the hub's start.
 */
export class Ledger {
  readonly #path: string;
  #books: Books | undefined;

  constructor(data: string) {
    this.#path = join(data, "tab.json");
  }

  get books(): Books {
    this.#books ??= readStored(this.#path, TabFile) ?? { bills: [], payments: [] };
    return this.#books;
  }

  /** Entering an evening's bill again replaces it. */
  enter(bill: Bill): void {
    this.#save({ bills: [...this.books.bills.filter(({ evening }) => evening !== bill.evening), bill] });
  }

  /** Sets what a person has paid on one evening's tab; 0 takes the mark away. */
  setPayment(payment: Payment): void {
    const isSame = ({ evening, name }: Payment) =>
      evening === payment.evening && nameKey(name) === nameKey(payment.name);
    const others = this.books.payments.filter((other) => !isSame(other));
    this.#save({ payments: payment.cents === 0 ? others : [...others, payment] });
  }

  #save(change: Partial<Books>): void {
    const file = { version: 1, ...this.books, ...change };
    writeStored(this.#path, file);
    this.#books = file;
  }
}
