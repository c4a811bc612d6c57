import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../words.ts";
import { Form, type Typed } from "./form.tsx";
import { IconButton, type IconName } from "./icon.tsx";

const Closing = createContext(() => {});

/** What closes the dialog around a component. */
export const useClose = () => useContext(Closing);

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
        <Closing.Provider value={onClose}>{children}</Closing.Provider>
      </div>
    </dialog>
  );
}

export interface DialogButtonProps {
  label: string;
  /** The button shows either in place of its label. */
  icon?: IconName;
  shows?: ComponentChildren;
  class?: string;
  disabled?: boolean;
}

/** A button and the dialog that it opens, whose `children` begin afresh each time. The title is by default the label. */
export function DialogButton(props: DialogButtonProps & Partial<Pick<DialogProps, "title" | "drawer" | "children">>) {
  const { label, icon, shows, title = label, drawer, children, ...rest } = props;
  const [isOpen, setOpen] = useState(false);
  const button = { ...rest, onClick: () => setOpen(true) };
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={label} {...button} />
      ) : (
        <button type="button" aria-label={shows ? label : undefined} {...button}>
          {shows ?? label}
        </button>
      )}
      {isOpen && (
        <Dialog title={title} drawer={drawer} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

interface DialogFormProps {
  /** The label of its button, by default Save. */
  submit?: string;
  danger?: boolean;
  /** The dialog closes if this gives anything, as `post` does unless it is refused. */
  onSubmit(typed: Typed): Promise<unknown>;
  children: ComponentChildren;
}

/** A form in a dialog, which stays open until the hub has taken it. */
export function DialogForm({ submit = words.value.save, danger, onSubmit, children }: DialogFormProps) {
  const close = useClose();
  return (
    <Form onSubmit={async (typed) => (await onSubmit(typed)) && close()}>
      {children}
      <button type="submit" class={danger ? "danger" : "primary"}>
        {submit}
      </button>
    </Form>
  );
}
