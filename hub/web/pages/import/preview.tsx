import type { ImportPreview } from "../../../api/import.ts";
import { dayText } from "../../chronicle/format.ts";
import { useLive } from "../../kit/hub/live.ts";
import { words } from "./words.ts";

const MOST_SKIPPED = 8;

interface Props {
  preview: ImportPreview;
  onName(spelling: string, name: string): void;
  onImport(): void;
}

export function Preview({ preview, onName, onImport }: Props) {
  const t = words.value;
  const { evenings, from, to, results, known, changed, people, skipped } = preview;
  const roster = useLive("club").view.value?.people.map(({ name }) => name) ?? [];
  return (
    <>
      <p>
        <b>{t.span(evenings, dayText(from), dayText(to))}.</b> {known > 0 && t.known(known)}{" "}
        {changed > 0 && t.changed(changed)}
      </p>
      <ul class="lines">
        {people.map(({ spelling, name, suggestions: [near, ...more], evenings, games, lost }) => (
          <li key={spelling}>
            <div class="grow">
              <strong>{spelling}</strong>
              <p class="muted">{t.figures(evenings, String(games ?? "?"), String(lost ?? "?"))}</p>
            </div>
            {near && (
              <button type="button" class="primary" onClick={() => onName(spelling, near)}>
                {t.maybe(near)}
              </button>
            )}
            <select
              aria-label={t.who(spelling)}
              value={name}
              onChange={(event) => onName(spelling, event.currentTarget.value)}
            >
              {[...new Set([name, spelling, ...(near ? [near] : []), ...more, ...roster])].map((one) => (
                <option key={one} value={one}>
                  {roster.includes(one) ? one : t.stranger(one)}
                </option>
              ))}
            </select>
          </li>
        ))}
      </ul>
      {skipped.length > 0 && (
        <p class="muted">
          {t.skipped} {skipped.slice(0, MOST_SKIPPED).join(" · ")}{" "}
          {skipped.length > MOST_SKIPPED && `(+${skipped.length - MOST_SKIPPED})`}
        </p>
      )}
      {known < results ? (
        <button type="button" class="primary big" onClick={onImport}>
          {t.bring}
        </button>
      ) : (
        <p>{t.nothingNew}</p>
      )}
    </>
  );
}
