import "./table.css";
import type { ComponentChildren } from "preact";

interface Props {
  columns: readonly string[];
  /** The columns from this one on hold figures. */
  figuresFrom?: number;
  /** With a label, it scrolls where it is wider than a phone. */
  label?: string;
  class?: string;
  /** The first cell of each is its heading. */
  rows: readonly (readonly ComponentChildren[])[];
  classOf?(row: number): string | undefined;
}

export function Table({ columns, figuresFrom = 1, label, class: look = "", rows, classOf }: Props) {
  const alignment = (column: number) => (column < figuresFrom ? undefined : "figure");
  const table = (
    <table class={`table ${look}`}>
      <thead>
        <tr>
          {columns.map((name, at) => (
            <th key={name} scope="col" class={alignment(at)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row} class={classOf?.(row)}>
            <th scope="row">{heading}</th>
            {cells.map((cell, at) => (
              <td key={at} class={alignment(at + 1)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  if (!label) return table;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the table
    <section class="scrolls" tabIndex={0} aria-label={label}>
      {table}
    </section>
  );
}
