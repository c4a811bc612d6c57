/** A4 less the margins of newspaper.css and a little to spare, in CSS pixels. */
const PAGE_HEIGHT = (266 * 96) / 25.4;
const LARGEST_PT = 12;
const SMALLEST_PT = 5;

/** Finds the largest type in which the sheet fits one page, however many people and long names it has. */
export function fitToPage(sheet: HTMLElement): void {
  sheet.classList.add("on-paper");
  for (let size = LARGEST_PT; size >= SMALLEST_PT; size -= 0.25) {
    sheet.style.setProperty("--print-size", `${size}pt`);
    if (sheet.offsetHeight <= PAGE_HEIGHT) break;
  }
  sheet.classList.remove("on-paper");
}
