import { signal } from "@preact/signals";
import type { RosterEntry } from "../../../api/members.ts";
import { statementOf } from "../../books/debt.tsx";
import { BooksPage } from "../../books/page.tsx";
import { dotted, Line } from "../../books/parts.tsx";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { Field, Form, type Typed } from "../../kit/controls/form.tsx";
import { IconButton } from "../../kit/controls/icon.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { mount } from "../../kit/mount.tsx";
import { Edit } from "./edit.tsx";
import { words } from "./words.ts";

const club = live("club");
const editing = signal<string>();

const groupOf = ({ guest, retired }: RosterEntry) => (retired ? "retired" : guest ? "guests" : "members");

function Add() {
  const t = words.value;
  async function add({ name = "", title }: Typed, form: HTMLFormElement): Promise<void> {
    if (!(await post("/api/club/member/add", { name, title: title || undefined, guest: false }))) return;
    form.reset();
    form.querySelector("input")?.focus();
  }
  return (
    <Form class="card stack" onSubmit={add}>
      <div class="fields">
        <Field label={t.name} name="name" required />
        <Field label={t.memberTitle} name="title" />
      </div>
      <button type="submit" class="primary">
        {t.add}
      </button>
    </Form>
  );
}

function Group({ heading, people }: { heading: string; people: readonly RosterEntry[] }) {
  const t = words.value;
  if (people.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{heading}</h2>
      <ul class="lines">
        {people.map(({ name, title, formerly, merged }) => {
          const others = [...formerly, ...merged].join(", ");
          const link = <a href={statementOf(name)}>{name}</a>;
          return (
            <Line key={name} name={link} details={dotted(title, others && t.also(others))}>
              <IconButton icon="pencil" label={t.edit(name)} onClick={() => (editing.value = name)} />
            </Line>
          );
        })}
      </ul>
    </section>
  );
}

function Members() {
  const t = words.value;
  const people = club.view.value?.people ?? [];
  const sorted = [...people].sort((a, b) => a.name.localeCompare(b.name));
  const person = people.find(({ name }) => name === editing.value);
  return (
    <BooksPage title={t.title} refusal={club.refusal.value}>
      <HostOnly>
        <Add />
        {Object.entries(t.groups).map(([group, heading]) => (
          <Group key={group} heading={heading} people={sorted.filter((one) => groupOf(one) === group)} />
        ))}
        {person && (
          <Dialog title={person.name} onClose={() => (editing.value = undefined)}>
            <Edit person={person} people={people} />
          </Dialog>
        )}
      </HostOnly>
    </BooksPage>
  );
}

mount(Members, () => words.value.title);
