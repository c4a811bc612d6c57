import type { ComponentChildren, ComponentProps } from "preact";
import type { Texts } from "../../../../shared/words/language.ts";
import { say } from "../language.ts";

/** What a form's fields hold, by their names. A box that is not ticked is missing. */
export type Typed = Readonly<Record<string, string | undefined>>;

export const typedIn = (form: HTMLFormElement) => Object.fromEntries(new FormData(form)) as Typed;

interface FormProps {
  id?: string;
  class?: string;
  onSubmit(typed: Typed, form: HTMLFormElement): unknown;
  children: ComponentChildren;
}

/** A form that the page sends itself. */
export function Form({ onSubmit, ...rest }: FormProps) {
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    onSubmit(typedIn(event.currentTarget), event.currentTarget);
  }
  return <form class="stack" {...rest} onSubmit={submit} />;
}

/** An input under its label. `children` stand below it. */
export function Field({ label, children, ...input }: ComponentProps<"input"> & { label: ComponentChildren }) {
  return (
    <label class="field">
      {label}
      <input autocomplete="off" {...input} />
      {children}
    </label>
  );
}

interface CheckProps {
  label: ComponentChildren;
  name?: string;
  required?: boolean;
  checked?: boolean;
  defaultChecked?: boolean;
  disabled?: boolean;
  onTick?(ticked: boolean): unknown;
}

export function Check({ label, onTick, ...input }: CheckProps) {
  return (
    <label class="check">
      <input type="checkbox" onChange={(event) => onTick?.(event.currentTarget.checked)} {...input} />
      {label}
    </label>
  );
}

interface SelectProps<Value extends string | number> {
  label: string;
  /** Only a screen reader hears the label. */
  bare?: boolean;
  value: Value;
  /** The values with their names, or a list that `nameOf` names. One that is listed twice is offered once. */
  options: Readonly<Record<NoInfer<Value>, string>> | readonly Value[];
  nameOf?(value: Value): string;
  onChoose(value: Value): unknown;
  /** They stand below it. */
  children?: ComponentChildren;
}

export function Select<Value extends string | number>(props: SelectProps<Value>) {
  const { label, bare, value, options, nameOf = String, onChoose, children } = props;
  const named = Array.isArray(options)
    ? [...new Set<Value>(options)].map((one) => [one, nameOf(one)] as const)
    : (Object.entries(options) as [Value, string][]);
  const select = (
    <select
      aria-label={bare ? label : undefined}
      value={value}
      onChange={(event) => onChoose(named[event.currentTarget.selectedIndex]?.[0] ?? value)}
    >
      {named.map(([one, name]) => (
        <option key={one} value={one}>
          {name}
        </option>
      ))}
    </select>
  );
  if (bare) return select;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it is in `select`
    <label class="field">
      {label}
      {select}
      {children}
    </label>
  );
}

/** Why the hub has said no, if it has. */
export function Refusal({ texts, class: look = "" }: { texts: Texts | undefined; class?: string }) {
  if (!texts) return null;
  return (
    <p class={`error ${look}`} role="alert">
      {say(texts)}
    </p>
  );
}
