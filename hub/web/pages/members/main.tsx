import { signal } from "@preact/signals";
import type { RosterEntry } from "../../../api/members.ts";
import { statementOf } from "../../books/debt.tsx";
import { BooksPage } from "../../books/page.tsx";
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
  async function add(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const text = (field: string) => String(new FormData(form).get(field));
    if (!(await post("/api/club/member/add", { name: text("name"), title: text("title") || undefined, guest: false })))
      return;
    form.reset();
    form.querySelector("input")?.focus();
  }
  return (
    <form class="card stack" onSubmit={add}>
      <div class="fields">
        <label class="field">
          {t.name}
          <input name="name" required autocomplete="off" />
        </label>
        <label class="field">
          {t.memberTitle}
          <input name="title" autocomplete="off" />
        </label>
      </div>
      <button type="submit" class="primary">
        {t.add}
      </button>
    </form>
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
          return (
            <li key={name}>
              <div class="grow">
                <strong>
                  <a href={statementOf(name)}>{name}</a>
                </strong>
                <p class="muted">{[title, others && t.also(others)].filter((part) => part).join(" · ")}</p>
              </div>
              <IconButton icon="pencil" label={t.edit(name)} onClick={() => (editing.value = name)} />
            </li>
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
        {person && <Edit person={person} people={people} onClose={() => (editing.value = undefined)} />}
      </HostOnly>
    </BooksPage>
  );
}

mount(Members, () => words.value.title);
