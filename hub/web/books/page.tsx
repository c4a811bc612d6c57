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
