import { untracked } from "@preact/signals-core";
import { messageOf } from "../../../shared/words/errors.ts";
import { refuse } from "../../api/problems.ts";
import { Download } from "../../api/route.ts";
import { CashBook } from "../../books/cash-book/cash-book.ts";
import { ofKind } from "../../books/cash-book/entry.ts";
import { CSV_TYPE } from "../../files/text/csv.ts";
import type { Parts } from "../../parts.ts";
import type { JOBS } from "./worker.ts";

/** The tab, the cash book and the statements. Gives how to wait until the closed evenings' bills are posted. */
export function startCashBook({ data, books, workers, evenings, events, router, live, log }: Parts) {
  const run = workers.of<typeof JOBS>("cash-book");
  const position = () =>
    evenings.current?.view.kind === "club" ? evenings.current.tableAt(1)?.state.position : undefined;

  router.post("/api/cash/enter", async (entry) => ({ id: await books.tell("enter", entry) }));
  router.post("/api/cash/strike", (correction) => books.tell("strike", correction));
  router.post("/api/cash/accept-loss", () => books.tell("acceptLoss"));
  router.post("/api/club/paid", (mark) => books.tell("markPaid", mark));
  router.post("/api/club/bank", async (typed) => books.club.change({ bank: await run("parseBank", typed) }));

  router.get("/api/club/leaving", ({ name }) => {
    evenings.require();
    const now = position();
    if (!now) throw refuse("noTable");
    return books.ask("leaving", { name, position: now });
  });
  router.get("/api/club/tab.csv", async (asked) => {
    const { evening, text } = await books.ask("tabCsv", asked);
    return new Download(CSV_TYPE, text, `tab-${evening}.csv`);
  });
  router.get("/api/cash/report", ({ year }) => books.ask("report", year));
  router.get("/api/cash/report.csv", async (asked) => {
    const { year, text } = await books.ask("reportCsv", asked);
    return new Download(CSV_TYPE, text, `cash-${year}.csv`);
  });
  router.get("/api/cash/transfer.svg", async (asked) => {
    const { name, debt, payTo: bank } = await books.ask("statement", { name: asked.name, page: 0 });
    if (!bank || debt <= 0) throw refuse("noTransfer");
    return new Download("image/svg+xml", await run("transferCode", { bank, cents: debt, text: `Schocken ${name}` }));
  });

  live.channel("tab", ({ evening }) => ({
    key: evening,
    view: () => books.ask("tab", { evening, position: untracked(position) }),
  }));
  live.channel("cash", (leaf) => ({ key: `${leaf.year} ${leaf.page}`, view: () => books.ask("cash", leaf) }));
  live.channel("statement", (leaf) => ({
    key: `${leaf.year} ${leaf.page} ${leaf.name}`,
    view: () => books.ask("statement", leaf),
  }));
  // Tonight's bill is read from its journal's events.
  events.on("table", (table, happened) => {
    if (table.isNew || happened.some(({ type }) => type !== "rolled")) books.changes.note();
  });

  evenings.avoidIds(() => ofKind(new CashBook(data).entries, "bill", "byHand").map(({ evening }) => evening));

  // A bill that cannot be posted now is safe in its journal, counts from there, and goes in ahead of the next entry.
  const post = () => books.tell("postBills").catch((error) => log.warn(messageOf(error)));
  let posted = evenings.closedIds().length > 0 ? post() : undefined;
  events.on("evening", () => {
    if (!evenings.current) posted = post();
    books.changes.note();
  });
  return async () => void (await posted);
}
