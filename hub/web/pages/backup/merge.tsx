import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Texts } from "../../../../shared/words/language.ts";
import type { Answer, MergeReport, Question } from "../../../api/merge.ts";
import { ChangeList, reopened } from "../../books/changes.tsx";
import type { LookedAt } from "../../books/restore.tsx";
import { dateOf } from "../../chronicle/format.ts";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { Form, Refusal } from "../../kit/controls/form.tsx";
import { tryPost } from "../../kit/hub/request.ts";
import { say } from "../../kit/language.ts";
import { words } from "./words.ts";

function Doubt({ question, chosen, onPick }: { question: Question; chosen?: Answer; onPick(answer: Answer): void }) {
  return (
    <fieldset class="doubt">
      <legend>{say(question.subject)}</legend>
      {question.answers.map(({ answer, text }) => (
        <label key={answer} class="check">
          <input type="radio" required name={question.id} checked={answer === chosen} onChange={() => onPick(answer)} />
          {say(text)}
        </label>
      ))}
    </fieldset>
  );
}

/** What a file would add, and the host's picks. A pick can raise another question, which then joins the rest. */
export function Merge({ seen, onDone, onClose }: { seen: LookedAt; onDone(): void; onClose(): void }) {
  const t = words.value;
  const report = useSignal<MergeReport>();
  const refusal = useSignal<Texts>();
  const answers = useSignal<Record<string, Answer>>({});
  const working = useSignal(true);
  async function send(preview: boolean): Promise<void> {
    working.value = true;
    const answer = await tryPost("/api/merge", { file: seen.file, answers: answers.peek(), preview });
    if (answer.ok && answer.value.done) return reopened().then(onDone);
    if (answer.ok) report.value = answer.value;
    refusal.value = answer.ok ? undefined : answer.error;
    working.value = false;
  }
  useEffect(() => void send(true), []);
  const { changes = [], questions = [], leftOut, nothingNew } = report.value ?? {};
  return (
    <Dialog title={t.merge} onClose={onClose}>
      {report.value && (
        <Form onSubmit={() => send(false)}>
          <p>{changes.length > 0 ? t.adds(dateOf(seen.made)) : nothingNew ? t.nothingNew : t.nothingToShow}</p>
          <ChangeList changes={changes} />
          {leftOut && <p class="error">{t.leftOut(say(leftOut))}</p>}
          {questions.length > 0 && <h3>{t.pick}</h3>}
          {questions.map((question) => (
            <Doubt
              key={question.id}
              question={question}
              chosen={answers.value[question.id]}
              onPick={(answer) => (answers.value = { ...answers.value, [question.id]: answer })}
            />
          ))}
          {!nothingNew && (
            <button type="submit" class="primary" disabled={working.value}>
              {t.takeIn}
            </button>
          )}
        </Form>
      )}
      {working.value && <p role="status">{t.working}</p>}
      <Refusal texts={refusal.value} />
    </Dialog>
  );
}
