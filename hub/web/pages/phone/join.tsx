import type { HubView, PhoneView } from "../../../api/hub.ts";
import { labelOf, type Person, traitsOf } from "../../../api/person.ts";
import { Button } from "../../kit/controls/button.tsx";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { Field, Form } from "../../kit/controls/form.tsx";
import { useOpened } from "../../kit/controls/use-opened.ts";
import { language } from "../../kit/language.ts";
import { cupFor, deviceName } from "../../kit/pieces/device.tsx";
import { RosterPicker } from "../../roster/picker.tsx";
import { claim, namesAtTables } from "./name.tsx";
import { Latecomers } from "./tournament.tsx";
import { words } from "./words.ts";

export function Join({ hub, phone, title }: { hub: HubView; phone: PhoneView; title?: string }) {
  const { free, held } = phone;
  const t = words.value;
  const [asked, ask] = useOpened(hub.evening ? [] : free, ({ name }) => name);
  const rules = hub.evening?.rules ?? hub.lobby.rules;
  const byAlphabet = [...free].sort((a, b) => labelOf(rules, a).localeCompare(labelOf(rules, b), language.value));

  /** Before play begins, a real cup may be swapped for the phone or kept beside it. A virtual one is in nobody's hand. */
  function pick(person: Person): void {
    const hasCup = !traitsOf(person).onPhone && !cupFor(person.device)?.virtual;
    if (hasCup && !hub.evening) ask(person.name);
    else void claim(person.name);
  }

  return (
    <section class="card stack">
      <h2>{title ?? t.whoAreYou}</h2>
      <div class="pairs">
        {byAlphabet.map((person) => (
          <Button key={person.name} label={labelOf(rules, person)} class="primary" onClick={() => pick(person)} />
        ))}
        {hub.evening?.kind === "tournament" && <Latecomers known={namesAtTables(phone)} />}
      </div>
      {hub.evening?.kind === "tournament" ? (
        <p class="muted">{t.notListed}</p>
      ) : (
        <Form onSubmit={({ name = "" }) => claim(name)}>
          {free.length > 0 && <h3>{t.orNew}</h3>}
          <RosterPicker taken={namesAtTables(phone)} titles={rules.titles} onPick={claim} />
          <Field label={t.name} name="name" required autocomplete="nickname" />
          <Button label={t.join} class="primary big" />
        </Form>
      )}
      {held.length > 0 && (
        <fieldset class="row">
          <legend class="muted">{t.newPhone}</legend>
          {held.map((name) => (
            <Button key={name} label={name} class="quiet" onClick={() => claim(name)} />
          ))}
        </fieldset>
      )}
      {asked && (
        <Dialog title={t.throwWith} onClose={() => ask(undefined)}>
          <Button label={t.withPhone} class="primary big" onClick={() => claim(asked.name)} />
          <Button label={t.keepDevice(deviceName(asked.device))} onClick={() => claim(asked.name, false)} />
        </Dialog>
      )}
    </section>
  );
}
