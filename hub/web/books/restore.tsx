import { useSignal } from "@preact/signals";
import type { Result } from "../../api/contract.ts";
import { counted, dateOf } from "../chronicle/format.ts";
import { Dialog } from "../kit/controls/dialog.tsx";
import { FileButton } from "../kit/controls/file-button.tsx";
import { upload } from "../kit/hub/request.ts";
import { wordsIn } from "../kit/language.ts";
import { ChangeList, lookAt, reopened } from "./changes.tsx";

const words = wordsIn({
  de: {
    haveClub: "Wir haben schon einen Club",
    title: "Sicherung zurückspielen",
    working: "Die Sicherung wird geprüft …",
    holds: (club: string | null, date: string, evenings: number) =>
      `${club ?? "Ein Club ohne Namen"}, gesichert am ${date}, mit ${counted(evenings, "Abend", "Abenden")}.`,
    stays: "Du bleibst Spielleiter, mit dem Kennwort dieses Laptops.",
    newer: "Hier steht mehr als in der Sicherung. Das würde beiseitegelegt:",
    another: (club: string | null) => `Hier ist ein anderer Club${club ? `: ${club}` : ""}. Er würde beiseitegelegt:`,
    instead: "Beides behalten: übernehmen",
    restore: "Zurückspielen",
    anyway: "Trotzdem zurückspielen",
  },
  en: {
    haveClub: "We have a club already",
    title: "Restore a backup",
    working: "Checking the backup …",
    holds: (club, date, evenings) =>
      `${club ?? "A club without a name"}, backed up on ${date}, with ${counted(evenings, "evening", "evenings")}.`,
    stays: "You stay the host, with this laptop's secret.",
    newer: "There is more here than in the backup. This would be set aside:",
    another: (club) => `Another club is here${club ? `: ${club}` : ""}. It would be set aside:`,
    instead: "Keep both: take it in",
    restore: "Restore",
    anyway: "Restore all the same",
  },
});

export type LookedAt = Result<"POST /api/backup/file">;

interface Props {
  label: string;
  /** With the folder that holds the former club. */
  onDone(kept: string): void;
  onMerge?(file: LookedAt): void;
}

/** A button for a backup. It says what the file holds and what would be set aside, before it restores it. */
export function Restore({ label, onDone, onMerge }: Props) {
  const t = words.value;
  const chosen = useSignal<{ file: File; seen: LookedAt }>();
  const working = useSignal(false);
  async function choose(file: File): Promise<void> {
    working.value = true;
    const seen = await lookAt(file);
    chosen.value = seen && { file, seen };
    working.value = false;
  }
  async function restore(file: File): Promise<void> {
    [chosen.value, working.value] = [undefined, true];
    const done = await upload("/api/restore", file);
    if (done) await reopened().then(() => onDone(done.kept));
    working.value = false;
  }
  if (working.value) return <p role="status">{t.working}</p>;
  if (!chosen.value) return <FileButton label={label} accept=".zip" onFile={choose} />;
  const { file, seen } = chosen.value;
  const { here } = seen;
  const loses = here !== null && here.lacking.length > 0;
  function merge(): void {
    chosen.value = undefined;
    onMerge?.(seen);
  }
  return (
    <Dialog title={t.title} onClose={() => (chosen.value = undefined)}>
      <p>
        <b>{t.holds(seen.club, dateOf(seen.made), seen.evenings)}</b> {t.stays}
      </p>
      {loses && <p class="error">{here.sameClub ? t.newer : t.another(here.club)}</p>}
      {loses && <ChangeList changes={here.lacking} />}
      {loses && here.sameClub && onMerge && (
        <button type="button" class="primary" onClick={merge}>
          {t.instead}
        </button>
      )}
      <button type="button" class={loses ? "danger" : "primary"} onClick={() => restore(file)}>
        {loses ? t.anyway : t.restore}
      </button>
    </Dialog>
  );
}

/** For the first start on a new laptop. */
export function HaveClub() {
  return <Restore label={words.value.haveClub} onDone={() => location.assign("/")} />;
}
