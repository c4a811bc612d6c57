import "./books.css";
import { useSignal } from "@preact/signals";
import { MAX_NOTE_LENGTH } from "../../api/by-hand.ts";
import type { Keepsakes } from "../../api/club.ts";
import { Dialog } from "../kit/controls/dialog.tsx";
import { FileButton } from "../kit/controls/file-button.tsx";
import { notify } from "../kit/controls/notices.tsx";
import { addressOf } from "../kit/hub/address.ts";
import { isHost } from "../kit/hub/host.tsx";
import { post } from "../kit/hub/request.ts";
import { wordsIn } from "../kit/language.ts";
import { photoOf } from "./photo.ts";

const words = wordsIn({
  de: {
    title: "Notiz und Foto",
    note: "Notiz für die Zeitung",
    photo: "Das Foto des Abends",
    choose: "Foto wählen",
    remove: "Foto entfernen",
    save: "Speichern",
  },
  en: {
    title: "Note and photo",
    note: "A note for the newspaper",
    photo: "The evening's photo",
    choose: "Choose a photo",
    remove: "Remove the photo",
    save: "Save",
  },
});

const NO_PICTURE = {
  de: "Dieser Browser kann die Datei nicht als Bild lesen. Nimm ein JPEG oder PNG.",
  en: "This browser cannot read the file as a picture. Take a JPEG or a PNG.",
};

interface Props {
  evening: string;
  kept: Keepsakes;
  onChanged?(): void;
}

function KeepsakesForm({ evening, kept, onChanged, onClose }: Props & { onClose(): void }) {
  const t = words.value;
  /** Undefined while the photo stays as it is. */
  const jpeg = useSignal<string | null>();
  const stored = kept.photo && addressOf("/photos/:file", { file: kept.photo });
  const shown = jpeg.value === undefined ? stored : jpeg.value && `data:image/jpeg;base64,${jpeg.value}`;

  const choose = (file: File) =>
    photoOf(file).then(
      (made) => (jpeg.value = made),
      () => notify(NO_PICTURE),
    );
  async function save(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get("note"));
    if (!(await post("/api/evenings/:id/note", { id: evening, text }))) return;
    if (jpeg.value !== undefined && !(await post("/api/photo", { evening, jpeg: jpeg.value }))) return;
    onChanged?.();
    onClose();
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="field">
          {t.note}
          <textarea name="note" rows={4} maxLength={MAX_NOTE_LENGTH} defaultValue={kept.note ?? ""} />
        </label>
        {shown && <img class="chosen-photo" src={shown} alt={t.photo} />}
        <div class="row actions">
          <FileButton label={t.choose} accept="image/*" onFile={choose} />
          {shown && (
            <button type="button" class="quiet" onClick={() => (jpeg.value = null)}>
              {t.remove}
            </button>
          )}
        </div>
        <button type="submit" class="primary">
          {t.save}
        </button>
      </form>
    </Dialog>
  );
}

/** The host's button for an evening's note and photo. */
export function KeepsakesButton(props: Props) {
  const open = useSignal(false);
  if (!isHost.value) return null;
  return (
    <>
      <button type="button" class="no-print" onClick={() => (open.value = true)}>
        {words.value.title}
      </button>
      {open.value && <KeepsakesForm {...props} onClose={() => (open.value = false)} />}
    </>
  );
}
