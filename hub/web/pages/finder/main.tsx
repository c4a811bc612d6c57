import "./finder.css";
import { signal } from "@preact/signals";
import type { Answers } from "../../../../shared/finder/belief.ts";
import { questionsOf, rulesFrom, situationsLeft } from "../../../../shared/finder/finder.ts";
import type { SituationKey } from "../../../../shared/finder/situations.ts";
import { makeHouseRules } from "../../../../shared/rules/house-rules.ts";
import type { Rules } from "../../../../shared/rules/switches.ts";
import { TopBar } from "../../kit/controls/menu.tsx";
import { isHost } from "../../kit/hub/host.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { post } from "../../kit/hub/request.ts";
import { mount } from "../../kit/mount.tsx";
import { useReplacing } from "../../rules/replace.tsx";
import { Sheet, SheetButtons } from "../../rules/sheet.tsx";
import { QuestionCard } from "./question.tsx";
import { words } from "./words.ts";

/** The answers of each situation so far. They stand in the browser's history, so Back and a reload lose none. */
const given = signal<readonly Answers[]>(history.state ?? []);
const tapped = signal<Answers>({});
addEventListener("popstate", () => {
  const before = history.state ?? [];
  tapped.value = given.value[before.length] ?? {};
  given.value = before;
});

function Back() {
  return (
    <button type="button" class="quiet" disabled={given.value.length === 0} onClick={() => history.back()}>
      {words.value.back}
    </button>
  );
}

function Situation({ situation, answers, left }: { situation: SituationKey; answers: Answers; left: number }) {
  const t = words.value;
  const questions = questionsOf(situation, answers, tapped.value);
  const done = given.value.length;
  function next(): void {
    given.value = [...given.value, Object.fromEntries(questions.map(({ ask, answer }) => [ask, answer]))];
    tapped.value = {};
    history.pushState(given.value, "");
    scrollTo(0, 0);
  }
  return (
    <>
      <header class="row">
        <h2 class="grow">{t.situations[situation]}</h2>
        <label class="row finder-progress">
          {t.progress(done + 1, done + left)}
          <progress value={done} max={done + left} />
        </label>
      </header>
      {done === 0 && <p>{t.intro}</p>}
      <div class="questions">
        {questions.map((question) => (
          <QuestionCard
            key={question.ask}
            question={question}
            onAnswer={(answer) => (tapped.value = { ...tapped.value, [question.ask]: answer })}
          />
        ))}
      </div>
      <div class="row">
        <Back />
        <button type="button" class="primary big grow" onClick={next}>
          {t.next}
        </button>
      </div>
    </>
  );
}

function Found({ rules, now }: { rules: Rules; now: Rules }) {
  const t = words.value;
  const { replace, question } = useReplacing(now);
  const house = makeHouseRules(rules);
  const adopted = JSON.stringify(makeHouseRules(now)) === JSON.stringify(house);
  return (
    <>
      <section class="stack no-print">
        <h2>{t.done}</h2>
        {(adopted || !isHost.value) && <p role="status">{adopted ? t.adopted : t.hostAdopts}</p>}
        <div class="row">
          <Back />
          {adopted ? (
            <a class="button primary" href="/">
              {t.toTable}
            </a>
          ) : (
            isHost.value && (
              <button type="button" class="primary" onClick={() => replace(() => post("/api/lobby/rules", house))}>
                {t.adopt}
              </button>
            )
          )}
          <SheetButtons rules={rules} />
        </div>
      </section>
      {question}
      <Sheet rules={rules} />
    </>
  );
}

function FinderPage() {
  const hub = hubView();
  const answers: Answers = Object.assign({}, ...given.value);
  const left = situationsLeft(answers);
  const [situation] = left;
  return (
    <main class="page rules-page finder">
      <TopBar title={words.value.title} />
      {situation && <Situation situation={situation} answers={answers} left={left.length} />}
      {!situation && hub && <Found rules={rulesFrom(answers)} now={hub.lobby.rules} />}
    </main>
  );
}

mount(FinderPage, () => words.value.title);
