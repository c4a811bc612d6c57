import "./books.css";
import type { ComponentChildren } from "preact";
import type { Texts } from "../../../shared/words/language.ts";
import { DateQuestions } from "../calendar/questions.tsx";
import { TopBar } from "../kit/controls/menu.tsx";
import { Sure } from "../kit/controls/sure.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { post } from "../kit/hub/request.ts";
import { say } from "../kit/language.ts";
import { words } from "./words.ts";

/** The frame that the treasurer's pages share. `refusal` says why the hub shows nothing, and `loss` what the books lack. */
export function BooksPage({
  title,
  refusal,
  loss,
  children,
}: {
  title: string;
  refusal?: Texts;
  loss?: Texts | null;
  children: ComponentChildren;
}) {
  const t = words.value;
  return (
    <main class="page books">
      <TopBar title={title} />
      {refusal && <p class="card error">{say(refusal)}</p>}
      {loss && (
        <section class="card stack" role="alert">
          <p class="error">{say(loss)}</p>
          {isHost.value && (
            <Sure label={t.acceptLoss} question={t.acceptLossSure} onYes={() => post("/api/cash/accept-loss", {})} />
          )}
        </section>
      )}
      <DateQuestions />
      {children}
    </main>
  );
}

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
