import "./seat.css";
import { useSignal } from "@preact/signals";
import { Button } from "../kit/controls/button.tsx";
import { Field, Form } from "../kit/controls/form.tsx";

interface NameFormProps {
  label: string;
  action: string;
  disabled?: boolean;
  /** The field is emptied if this gives anything. */
  onName(name: string): Promise<unknown>;
}

export function NameForm({ label, action, disabled, onName }: NameFormProps) {
  const typed = useSignal("");
  async function submit(): Promise<void> {
    if (await onName(typed.value)) typed.value = "";
  }
  return (
    <Form class="row field-row" onSubmit={submit}>
      <Field label={label} value={typed.value} onInput={(event) => (typed.value = event.currentTarget.value)} />
      <Button label={action} disabled={disabled || typed.value.trim() === ""} />
    </Form>
  );
}
