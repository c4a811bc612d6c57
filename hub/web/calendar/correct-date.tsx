import { useSignal } from "@preact/signals";
import { dayOf, FIRST_YEAR, isPlausible, latestDay } from "../../api/calendar.ts";
import { Dialog } from "../kit/controls/dialog.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { post } from "../kit/hub/request.ts";
import { today } from "../kit/hub/tell-time.ts";
import { wordsIn } from "../kit/language.ts";

const words = wordsIn({
  de: { correct: "Datum berichtigen", day: "Der Abend war am", save: "Speichern" },
  en: { correct: "Correct the date", day: "The evening was on", save: "Save" },
});

interface Props {
  evening: string;
  opened: string | null;
  onCorrected?(): void;
}

/** The host's button for an evening that bears a wrong date. Nobody else sees it. */
export function CorrectDate({ evening, opened, onCorrected }: Props) {
  const t = words.value;
  const day = useSignal<string>();
  if (!isHost.value) return null;
  const shown = () => (opened && isPlausible(opened) ? dayOf(opened) : today());

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (!(await post("/api/evenings/:id/date", { id: evening, day: day.value ?? "" }))) return;
    day.value = undefined;
    onCorrected?.();
  }

  return (
    <>
      <button type="button" class="quiet no-print" onClick={() => (day.value = shown())}>
        {t.correct}
      </button>
      {day.value !== undefined && (
        <Dialog title={t.correct} onClose={() => (day.value = undefined)}>
          <form class="stack" onSubmit={save}>
            <label class="field">
              {t.day}
              <input
                type="date"
                required
                min={`${FIRST_YEAR}-01-01`}
                max={latestDay(today())}
                defaultValue={day.peek()}
                onInput={(event) => (day.value = event.currentTarget.value)}
              />
            </label>
            <button type="submit" class="primary">
              {t.save}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
