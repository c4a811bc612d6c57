import "./books.css";
import type { ComponentChildren } from "preact";
import type { Texts } from "../../../shared/words/language.ts";
import { DateQuestions } from "../calendar/questions.tsx";
import { Refusal } from "../kit/controls/form.tsx";
import { TopBar } from "../kit/controls/menu.tsx";
import { Sure } from "../kit/controls/sure.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { post } from "../kit/hub/request.ts";
import { say } from "../kit/language.ts";
import { words } from "./words.ts";

interface Props {
  title: string;
  /** Why the hub shows nothing. */
  refusal?: Texts;
  /** What the books lack. */
  loss?: Texts | null;
  children: ComponentChildren;
}

/** The frame that the treasurer's pages share. */
export function BooksPage({ title, refusal, loss, children }: Props) {
  const t = words.value;
  return (
    <main class="page books">
      <TopBar title={title} />
      <Refusal class="card" texts={refusal} />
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
