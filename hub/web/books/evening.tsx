// The host's buttons for an evening. Nobody else sees them.

import { useSignal } from "@preact/signals";
import { MAX_NOTE_LENGTH } from "../../api/by-hand.ts";
import { dayOf, isPlausible } from "../../api/calendar.ts";
import type { Keepsakes } from "../../api/club.ts";
import { noteChange } from "../kit/asked.ts";
import { DialogButton, DialogForm } from "../kit/controls/dialog.tsx";
import { FileButton } from "../kit/controls/file-button.tsx";
import type { Typed } from "../kit/controls/form.tsx";
import { notify } from "../kit/controls/notices.tsx";
import { Sure } from "../kit/controls/sure.tsx";
import { addressOf } from "../kit/hub/address.ts";
import { isHost } from "../kit/hub/host.tsx";
import { post } from "../kit/hub/request.ts";
import { photoOf } from "../kit/pictures.ts";
import { strike } from "./enter.tsx";
import { DayField } from "./fields.tsx";
import { words } from "./words.ts";

function KeepsakesForm({ evening, kept }: { evening: string; kept: Keepsakes }) {
  const t = words.value;
  /** Undefined while the photo stays as it is. */
  const jpeg = useSignal<string | null>();
  const stored = kept.photo && addressOf("/photos/:file", { file: kept.photo });
  const shown = jpeg.value === undefined ? stored : jpeg.value && `data:image/jpeg;base64,${jpeg.value}`;

  const choose = (file: File) =>
    photoOf(file).then(
      (made) => (jpeg.value = made),
      () => notify(t.noPicture),
    );
  async function save({ note = "" }: Typed) {
    if (!(await post("/api/evenings/:id/note", { id: evening, text: note }))) return false;
    return jpeg.value === undefined || post("/api/photo", { evening, jpeg: jpeg.value });
  }
  return (
    <DialogForm onSubmit={(typed) => save(typed).then(noteChange)}>
      <label class="field">
        {t.note}
        <textarea name="note" rows={4} maxLength={MAX_NOTE_LENGTH} defaultValue={kept.note ?? ""} />
      </label>
      {shown && <img class="chosen-photo" src={shown} alt={t.photo} />}
      <div class="row actions">
        <FileButton label={t.choosePhoto} accept="image/*" onFile={choose} />
        {shown && (
          <button type="button" class="quiet" onClick={() => (jpeg.value = null)}>
            {t.removePhoto}
          </button>
        )}
      </div>
    </DialogForm>
  );
}

export function KeepsakesButton(props: { evening: string; kept: Keepsakes }) {
  if (!isHost.value) return null;
  return (
    <DialogButton label={words.value.keepsakes}>
      <KeepsakesForm {...props} />
    </DialogButton>
  );
}

export function CorrectDate({ evening, opened }: { evening: string; opened: string | null }) {
  const t = words.value;
  if (!isHost.value) return null;
  return (
    <DialogButton label={t.correctDate} class="quiet">
      <DialogForm onSubmit={({ day = "" }) => post("/api/evenings/:id/date", { id: evening, day }).then(noteChange)}>
        <DayField label={t.eveningWas} day={opened && isPlausible(opened) ? dayOf(opened) : undefined} />
      </DialogForm>
    </DialogButton>
  );
}

/** It strikes a closed evening out, or lets it count again. */
export function TrialButton({ evening, struck }: { evening: string; struck: boolean }) {
  const t = words.value;
  if (!isHost.value) return null;
  const change = () => strike(evening, !struck).then(noteChange);
  if (!struck) return <Sure label={t.trial} question={t.trialSure} onYes={change} />;
  return (
    <button type="button" class="primary" onClick={change}>
      {t.trialBack}
    </button>
  );
}
