import "../books/books.css";
import "./page.css";
import type { ComponentChildren } from "preact";
import type { Texts } from "../../../shared/words/language.ts";
import type { EveningLine } from "../../api/chronicle.ts";
import { CorrectDate, TrialButton } from "../books/evening.tsx";
import { words as booksWords } from "../books/words.ts";
import { useAsked } from "../kit/asked.ts";
import { TopBar } from "../kit/controls/menu.tsx";
import { say } from "../kit/language.ts";
import { SpanChooser, span } from "./span.tsx";
import { words } from "./words.ts";
import { YearbookButton } from "./yearbook/button.tsx";

const MOST_DAMAGED = 5;

function EveningActions({ evening: { id, opened, closed, kind, struck } }: { evening: EveningLine }) {
  return (
    <>
      {closed && kind === "tournament" && (
        <a class="button" href={`/tournament?evening=${id}`}>
          {words.value.resultAndDraws}
        </a>
      )}
      <CorrectDate evening={id} opened={opened} />
      {closed && <TrialButton evening={id} struck={struck === true} />}
    </>
  );
}

interface Props {
  refusal?: Texts;
  /** The evening that the page is about. */
  evening?: string;
  /** Buttons for the row under the page. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of the league, the newspaper and the figures. */
export function ChroniclePage({ refusal, evening: id, actions, children }: Props) {
  const t = words.value;
  const { view: spans } = useAsked("/api/chronicle/spans", {});
  const { evening: chosenId, season = "all" } = span.value;
  const [chosen, evening] = [chosenId, id].map((one) => spans?.evenings.find((line) => line.id === one));
  const { pending = 0, damaged = [], seasons = [] } = spans ?? {};
  return (
    <main class="page chronicle">
      <TopBar title={t.title} />
      {spans && spans.evenings.length + seasons.length > 0 && (
        <div class="row spans no-print">
          <SpanChooser spans={spans} choice={chosenId ? `evening=${chosenId}` : `season=${season}`} />
          {seasons.length > 0 && <YearbookButton seasons={seasons} season={chosen?.season ?? Number(season)} />}
        </div>
      )}
      {pending > 0 && <p role="status">{t.pending(pending)}</p>}
      {damaged.slice(-MOST_DAMAGED).map(({ id, texts }) => (
        <p key={id} class="card no-print">
          <span class="error">{t.damaged(Number(id))}</span> {say(texts)}
        </p>
      ))}
      {damaged.length > MOST_DAMAGED && (
        <p class="card error no-print">{t.moreDamaged(damaged.length - MOST_DAMAGED)}</p>
      )}
      {refusal && (
        <p class="card" role="alert">
          {say(refusal)}
        </p>
      )}
      {evening?.struck && <p class="card error">{booksWords.value.isTrial}</p>}
      {children}
      <div class="row actions no-print">
        {actions}
        {evening && <EveningActions evening={evening} />}
      </div>
    </main>
  );
}
