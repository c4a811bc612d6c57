interface ChoiceProps<Value extends string> {
  label: string;
  names: Readonly<Record<Value, string>>;
  chosen: readonly Value[];
  onChoose(value: Value): unknown;
}

/** A few buttons in a row, of which the chosen stay pressed. */
export function Choice<Value extends string>({ label, names, chosen, onChoose }: ChoiceProps<Value>) {
  return (
    <fieldset class="few" aria-label={label}>
      {(Object.keys(names) as Value[]).map((one) => (
        <button key={one} type="button" aria-pressed={chosen.includes(one)} onClick={() => onChoose(one)}>
          {names[one]}
        </button>
      ))}
    </fieldset>
  );
}
