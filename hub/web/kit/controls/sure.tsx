import type { ComponentChildren } from "preact";
import { words } from "../words.ts";
import { Dialog, DialogButton, type DialogButtonProps, useClose } from "./dialog.tsx";

interface Asking {
  onYes(): unknown;
}

function YesOrNo({ onYes }: Asking) {
  const close = useClose();
  function yes(): void {
    close();
    onYes();
  }
  return (
    <div class="answers">
      <button type="button" onClick={close}>
        {words.value.no}
      </button>
      <button type="button" class="danger" onClick={yes}>
        {words.value.yes}
      </button>
    </div>
  );
}

/** `children` say what a yes costs. */
export function Question(props: Asking & { title: string; children: ComponentChildren; onClose(): void }) {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {props.children}
      <YesOrNo onYes={props.onYes} />
    </Dialog>
  );
}

/** A button that asks once more. */
export function Sure({ question, onYes, ...button }: Asking & DialogButtonProps & { question: string }) {
  return (
    <DialogButton class="quiet" {...button}>
      <p>{question}</p>
      <YesOrNo onYes={onYes} />
    </DialogButton>
  );
}
