import { signal } from "@preact/signals";
import { BackUp } from "../../books/backup.tsx";
import { lookAt, reopened } from "../../books/changes.tsx";
import { BooksPage } from "../../books/page.tsx";
import { type LookedAt, Restore } from "../../books/restore.tsx";
import { dateOf } from "../../chronicle/format.ts";
import { noteChange, useAsked } from "../../kit/asked.ts";
import { FileButton } from "../../kit/controls/file-button.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { post } from "../../kit/hub/request.ts";
import { mount } from "../../kit/mount.tsx";
import { Merge } from "./merge.tsx";
import { words } from "./words.ts";

const offered = signal<LookedAt>();
const working = signal(false);
/** What has last been done here. */
const outcome = signal<string>();

function report(text: string): void {
  [outcome.value, offered.value] = [text, undefined];
  noteChange();
  scrollTo(0, 0);
}

async function busy(work: () => Promise<unknown>): Promise<void> {
  working.value = true;
  await work();
  working.value = false;
}

const offer = (file: File) => busy(async () => (offered.value = await lookAt(file)));
const undo = () =>
  busy(async () => (await post("/api/merge/undo", {})) && reopened().then(() => report(words.value.undone)));

function TakeIn() {
  const t = words.value;
  const merged = useAsked("/api/backup", {}).view?.merged;
  return (
    <section class="card stack">
      <h2>{t.merge}</h2>
      <p>{working.value ? t.working : t.mergeHelp}</p>
      {!working.value && <FileButton label={t.chooseOthers} accept=".zip" onFile={offer} />}
      {!working.value && merged && <p class="muted">{t.last(dateOf(merged))}</p>}
      {!working.value && merged && <Sure label={t.undo} question={t.undoSure} onYes={undo} />}
    </section>
  );
}

function Backup() {
  const t = words.value;
  const isOpen = Boolean(hubView()?.evening);
  return (
    <BooksPage title={t.title}>
      {outcome.value && (
        <p class="slate" role="status">
          {outcome.value}
        </p>
      )}
      <HostOnly>
        <BackUp />
        <p>
          {t.holds} {isOpen && t.withoutTonight}
        </p>
        <TakeIn />
        <section class="card stack">
          <h2>{t.restore}</h2>
          <p>{isOpen ? t.notNow : t.restoreHelp}</p>
          <div class="stack" style={isOpen ? { display: "none" } : undefined}>
            <Restore
              label={t.choose}
              onDone={(kept) => report(t.done(kept))}
              onMerge={(seen) => (offered.value = seen)}
            />
          </div>
        </section>
        {offered.value && (
          <Merge
            key={offered.value.file}
            seen={offered.value}
            onDone={() => report(t.merged)}
            onClose={() => (offered.value = undefined)}
          />
        )}
      </HostOnly>
    </BooksPage>
  );
}

mount(Backup, () => words.value.title);
