import { useSignal } from "@preact/signals";
import { Dialog } from "./dialog.tsx";
import { say } from "./language.ts";

/** A button that asks once more. */
export function Sure({ label, question, onYes }: { label: string; question: string; onYes(): unknown }) {
  const asking = useSignal(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => (asking.value = true)}>
        {label}
      </button>
      {asking.value && (
        <Dialog title={label} onClose={() => (asking.value = false)}>
          <p>{question}</p>
          <button
            type="button"
            class="danger"
            onClick={() => {
              asking.value = false;
              onYes();
            }}
          >
            {say({ de: "Ja", en: "Yes" })}
          </button>
        </Dialog>
      )}
    </>
  );
}
