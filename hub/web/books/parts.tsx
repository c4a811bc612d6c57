// What several pages of the books show alike.

import type { ComponentChildren } from "preact";
import { words } from "../kit/words.ts";

/** Those of the parts that are there, in one line. */
export const dotted = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

interface LineProps {
  name: ComponentChildren;
  details: ComponentChildren;
  struck?: boolean;
  /** The sum and the buttons at its end. */
  children: ComponentChildren;
}

/** One of a list's `lines`. */
export function Line({ name, details, struck, children }: LineProps) {
  return (
    <li class={struck ? "struck" : ""}>
      <div class="grow">
        <strong>{name}</strong>
        <p class="muted">{details}</p>
      </div>
      {children}
    </li>
  );
}

/** A few large figures. One that is missing is left out. */
export function Totals({ totals }: { totals: readonly (readonly [name: string, figure: ComponentChildren])[] }) {
  const shown = totals.filter(([, figure]) => figure);
  return (
    <dl class="totals">
      {shown.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Signatures({ of }: { of: readonly string[] }) {
  return (
    <p class="signatures">
      {of.map((who) => (
        <span key={who}>{who}</span>
      ))}
    </p>
  );
}

export function PrintButton(look: { class?: string; disabled?: boolean }) {
  return (
    <button type="button" {...look} onClick={() => print()}>
      {words.value.print}
    </button>
  );
}
