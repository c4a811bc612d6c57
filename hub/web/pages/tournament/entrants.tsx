import { useSignal } from "@preact/signals";
import type { ReadList, Rejected } from "../../../api/tournament.ts";
import { entrantLabel, type Setup } from "../../../api/tournament-setup.ts";
import { Button } from "../../kit/controls/button.tsx";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { FileButton } from "../../kit/controls/file-button.tsx";
import { IconButton } from "../../kit/controls/icon.tsx";
import { offerUndo } from "../../kit/controls/notices.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { post, upload } from "../../kit/hub/request.ts";
import { say } from "../../kit/language.ts";
import { RosterPicker } from "../../roster/picker.tsx";
import { words } from "../../tournament/words.ts";

async function remove(names: string[], who: string): Promise<void> {
  if (!(await post("/api/tournament/remove", { names }))) return;
  offerUndo(words.value.removed(who), () => post("/api/tournament/add", { names }));
}

export function Entrants({ setup }: { setup: Setup }) {
  const t = words.value;
  const entered = setup.entrants.map(({ name }) => name);
  const labelFor = (name: string) => entrantLabel(setup, name);
  const typed = useSignal("");
  const ambiguous = useSignal<ReadList>();
  const report = useSignal<{ skipped: readonly string[]; rejected: readonly Rejected[] }>();

  async function add(names: readonly string[], skipped: readonly string[]): Promise<boolean> {
    ambiguous.value = undefined;
    const answer = await post("/api/tournament/add", { names: [...names] });
    if (answer) report.value = { skipped, rejected: answer.rejected };
    return answer !== undefined;
  }

  async function take(source: string | File): Promise<boolean> {
    const list = await upload("/api/tournament/read-list", source);
    if (!list) return false;
    const [names = [], other] = list.readings;
    if (other) ambiguous.value = list;
    return other !== undefined || add(names, list.skipped);
  }

  /** The field is free for the next name at once, and gets the text back if the hub did not take it. */
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = typed.value;
    typed.value = "";
    if (text.trim() && !(await take(text))) typed.value = `${text}\n${typed.value}`.trim();
  }

  const { skipped = [], rejected = [] } = report.value ?? {};
  const choice = ambiguous.value;
  return (
    <section class="card stack">
      <h2>{t.entrants(entered.length)}</h2>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          {t.names}
          <textarea
            rows={3}
            placeholder={t.namesHint}
            value={typed.value}
            onInput={(event) => (typed.value = event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && submit(event)}
          />
        </label>
        <div class="row">
          <Button label={t.add} class="primary grow" />
          <FileButton label={t.fromFile} accept=".csv,.tsv,.txt" onFile={take} />
        </div>
      </form>
      <RosterPicker taken={entered} titles={setup.rules.titles} onPick={(name) => add([name], [])} />
      <div role="status">
        {skipped.length > 0 && <p class="muted">{`${t.skipped}: ${skipped.join(" · ")}`}</p>}
        {rejected.map(({ name, error }, at) => (
          <p key={at} class="error">{`${name.slice(0, 40)}: ${say(error)}`}</p>
        ))}
      </div>
      <ul class="entrants">
        {entered.map((name) => (
          <li key={name}>
            <span class="grow">{labelFor(name)}</span>
            <IconButton icon="close" label={t.remove(labelFor(name))} onClick={() => remove([name], labelFor(name))} />
          </li>
        ))}
      </ul>
      {entered.length > 1 && (
        <Sure label={t.removeAll} question={t.removeAllSure} onYes={() => remove(entered, t.people(entered.length))} />
      )}
      {choice && (
        <Dialog title={t.whichReading} onClose={() => (ambiguous.value = undefined)}>
          {choice.readings.map((names, at) => (
            <button key={at} type="button" class="reading" onClick={() => add(names, choice.skipped)}>
              <strong>{t.people(names.length)}</strong>
              {names.slice(0, 4).join(" · ")} {names.length > 4 && "…"}
            </button>
          ))}
        </Dialog>
      )}
    </section>
  );
}
