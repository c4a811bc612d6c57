// What the host is asked about a cup, when it is added and later.

import "./cups.css";
import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { CUP_COLOURS, type CupColour, type Wifi } from "../../api/cups.ts";
import { isHuman } from "../../api/person.ts";
import { Field, Select } from "../kit/controls/form.tsx";
import { hubView } from "../kit/hub/hub-view.ts";
import { useLive } from "../kit/hub/live.ts";
import { CUP_PAINT } from "../kit/pieces/cup.tsx";
import { words } from "./words.ts";

/** Phones must not mend these. The password shows, since nobody can look it up later. */
const AS_TYPED = { autocapitalize: "off", autocorrect: "off", spellcheck: false } as const;

/** The fields `ssid` and `password` of a form. An empty password keeps the one that the cup has for `keptFor`. */
export function WifiFields({ wifi, keptFor }: { wifi?: Wifi; keptFor?: string }) {
  const t = words.value;
  const typed = useSignal<string>();
  const isKept = keptFor !== undefined && keptFor === (typed.value ?? wifi?.ssid);
  return (
    <>
      <Field
        label={t.ssid}
        name="ssid"
        required
        defaultValue={wifi?.ssid}
        onInput={(event) => (typed.value = event.currentTarget.value)}
        {...AS_TYPED}
      />
      <Field
        label={t.password}
        name="password"
        defaultValue={wifi?.password}
        placeholder={isKept ? t.unchanged : t.openNetwork}
        {...AS_TYPED}
      />
    </>
  );
}

/** No name has a line break. */
const SOMEONE_ELSE = "\n";

export function OwnerChoice({ owner, onChoose }: { owner: string | null; onChoose(owner: string | null): unknown }) {
  const t = words.value;
  const typing = useSignal(false);
  const members = useLive("club").view.value?.members ?? [];
  const seated = hubView()?.lobby.people.filter(isHuman) ?? [];
  const names = [...members, ...seated].map(({ name }) => name).concat(owner ?? []);
  function choose(value: string): void {
    typing.value = value === SOMEONE_ELSE;
    if (!typing.value) onChoose(value || null);
  }
  return (
    <>
      <Select
        label={t.owner}
        value={typing.value ? SOMEONE_ELSE : (owner ?? "")}
        options={["", ...names.sort((a, b) => a.localeCompare(b)), SOMEONE_ELSE]}
        nameOf={(name) => (name === SOMEONE_ELSE ? t.someoneElse : name || t.nobody)}
        onChoose={choose}
      />
      {typing.value && (
        <Field label={t.ownersName} required onChange={(event) => onChoose(event.currentTarget.value.trim() || null)} />
      )}
    </>
  );
}

export function ColourChoice({ colour, onChoose }: { colour: CupColour; onChoose(colour: CupColour): unknown }) {
  const t = words.value;
  const group = useId();
  return (
    <fieldset class="colour-choice">
      <legend>{t.colour}</legend>
      {CUP_COLOURS.map((one) => (
        <input
          key={one}
          type="radio"
          name={group}
          aria-label={t.colours[one]}
          title={t.colours[one]}
          style={{ background: CUP_PAINT[one] }}
          checked={one === colour}
          onChange={() => onChoose(one)}
        />
      ))}
    </fieldset>
  );
}
