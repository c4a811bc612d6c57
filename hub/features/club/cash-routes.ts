import { Refused } from "../../api/refused.ts";
import { Download } from "../../api/route.ts";
import { CSV_TYPE } from "../../files/text/csv.ts";
import { FeatureWorker } from "../../files/worker.ts";
import type { Live } from "../../http/live.ts";
import type { Router } from "../../http/router.ts";
import type { Evenings } from "../../play/evening/evenings.ts";
import type { Club } from "./club.ts";
import { Treasurer } from "./treasurer.ts";
import type { JOBS } from "./worker.ts";

const NO_TRANSFER = {
  de: "Es ist nichts zu überweisen, oder der Club hat kein Konto eingetragen.",
  en: "There is nothing to transfer, or the club has entered no account.",
};

/** Returns how to stop. */
export function cashRoutes(club: Club, { router, live, evenings }: { router: Router; live: Live; evenings: Evenings }) {
  const worker = new FeatureWorker<typeof JOBS>("club");
  const treasurer = new Treasurer(club, evenings);

  router.post("/api/cash/enter", (entry) => ({ id: treasurer.enter(entry) }));
  router.post("/api/cash/strike", (correction) => treasurer.strike(correction));
  router.post("/api/club/paid", (mark) => treasurer.markPaid(mark));
  router.post("/api/club/bank", async (typed) => club.configure({ bank: await worker.run("parseBank", typed) }));

  router.get("/api/cash/report", ({ year }) => club.report(year));
  router.get("/api/cash/report.csv", async ({ year, language }) => {
    const report = await club.report(year);
    const text = await worker.run("reportCsv", { json: JSON.stringify(report), language });
    return new Download(CSV_TYPE, text, `cash-${report.year}.csv`);
  });
  router.get("/api/cash/transfer.svg", async (asked) => {
    const { name, debt } = club.accounts().of(treasurer.person(asked.name));
    const { bank } = club.view;
    if (!bank || debt <= 0) throw new Refused("noTransfer", NO_TRANSFER);
    return new Download(
      "image/svg+xml",
      await worker.run("transferCode", { bank, cents: debt, text: `Schocken ${name}` }),
    );
  });

  live.channel("cash", ({ year, page }) => ({
    key: `${year} ${page}`,
    view: () =>
      club.accounts().cash(
        club.roster.members.map(({ name }) => club.roster.whoIs(name)),
        year,
        page,
      ),
  }));
  live.channel("statement", ({ name, year, page }) => ({
    key: `${year} ${page} ${name}`,
    view: () => ({ ...club.accounts().statement(treasurer.person(name), year, page), payTo: club.view.bank }),
  }));
  return () => worker.stop();
}
