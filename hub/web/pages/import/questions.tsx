import type { Choice, Question } from "../../../api/import.ts";
import { answerText, placeText } from "../../../domain/sheet-words.ts";
import { Field, Form } from "../../kit/controls/form.tsx";
import { say } from "../../kit/language.ts";
import { words } from "./words.ts";

/** An answer that the host types. */
export function TypedAnswer(props: { choice: Choice; mayBeEmpty?: boolean; onChoose(choice: Choice): void }) {
  const { choice, mayBeEmpty, onChoose } = props;
  const label = say(answerText({ ...choice, is: "" }));
  return (
    <Form class="typed" onSubmit={({ text = "" }) => onChoose({ ...choice, is: text.trim() })}>
      <Field label={label} name="text" defaultValue={choice.is} required={!mayBeEmpty} maxLength={80} />
      <button type="submit">{words.value.apply}</button>
    </Form>
  );
}

/** One at a time, since an answer often settles the next ones. */
export function Asking(props: { questions: readonly Question[]; onChoose(choice: Choice): void }) {
  const { questions, onChoose } = props;
  const [question] = questions;
  if (!question) return null;
  return (
    <section class="stack question" aria-live="polite">
      <p>
        <small>
          {words.value.questions(questions.length)} · {say(placeText(question))}
        </small>
        <b>{say(question.text)}</b>
      </p>
      <div class="row" key={`${question.sheet}!${question.cell}`}>
        {question.answers.map((choice) =>
          choice.is === "" ? (
            <TypedAnswer key={choice.kind} choice={choice} onChoose={onChoose} />
          ) : (
            <button key={choice.at + choice.is} type="button" onClick={() => onChoose(choice)}>
              {say(answerText(choice))}
            </button>
          ),
        )}
      </div>
    </section>
  );
}
