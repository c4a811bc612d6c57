import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { words } from "../words.ts";
import { Dialog } from "./dialog.tsx";

interface QuestionProps {
  title: string;
  /** It says what a yes costs. */
  children: ComponentChildren;
  onYes(): unknown;
  onClose(): void;
}

export function Question({ title, children, onYes, onClose }: QuestionProps) {
  function yes(): void {
    onClose();
    onYes();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="answers">
        <button type="button" onClick={onClose}>
          {words.value.no}
        </button>
        <button type="button" class="danger" onClick={yes}>
          {words.value.yes}
        </button>
      </div>
    </Dialog>
  );
}

interface SureProps {
  label: string;
  question: string;
  onYes(): unknown;
  class?: string;
  /** What the button shows in place of its label. */
  children?: ComponentChildren;
}

/** A button that asks once more. */
export function Sure({ label, question, onYes, class: look = "quiet", children }: SureProps) {
  const asking = useSignal(false);
  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={children ? label : undefined}
        onClick={() => (asking.value = true)}
      >
        {children ?? label}
      </button>
      {asking.value && (
        <Question title={label} onYes={onYes} onClose={() => (asking.value = false)}>
          <p>{question}</p>
        </Question>
      )}
    </>
  );
}
