import type { NewspaperView } from "../../../api/chronicle.ts";
import { MOST_BILL_ROWS } from "../newspaper/bill.tsx";
import { MOST_LANES } from "../newspaper/kapp.tsx";
import { MOST_STANDINGS } from "../newspaper/standings.tsx";

/** The height of a page's type in yearbook.css. */
const PAGE_PT = (263 * 72) / 25.4;
const LARGEST_PT = 11.5;

/** The type in which a newspaper fits one page. No script can measure it there, so its parts are estimated, in em. */
export function printSize(paper: NewspaperView, hasPhoto: boolean): number {
  const { players, kapp, tab, note } = paper;
  // A long name takes a second line in a table, and lengthens the stories.
  const long = players.filter(({ label }) => label.length > 15).length;
  const rows = (count: number, most: number, em: number) =>
    em * Math.min(count, most) + 0.8 * Math.min(count, most, long);
  const lanes = new Set(kapp.stints.map(({ player }) => player)).size;
  const billed = tab?.rows.filter(({ cents }) => cents > 0).length ?? 0;
  const noteLines = (note ?? "").split("\n").reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / 85)), 0);
  const parts = [
    19 + 2 * Math.min(long, 3),
    hasPhoto ? 14 : 0,
    note ? 1 + 1.3 * noteLines : 0,
    paper.turningPoint || paper.unlikeliest ? 13 : 0,
    paper.blunder ? 7 : 0,
    paper.rules.honecker === "off" ? 0 : 6 + rows(lanes, MOST_LANES, 1.25),
    Math.max(
      8 + rows(players.length, MOST_STANDINGS, 1.65),
      (paper.widow ? 8 : 0) + (billed > 0 ? 7 + rows(billed, MOST_BILL_ROWS, 1.65) : 0),
    ),
    paper.evening.byHand ? 3 : 0,
  ];
  return Math.min(LARGEST_PT, Math.floor((4 * PAGE_PT) / parts.reduce((sum, part) => sum + part)) / 4);
}
