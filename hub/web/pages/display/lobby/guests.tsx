import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { nameKey } from "../../../../../shared/rules/name.ts";
import type { HubView } from "../../../../api/hub.ts";
import { CupOffers } from "../../../cups/offers.tsx";
import { CupWarnings } from "../../../cups/warnings.tsx";
import { Button } from "../../../kit/controls/button.tsx";
import { Form } from "../../../kit/controls/form.tsx";
import { HostForm, isHost } from "../../../kit/hub/host.tsx";
import { postInOrder } from "../../../kit/hub/request.ts";
import { cupFor } from "../../../kit/pieces/device.tsx";
import { RosterPicker } from "../../../roster/picker.tsx";
import { Guest } from "./guest.tsx";
import { words } from "./words.ts";

function addBot({ lobby }: HubView) {
  const taken = new Set(lobby.people.map(({ name }) => nameKey(name)));
  let number = 1;
  while (taken.has(nameKey(`Bot ${number}`))) number++;
  return postInOrder("/api/lobby/add", { name: `Bot ${number}`, device: { kind: "bot", level: "strong" } });
}

function GuestList({ hub }: { hub: HubView }) {
  const { people } = hub.lobby;
  if (people.length === 0) return <p class="muted">{words.value.nobody}</p>;
  return (
    <ol class={isHost.value ? "guests" : "guests watched"} aria-label={words.value.seatOrder}>
      {people.map((person, seat) => (
        <Guest key={person.name} lobby={hub.lobby} person={person} seat={seat} />
      ))}
    </ol>
  );
}

function Seating({ hub }: { hub: HubView }) {
  const t = words.value;
  const { people } = hub.lobby;
  const typed = useSignal("");
  const starting = useSignal(false);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (matchMedia("(hover)").matches) field.current?.focus();
  }, []);

  /** The field is free for the next name at once, and gets a refused one back. */
  async function add(): Promise<boolean> {
    const name = typed.value;
    typed.value = "";
    if (name.trim() === "" || (await postInOrder("/api/lobby/add", { name }))) return true;
    typed.value ||= name;
    return false;
  }

  function submit(): void {
    field.current?.focus();
    void add();
  }

  async function start(leather?: true): Promise<void> {
    starting.value = true;
    if (await add()) await postInOrder("/api/evening/open", { leather });
    starting.value = false;
  }

  const enough = people.length + (typed.value.trim() ? 1 : 0) >= 2;
  const onScreen = people.some(({ device }) => cupFor(device)?.virtual);
  return (
    <>
      <Form class="row newcomer" onSubmit={submit}>
        <input
          class="grow"
          ref={field}
          aria-label={t.name}
          placeholder={people.length === 0 ? t.firstName : t.nextName}
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="next"
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <Button icon="plus" label={t.add} />
        <Button icon="bot" label={t.addBot} class="quiet" onClick={() => addBot(hub)} />
      </Form>
      <RosterPicker
        taken={people.map(({ name }) => name)}
        titles={hub.lobby.rules.titles}
        onPick={(name) => postInOrder("/api/lobby/add", { name })}
      />
      {people.length > 0 && <GuestList hub={hub} />}
      <p class="muted">{!enough ? t.needTwo : onScreen ? t.virtualHelp : t.seatOrder}</p>
      <Button label={t.start} class="primary big start" disabled={!enough || starting.value} onClick={() => start()} />
      <Button label={t.startLeather} class="quiet" disabled={!enough || starting.value} onClick={() => start(true)} />
    </>
  );
}

export function Guests({ hub }: { hub: HubView }) {
  const t = words.value;
  return (
    <section class="card stack">
      <h2>{t.who}</h2>
      <CupWarnings hub={hub} />
      <CupOffers />
      {isHost.value ? <Seating hub={hub} /> : <GuestList hub={hub} />}
      {isHost.value === false && <p>{t.hostStarts}</p>}
      {isHost.value === false && hub.lobby.people.length === 0 && <HostForm />}
    </section>
  );
}
