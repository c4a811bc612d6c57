import { useSignal } from "@preact/signals";
import { useEffect, useId } from "preact/hooks";
import { EARLIEST_DAY } from "../../../api/calendar.ts";
import type { RosterEntry } from "../../../api/members.ts";
import { isSameName } from "../../../domain/names.ts";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { Question, Sure } from "../../kit/controls/sure.tsx";
import { post, tryGet } from "../../kit/hub/request.ts";
import { words } from "./words.ts";

interface Props {
  person: RosterEntry;
  people: readonly RosterEntry[];
  onClose(): void;
}

/** A duplicate may also be a name that only a tournament or an import has brought. */
function Merge({ person: { name }, people }: Pick<Props, "person" | "people">) {
  const t = words.value;
  const id = useId();
  const strangers = useSignal<readonly string[]>([]);
  const duplicate = useSignal("");
  const asking = useSignal(false);
  useEffect(() => {
    void tryGet("/api/chronicle", {}).then((answer) => {
      if (answer.ok) strangers.value = answer.value.players.filter(({ bot }) => !bot).map((player) => player.name);
    });
  }, [people]);
  const others = [...new Set([...people.map((one) => one.name), ...strangers.value])].filter((one) => one !== name);
  if (others.length === 0) return null;
  async function merge(): Promise<void> {
    if (await post("/api/club/merge", { name: duplicate.value, into: name })) duplicate.value = "";
  }
  return (
    <div class="field">
      <label for={id}>{t.duplicate}</label>
      <div class="row">
        <select
          id={id}
          class="grow"
          value={duplicate.value}
          onChange={(event) => (duplicate.value = event.currentTarget.value)}
        >
          {["", ...others.sort((a, b) => a.localeCompare(b))].map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
        <button type="button" disabled={duplicate.value === ""} onClick={() => (asking.value = true)}>
          {t.merge}
        </button>
      </div>
      {asking.value && (
        <Question title={t.merge} onYes={merge} onClose={() => (asking.value = false)}>
          <p>{t.mergeSure(duplicate.value, name)}</p>
        </Question>
      )}
    </div>
  );
}

/** Offered only for someone who is in none of the books. */
function Delete({ name, onDeleted }: { name: string; onDeleted(): void }) {
  const t = words.value;
  const mayGo = useSignal(false);
  useEffect(() => {
    void tryGet("/api/club/history", { name }).then((answer) => (mayGo.value = answer.ok && !answer.value.hasHistory));
  }, [name]);
  const remove = async () => (await post("/api/club/delete", { name })) && onDeleted();
  return mayGo.value ? <Sure label={t.delete} question={t.deleteSure(name)} onYes={remove} /> : null;
}

export function Edit({ person, people, onClose }: Props) {
  const t = words.value;
  const { name, title, guest, retired, merged, term } = person;
  /** Whoever already bears the name that was typed. Mostly that is the same person, spelt right. */
  const namesake = useSignal<string>();
  async function save(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const to = String(form.get("name"));
    namesake.value = people.find((one) => one.name !== name && isSameName(one.name, to))?.name;
    if (namesake.value !== undefined) return;
    const [from = null, until] = ["from", "until"].map((field) => String(form.get(field) ?? "") || undefined);
    const isRedated = term && (from !== term.from || (until ?? null) !== term.until);
    if (isRedated && !(await post("/api/club/term", { name, from, until }))) return;
    const details = retired ? {} : { title: String(form.get("title")), guest: form.has("guest") };
    const saved =
      to === name
        ? retired || post("/api/club/member", { name, ...details })
        : post("/api/club/rename", { name, to, ...details });
    if (await saved) onClose();
  }
  const into = namesake.value;
  return (
    <Dialog title={name} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="field">
          {t.name}
          <input name="name" required autocomplete="off" defaultValue={name} />
          <small class="muted">{t.renameHelp}</small>
        </label>
        {!retired && (
          <>
            <label class="field">
              {t.memberTitle}
              <input key={title} name="title" autocomplete="off" defaultValue={title ?? ""} />
            </label>
            <label class="check">
              <input type="checkbox" name="guest" defaultChecked={guest} />
              {t.guest}
            </label>
          </>
        )}
        {term && (
          <div class="fields">
            <label class="field">
              {t.joined}
              <input key={term.from} name="from" type="date" min={EARLIEST_DAY} defaultValue={term.from ?? ""} />
              <small class="muted">{t.joinedHelp}</small>
            </label>
            {term.until && (
              <label class="field">
                {t.left}
                <input key={term.until} name="until" type="date" required defaultValue={term.until} />
              </label>
            )}
          </div>
        )}
        <button type="submit" class="primary">
          {t.save}
        </button>
      </form>
      {into !== undefined && (
        <Question
          title={t.merge}
          onYes={async () => (await post("/api/club/merge", { name, into })) && onClose()}
          onClose={() => (namesake.value = undefined)}
        >
          <p>
            {t.samePerson(into)} {t.mergeSure(name, into)}
          </p>
        </Question>
      )}
      <Merge person={person} people={people} />
      {merged.map((duplicate) => (
        <button
          key={duplicate}
          type="button"
          class="quiet"
          onClick={() => post("/api/club/split", { name: duplicate })}
        >
          {t.split(duplicate)}
        </button>
      ))}
      {retired ? (
        <button type="button" class="quiet" onClick={() => post("/api/club/member", { name })}>
          {t.back(name)}
        </button>
      ) : (
        <Sure
          label={t.retire}
          question={t.retireSure(name)}
          onYes={() => post("/api/club/remove", { name }).then(onClose)}
        />
      )}
      <Delete name={name} onDeleted={onClose} />
    </Dialog>
  );
}
