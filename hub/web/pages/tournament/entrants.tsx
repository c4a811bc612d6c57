import { useSignal } from "@preact/signals";
import type { Setup } from "../../../tournament/settings.ts";
import type { ReadList, Rejected } from "../../../tournament/view.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { IconButton } from "../../kit/icon.tsx";
import { say } from "../../kit/language.ts";
import { notify } from "../../kit/notices.tsx";
import { credentialHeaders, UNREACHABLE } from "../../kit/request.ts";
import { command, labelFor } from "./state.ts";
import { Sure } from "./sure.tsx";
import { words } from "./words.ts";

async function readList(body: string | File): Promise<ReadList | undefined> {
  const answer = await fetch("/api/tournament/read-list", { method: "POST", headers: credentialHeaders(), body })
    .then((response) => response.json())
    .catch(() => ({ error: UNREACHABLE }));
  if (!answer.error) return answer;
  notify(answer.error);
  return undefined;
}

export function Entrants({ setup: { entrants } }: { setup: Setup }) {
  const t = words.value;
  const typed = useSignal("");
  const ambiguous = useSignal<ReadList>();
  const report = useSignal<{ skipped: readonly string[]; rejected: readonly Rejected[] }>();

  async function add(names: readonly string[], skipped: readonly string[]): Promise<boolean> {
    ambiguous.value = undefined;
    const answer = await command<{ rejected: Rejected[] }>("add", { names });
    if (answer) report.value = { skipped, rejected: answer.rejected };
    return answer !== undefined;
  }

  async function take(source: string | File): Promise<boolean> {
    const list = await readList(source);
    if (list?.otherwise) ambiguous.value = list;
    return list !== undefined && (list.otherwise !== null || (await add(list.names, list.skipped)));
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
      <h2>{t.entrants(entrants.length)}</h2>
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
          <button type="submit" class="primary grow">
            {t.add}
          </button>
          <label class="button quiet file">
            {t.fromFile}
            <input
              class="unseen"
              type="file"
              accept=".csv,.tsv,.txt"
              onChange={async ({ currentTarget }) => {
                const file = currentTarget.files?.[0];
                if (file) await take(file);
                currentTarget.value = "";
              }}
            />
          </label>
        </div>
      </form>
      <div role="status">
        {skipped.length > 0 && <p class="muted">{`${t.skipped}: ${skipped.join(" · ")}`}</p>}
        {rejected.map(({ name, error }, at) => (
          <p key={at} class="error">{`${name.slice(0, 40)}: ${say(error)}`}</p>
        ))}
      </div>
      <ul class="entrants">
        {entrants.map(({ name }) => (
          <li key={name}>
            <span class="grow">{labelFor(name)}</span>
            <IconButton
              icon="close"
              label={t.remove(labelFor(name))}
              onClick={() => command("remove", { names: [name] })}
            />
          </li>
        ))}
      </ul>
      {entrants.length > 1 && (
        <Sure
          label={t.removeAll}
          question={t.removeAllSure}
          onYes={() => command("remove", { names: entrants.map(({ name }) => name) })}
        />
      )}
      {choice && (
        <Dialog title={t.whichReading} onClose={() => (ambiguous.value = undefined)}>
          {[choice.names, choice.otherwise ?? []].map((names) => (
            <button key={names.length} type="button" class="reading" onClick={() => add(names, choice.skipped)}>
              <strong>{t.people(names.length)}</strong>
              {names.slice(0, 4).join(" · ")} …
            </button>
          ))}
        </Dialog>
      )}
    </section>
  );
}
