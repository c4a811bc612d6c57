import type { ImportPreview } from "../../../api/import.ts";
import { placeText, REASONS } from "../../../domain/sheet-words.ts";
import { Line } from "../../books/parts.tsx";
import { dayText } from "../../chronicle/format.ts";
import { Select } from "../../kit/controls/form.tsx";
import { useLive } from "../../kit/hub/live.ts";
import { say } from "../../kit/language.ts";
import { words } from "./words.ts";

interface Props {
  preview: ImportPreview;
  /** How many questions wait for their answer. */
  open: number;
  onName(spelling: string, name: string): void;
  onImport(): void;
}

export function Preview({ preview, open, onName, onImport }: Props) {
  const t = words.value;
  const { evenings, from, to, results, known, changed, people, leftOut } = preview;
  const roster = useLive("club").view.value?.people.map(({ name }) => name) ?? [];
  return (
    <>
      <h2>{open > 0 ? t.soFar : t.follows}</h2>
      {results > 0 ? (
        <p>
          <b>{t.span(evenings, dayText(from), dayText(to))}.</b> {known > 0 && t.known(known)}{" "}
          {changed > 0 && t.changed(changed)}
        </p>
      ) : (
        <p>{open > 0 ? t.nothingYet : t.nothingFound}</p>
      )}
      <ul class="lines">
        {people.map(({ spelling, name, suggestions: [near, ...more], evenings, games, lost }) => (
          <Line key={spelling} name={spelling} details={t.figures(evenings, String(games ?? "?"), String(lost ?? "?"))}>
            {near && (
              <button type="button" class="primary" onClick={() => onName(spelling, near)}>
                {t.maybe(near)}
              </button>
            )}
            <Select
              bare
              label={t.who(spelling)}
              value={name}
              options={[name, spelling, near ?? name, ...more, ...roster]}
              nameOf={(one) => (roster.includes(one) ? one : t.stranger(one))}
              onChoose={(one) => onName(spelling, one)}
            />
          </Line>
        ))}
      </ul>
      {leftOut.length > 0 && (
        <details open={leftOut.length < 9}>
          <summary>{t.leftOut(leftOut.length)}</summary>
          <ul class="bullets">
            {leftOut.map((one) => (
              <li key={`${one.sheet}!${one.cell} ${one.text}`}>
                {one.text}{" "}
                <span class="muted">
                  ({say(placeText(one))}: {say(REASONS[one.why])})
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
      {open > 0 || known < results ? (
        <button type="button" class="primary big" disabled={open > 0} onClick={onImport}>
          {t.bring}
        </button>
      ) : (
        results > 0 && <p>{t.nothingNew}</p>
      )}
    </>
  );
}
