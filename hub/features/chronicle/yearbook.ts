import type { Parsed } from "../../api/contract.ts";
import { Download } from "../../api/route.ts";
import type { Parts } from "../../parts.ts";
import type { JOBS } from "./worker.ts";

const NAMES = { de: "Jahrbuch", en: "Yearbook" };

/** It is asked for piece by piece, so that the books answer others in between. */
export async function makeYearbook(
  { books, settings, workers }: Parts,
  { season: year, language }: Parsed<"POST /api/yearbook">,
  withAccounts: boolean,
): Promise<Download> {
  let season = await books.ask("season", year);
  while (!season) season = await books.ask("season", year);
  const papers = [];
  for (const { id } of season.figures.evenings) {
    const paper = await books.ask("newspaper", { id });
    papers.push(withAccounts ? paper : { ...paper, tab: null });
  }
  const report = withAccounts ? await books.ask("soundReport", year) : null;
  const { name = null, crest = null, words } = settings.readable?.identity ?? {};
  const book = { ...season, club: name, own: words, papers, report };
  const html = await workers.of<typeof JOBS>("chronicle")("yearbook", {
    data: books.data,
    language,
    crestFile: crest,
    book,
  });
  return new Download("text/html; charset=utf-8", html, `${NAMES[language]}-${year}.html`);
}
