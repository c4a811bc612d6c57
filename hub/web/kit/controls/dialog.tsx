import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words.ts";
import { IconButton } from "./icon.tsx";

interface DialogProps {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal card, open for as long as it is rendered. Its width is `--dialog-width`. */
export function Dialog({ title, class: extra = "", onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class={`card dialog ${extra}`} aria-labelledby={heading} onClose={onClose} ref={dialog}>
      <div class="stack">
        <header class="row">
          <h2 class="grow" id={heading}>
            {title}
          </h2>
          <IconButton icon="close" label={words.value.close} onClick={() => dialog.current?.close()} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
