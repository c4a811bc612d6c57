import type { ComponentChildren } from "preact";

/** A table that is wider than a phone. */
export function Scrolls({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the table
    <section class="scrolls" tabIndex={0} aria-label={label}>
      <table>{children}</table>
    </section>
  );
}

/** The columns from `figuresFrom` on hold figures. */
export function Head({ names, figuresFrom = 1 }: { names: readonly string[]; figuresFrom?: number }) {
  return (
    <thead>
      <tr>
        {names.map((name, at) => (
          <th key={name} scope="col" class={at < figuresFrom ? "" : "figure"}>
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
