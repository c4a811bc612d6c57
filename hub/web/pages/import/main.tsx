import "./import.css";
import { effect, signal } from "@preact/signals";
import type { Input } from "../../../api/contract.ts";
import type { ImportLine, ImportPreview } from "../../../api/import.ts";
import { DATE_ORDERS } from "../../../api/import.ts";
import { LIMITS } from "../../../api/limits.ts";
import { BooksPage } from "../../books/page.tsx";
import { dayText } from "../../chronicle/format.ts";
import { FileButton } from "../../kit/controls/file-button.tsx";
import { notify, offerUndo } from "../../kit/controls/notices.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { HostOnly, isHost } from "../../kit/hub/host.tsx";
import type { Answer } from "../../kit/hub/request.ts";
import { get, post, tryPost } from "../../kit/hub/request.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { Preview } from "./preview.tsx";
import { words } from "./words.ts";

type Asked = Input<"POST /api/imports">;

const shown = signal<{ asked: Asked; answer: Answer<ImportPreview> }>();
const imports = signal<readonly ImportLine[]>([]);
/** The latest choices, which the hub may not have answered yet. */
let latest: Asked | undefined;

async function list(): Promise<void> {
  imports.value = (await get("/api/imports", {})) ?? [];
}
effect(() => void (isHost.value && list()));

async function preview(asked: Asked): Promise<void> {
  latest = asked;
  const answer = await tryPost("/api/imports", { ...asked, preview: true });
  if (latest === asked) shown.value = { asked, answer };
}

async function choose(file: File): Promise<void> {
  const tooLarge = words.value.tooLarge(LIMITS.importBytes / 2 ** 20);
  if (file.size > LIMITS.importBytes) return notify({ de: tooLarge, en: tooLarge });
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  await preview({ file: file.name, content: String(reader.result).split("base64,")[1] ?? "" });
}

function name(spelling: string, chosen: string): void {
  if (latest)
    void preview({
      ...latest,
      names: [...(latest.names ?? []).filter(([one]) => one !== spelling), [spelling, chosen]],
    });
}

const takeBack = (id: number, takenBack = true) => post("/api/imports/take-back", { id, takenBack }).then(list);

async function bring(): Promise<void> {
  const brought = latest && (await post("/api/imports", latest));
  if (!brought) return;
  const { id } = brought;
  shown.value = undefined;
  if (id !== null) offerUndo(words.value.brought, () => takeBack(id));
  await list();
}

function Chosen({ asked, answer }: NonNullable<typeof shown.value>) {
  const t = words.value;
  return (
    <section class="card stack preview">
      <h2>{asked.file}</h2>
      {answer.ok ? (
        <Preview preview={answer.value} onName={name} onImport={bring} />
      ) : (
        <p class="error" role="alert">
          {say(answer.error)}
        </p>
      )}
      {!answer.ok && answer.error.code === "ambiguousDates" && (
        <div class="answers">
          {DATE_ORDERS.map((dates) => (
            <button key={dates} type="button" onClick={() => preview({ ...asked, dates })}>
              {t.dates[dates]}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

function Earlier() {
  const t = words.value;
  if (imports.value.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t.earlier}</h2>
      <ul class="lines">
        {imports.value.map(({ id, file, evenings, from, to, takenBack }) => (
          <li key={id} class={takenBack ? "struck" : ""}>
            <div class="grow">
              <strong>{file}</strong>
              <p class="muted">{t.span(evenings, dayText(from), dayText(to))}</p>
            </div>
            {takenBack ? (
              <button type="button" class="quiet" onClick={() => takeBack(id, false)}>
                {t.again}
              </button>
            ) : (
              <Sure label={t.takeBack} question={t.takeBackSure(file)} onYes={() => takeBack(id)} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function ImportPage() {
  const t = words.value;
  return (
    <BooksPage title={t.title}>
      <HostOnly>
        <section class="card stack">
          <h2>{t.heading}</h2>
          {!shown.value?.answer.ok && (
            <>
              <p>{t.help}</p>
              <div class="fields forms">
                {[t.long, t.wide].map(([caption, example]) => (
                  <figure key={caption}>
                    <figcaption class="muted">{caption}</figcaption>
                    <pre>{example}</pre>
                  </figure>
                ))}
              </div>
            </>
          )}
          <FileButton label={t.choose} accept=".csv,.tsv,.txt,.xlsx" onFile={choose} />
        </section>
        {shown.value && <Chosen {...shown.value} />}
        <Earlier />
      </HostOnly>
    </BooksPage>
  );
}

mount(ImportPage, () => words.value.title);
