// At an http:// address a browser has neither its share sheet nor its clipboard. So the picture and the text are also
// shown, to be pressed and passed on, and the text is copied the old way.

import "./share.css";
import { useSignal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ClubSign } from "../identity/club-name.tsx";
import { identity } from "../identity/identity.ts";
import { Dialog } from "../kit/controls/dialog.tsx";
import { wordsIn } from "../kit/language.ts";
import { pictureOf } from "./picture.ts";

const words = wordsIn({
  de: {
    picture: "Als Bild teilen",
    text: "Als Text teilen",
    press: "Halte das Bild gedrückt, um es weiterzugeben, oder speichere es.",
    save: "Bild speichern",
    copied: "Der Text ist kopiert. Füg ihn im Chat ein.",
    copy: "Markiere den Text und kopiere ihn.",
  },
  en: {
    picture: "Share as a picture",
    text: "Share as text",
    press: "Press and hold the picture to pass it on, or save it.",
    save: "Save the picture",
    copied: "The text is copied. Paste it into the chat.",
    copy: "Select the text and copy it.",
  },
});

const FILE = "knobelbecher.png";

/** What goes into the group chat. */
export interface Shared {
  readonly title: string;
  readonly subtitle: string;
  readonly rows: readonly (readonly [what: string, figure: string])[];
  readonly note?: string;
}

function textOf({ title, subtitle, rows, note }: Shared): string {
  const lines = rows.map(([what, figure]) => (figure ? `${what}: ${figure}` : what));
  const head = [`🎲 ${title}`, identity()?.name, subtitle].filter(Boolean);
  return [...head, "", ...lines, ...(note ? ["", note] : [])].join("\n").replaceAll("\u00a0", " ");
}

function Mat({ title, subtitle, rows, note }: Shared) {
  return (
    <div class="mat">
      <ClubSign />
      <h2>{title}</h2>
      <p>{subtitle}</p>
      <table>
        <tbody>
          {rows.map(([what, figure], at) => (
            <tr key={at}>
              <th>{what}</th>
              <td>{figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {note && <p>{note}</p>}
    </div>
  );
}

function copy(text: string): boolean {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position: fixed; top: 0; opacity: 0";
  document.body.appendChild(field).select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

/** False where there is no share sheet, or it will not take this. */
async function handOver(data: ShareData): Promise<boolean> {
  if (!navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error: Error) => error.name === "AbortError",
  );
}

function Picture({ png, card }: { png: Blob; card: Shared }) {
  const address = useMemo(() => URL.createObjectURL(png), [png]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <>
      <p>{words.value.press}</p>
      <a class="button primary" href={address} download={FILE}>
        {words.value.save}
      </a>
      <img src={address} alt={textOf(card)} />
    </>
  );
}

/** Two buttons, for a row. Without a `picture`, the card is drawn on a beer mat. */
export function Share({ picture, ...card }: Shared & { picture?: ComponentChild }) {
  const t = words.value;
  // The club's name and crest must have come before the first tap.
  identity();
  const png = useSignal<Blob>();
  const copied = useSignal<boolean>();
  async function asPicture(): Promise<void> {
    const drawn = await pictureOf(picture ?? <Mat {...card} />);
    if (drawn && !(await handOver({ files: [new File([drawn], FILE, { type: drawn.type })] }))) png.value = drawn;
  }
  async function asText(): Promise<void> {
    const text = textOf(card);
    const worked = copy(text);
    if (!(await handOver({ text }))) copied.value = worked;
  }
  return (
    <>
      <button type="button" onClick={asPicture}>
        {t.picture}
      </button>
      <button type="button" onClick={asText}>
        {t.text}
      </button>
      {png.value && (
        <Dialog title={t.picture} class="shared" onClose={() => (png.value = undefined)}>
          <Picture png={png.value} card={card} />
        </Dialog>
      )}
      {copied.value !== undefined && (
        <Dialog title={t.text} class="shared" onClose={() => (copied.value = undefined)}>
          <p>{copied.value ? t.copied : t.copy}</p>
          <textarea readOnly aria-label={card.title} value={textOf(card)} />
        </Dialog>
      )}
    </>
  );
}
