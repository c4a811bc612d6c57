/** Rows of cells as aligned lines. A column that is empty in every row takes no room. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const line = (row: readonly string[]) => widths.flatMap((width, at) => (width ? (row[at] ?? "").padEnd(width) : []));
  return rows.map((row) => line(row).join("  ").trimEnd()).join("\n");
}
