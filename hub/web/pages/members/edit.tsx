import { useSignal } from "@preact/signals";
import { EARLIEST_DAY } from "../../../api/calendar.ts";
import type { RosterEntry } from "../../../api/members.ts";
import { isSameName } from "../../../domain/names.ts";
import { noteChange, useAsked } from "../../kit/asked.ts";
import { DialogForm, useClose } from "../../kit/controls/dialog.tsx";
import { Check, Field, Select, type Typed } from "../../kit/controls/form.tsx";
import { Question, Sure } from "../../kit/controls/sure.tsx";
import { post } from "../../kit/hub/request.ts";
import { words } from "./words.ts";

interface Props {
  person: RosterEntry;
  people: readonly RosterEntry[];
}

/** A duplicate may also be a name that only a tournament or an import has brought. */
function Merge({ person: { name }, people }: Props) {
  const t = words.value;
  const duplicate = useSignal("");
  const players = useAsked("/api/chronicle", {}).view?.players.filter(({ bot }) => !bot) ?? [];
  const others = [...people, ...players].map((one) => one.name).filter((one) => one !== name);
  if (others.length === 0) return null;
  async function merge(): Promise<void> {
    if (await post("/api/club/merge", { name: duplicate.value, into: name }).then(noteChange)) duplicate.value = "";
  }
  const options = ["", ...others.sort((a, b) => a.localeCompare(b))];
  return (
    <>
      <Select
        label={t.duplicate}
        value={duplicate.value}
        options={options}
        onChoose={(one) => (duplicate.value = one)}
      />
      <Sure label={t.merge} disabled={!duplicate.value} question={t.mergeSure(duplicate.value, name)} onYes={merge} />
    </>
  );
}

/** Offered only for someone who is in none of the books. */
function Delete({ name }: { name: string }) {
  const t = words.value;
  const close = useClose();
  const mayGo = useAsked("/api/club/history", { name }).view?.hasHistory === false;
  const remove = async () => (await post("/api/club/delete", { name })) && close();
  return mayGo ? <Sure label={t.delete} question={t.deleteSure(name)} onYes={remove} /> : null;
}

export function Edit({ person, people }: Props) {
  const t = words.value;
  const close = useClose();
  const { name, title, guest, retired, merged, term } = person;
  /** Whoever already bears the name that was typed. Mostly that is the same person, spelt right. */
  const namesake = useSignal<string>();
  async function save({ name: to = name, ...typed }: Typed) {
    namesake.value = people.find((one) => one.name !== name && isSameName(one.name, to))?.name;
    if (namesake.value !== undefined) return false;
    const [from, until] = [typed.from || null, typed.until || undefined];
    const isRedated = term && (from !== term.from || (until ?? null) !== term.until);
    if (isRedated && !(await post("/api/club/term", { name, from, until }))) return false;
    const details = retired ? {} : { title: typed.title, guest: "guest" in typed };
    if (to !== name) return post("/api/club/rename", { name, to, ...details });
    return retired || post("/api/club/member", { name, ...details });
  }
  const split = (duplicate: string) => post("/api/club/split", { name: duplicate }).then(noteChange);
  const retire = () => post("/api/club/remove", { name }).then(close);
  const into = namesake.value;
  return (
    <>
      <DialogForm onSubmit={save}>
        <Field label={t.name} name="name" required defaultValue={name}>
          <small class="muted">{t.renameHelp}</small>
        </Field>
        {!retired && <Field key={title} label={t.memberTitle} name="title" defaultValue={title ?? ""} />}
        {!retired && <Check label={t.guest} name="guest" defaultChecked={guest} />}
        {term && (
          <div class="fields">
            <Field
              key={term.from}
              label={t.joined}
              name="from"
              type="date"
              min={EARLIEST_DAY}
              defaultValue={term.from ?? ""}
            >
              <small class="muted">{t.joinedHelp}</small>
            </Field>
            {term.until && (
              <Field
                key={`until ${term.until}`}
                label={t.left}
                name="until"
                type="date"
                required
                defaultValue={term.until}
              />
            )}
          </div>
        )}
      </DialogForm>
      {into !== undefined && (
        <Question
          title={t.merge}
          onYes={async () => (await post("/api/club/merge", { name, into })) && close()}
          onClose={() => (namesake.value = undefined)}
        >
          <p>
            {t.samePerson(into)} {t.mergeSure(name, into)}
          </p>
        </Question>
      )}
      <Merge person={person} people={people} />
      {merged.map((duplicate) => (
        <button key={duplicate} type="button" class="quiet" onClick={() => split(duplicate)}>
          {t.split(duplicate)}
        </button>
      ))}
      {retired ? (
        <button type="button" class="quiet" onClick={() => post("/api/club/member", { name })}>
          {t.back(name)}
        </button>
      ) : (
        <Sure label={t.retire} question={t.retireSure(name)} onYes={retire} />
      )}
      <Delete name={name} />
    </>
  );
}
