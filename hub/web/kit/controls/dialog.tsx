import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words.ts";
import { IconButton } from "./icon.tsx";

interface DialogProps {
  title: string;
  class?: string;
  /** It stands at the side, and a tap beside it closes it. */
  drawer?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal card, open for as long as it is rendered. Its width is `--dialog-width`. */
export function Dialog({ title, class: extra = "", drawer, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes every dialog
    <dialog
      class={`card dialog ${drawer ? "drawer" : ""} ${extra}`}
      aria-labelledby={heading}
      onClick={({ target, currentTarget }) => drawer && target === currentTarget && currentTarget.close()}
      onClose={onClose}
      ref={dialog}
    >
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
