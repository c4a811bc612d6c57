import { signal } from "@preact/signals";
import { LIMITS } from "../../../api/limits.ts";
import { BackUp } from "../../books/backup.tsx";
import { BooksPage } from "../../books/page.tsx";
import { FileButton } from "../../kit/controls/file-button.tsx";
import { notify } from "../../kit/controls/notices.tsx";
import { Question } from "../../kit/controls/sure.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { upload } from "../../kit/hub/request.ts";
import { wordsIn } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";

const words = wordsIn({
  de: {
    title: "Sicherung",
    holds:
      "Die Sicherung ist ein Zip mit allem, was der Hub weiß, auch dem Kennwort des Spielleiters und den Schlüsseln der Becher. Gib sie nicht weiter.",
    withoutTonight: "Der laufende Abend fehlt darin, denn mit ihm ließen sich die verdeckten Würfel ausrechnen.",
    restore: "Sicherung zurückspielen",
    restoreHelp: "Die Datei wird erst ganz geprüft. Der jetzige Club bleibt in einem eigenen Ordner erhalten.",
    notNow: "Das geht erst, wenn der Abend abgeschlossen ist.",
    choose: "Datei wählen",
    sure: (file: string) => `Der Hub startet mit dem Club aus ${file} neu. Du bleibst Spielleiter.`,
    tooLarge: "Diese Datei ist zu groß für die Seite. Nimm den Befehl knobel restore.",
    working: "Die Sicherung wird geprüft …",
    done: (folder: string) => `Die Sicherung ist zurückgespielt. Der vorige Club liegt in ${folder}.`,
  },
  en: {
    title: "Backup",
    holds:
      "The backup is a zip of all that the hub knows, with the host's secret and the cups' keys. Do not pass it on.",
    withoutTonight: "It leaves out the open evening, with which the covered dice could be worked out.",
    restore: "Restore a backup",
    restoreHelp: "The whole file is checked first. The present club is kept in a folder of its own.",
    notNow: "That can be done once the evening is closed.",
    choose: "Choose a file",
    sure: (file) => `The hub starts anew with the club from ${file}. You stay the host.`,
    tooLarge: "This file is too large for the page. Use the command knobel restore.",
    working: "Checking the backup …",
    done: (folder) => `The backup is restored. The former club is in ${folder}.`,
  },
});

const hub = live("hub").view;
const chosen = signal<File>();
const working = signal(false);
const kept = signal<string>();

async function choose(file: File): Promise<void> {
  if (file.size > LIMITS.restoreBytes) notify({ de: words.value.tooLarge, en: words.value.tooLarge });
  else chosen.value = file;
}

async function restore(file: File): Promise<void> {
  working.value = true;
  kept.value = (await upload("/api/restore", file))?.kept;
  working.value = false;
}

function Backup() {
  const t = words.value;
  const file = chosen.value;
  const isOpen = Boolean(hub.value?.evening);
  return (
    <BooksPage title={t.title}>
      {kept.value && (
        <p class="card" role="status">
          {t.done(kept.value)}
        </p>
      )}
      <HostOnly>
        <BackUp />
        <p>
          {t.holds} {isOpen && t.withoutTonight}
        </p>
        <section class="card stack">
          <h2>{t.restore}</h2>
          <p>{working.value ? t.working : isOpen ? t.notNow : t.restoreHelp}</p>
          {!isOpen && !working.value && <FileButton label={t.choose} accept=".zip" onFile={choose} />}
        </section>
        {file && (
          <Question title={t.restore} onYes={() => restore(file)} onClose={() => (chosen.value = undefined)}>
            <p>{t.sure(file.name)}</p>
          </Question>
        )}
      </HostOnly>
    </BooksPage>
  );
}

mount(Backup, () => words.value.title);
