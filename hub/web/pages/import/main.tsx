import "./import.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Texts } from "../../../../shared/words/language.ts";
import type { Input } from "../../../api/contract.ts";
import type { Choice, ImportLook } from "../../../api/import.ts";
import { LIMITS } from "../../../api/limits.ts";
import { answerText } from "../../../domain/sheet-words.ts";
import { BooksPage } from "../../books/page.tsx";
import { Line } from "../../books/parts.tsx";
import { dayText } from "../../chronicle/format.ts";
import { noteChange, useAsked } from "../../kit/asked.ts";
import { FileButton } from "../../kit/controls/file-button.tsx";
import { Refusal } from "../../kit/controls/form.tsx";
import { notify, offerUndo } from "../../kit/controls/notices.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { post, tryPost } from "../../kit/hub/request.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { SheetGrid } from "./grid.tsx";
import { Preview } from "./preview.tsx";
import { Asking } from "./questions.tsx";
import { words } from "./words.ts";

type Asked = Input<"POST /api/imports/look">;

const shown = signal<{ asked: Asked; look: ImportLook }>();
const refusal = signal<Texts>();
/** The name of the sheet that is open. */
const opened = signal<string>();
/** The latest choices, which the hub may not have answered yet. */
let latest: Asked | undefined;

/** A choice that is refused leaves the file as it was. */
async function preview(asked: Asked): Promise<void> {
  latest = asked;
  const answer = await tryPost("/api/imports/look", asked);
  if (latest !== asked) return;
  refusal.value = answer.ok ? undefined : answer.error;
  if (answer.ok) shown.value = { asked, look: answer.value };
  else latest = shown.value?.asked;
}

const decide = (choice: Choice) => latest && preview({ ...latest, choices: [...(latest.choices ?? []), choice] });
const undecide = () => latest && preview({ ...latest, choices: latest.choices?.slice(0, -1) });

async function choose(file: File): Promise<void> {
  if (file.size > LIMITS.importBytes) return notify(words.value.tooLarge(LIMITS.importBytes / 2 ** 20));
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  shown.value = opened.value = undefined;
  await preview({ file: file.name, content: String(reader.result).split("base64,")[1] ?? "" });
}

function name(spelling: string, chosen: string): void {
  const others = latest?.names?.filter(([one]) => one !== spelling) ?? [];
  if (latest) void preview({ ...latest, names: [...others, [spelling, chosen]] });
}

const takeBack = (id: number, takenBack = true) => post("/api/imports/take-back", { id, takenBack }).then(noteChange);

async function bring(): Promise<void> {
  const brought = latest && (await post("/api/imports", latest));
  if (!brought) return;
  const { id } = brought;
  shown.value = undefined;
  if (id !== null) offerUndo(words.value.brought, () => takeBack(id));
  noteChange();
}

function lastChoiceText(choice: Choice): string {
  const { kind, at, is } = choice;
  return kind === "cell" || kind === "mark" ? `${at} = ${is}` : say(answerText(choice));
}

function Chosen({ asked, look: { grids, questions, preview } }: NonNullable<typeof shown.value>) {
  const t = words.value;
  const [question] = questions;
  const grid = grids.find(({ name }) => name === opened.value) ?? grids.find(({ leftOut }) => !leftOut) ?? grids[0];
  const last = asked.choices?.at(-1);
  useEffect(() => {
    if (question) opened.value = question.sheet;
  }, [question]);
  // Only the grid scrolls, so that the question stays in sight.
  useEffect(() => {
    const cell = question?.sheet === grid?.name ? document.getElementById(`cell-${question?.cell}`) : null;
    const frame = cell?.closest(".grid");
    if (cell && frame) frame.scrollTo(cell.offsetLeft - frame.clientWidth / 2, cell.offsetTop - frame.clientHeight / 2);
  }, [question, grid]);
  return (
    <div class="row chosen">
      <section class="card stack">
        <h2>{asked.file}</h2>
        <Asking questions={questions} onChoose={decide} />
        {grids.length > 1 && (
          <div class="row">
            {grids.map(({ name, leftOut }) => (
              <button key={name} type="button" aria-pressed={name === grid?.name} onClick={() => (opened.value = name)}>
                {leftOut ? <s>{name}</s> : name}
              </button>
            ))}
          </div>
        )}
        {grid && <SheetGrid grid={grid} onChoose={decide} />}
        {last && (
          <button type="button" class="quiet" onClick={undecide}>
            {t.undo(lastChoiceText(last))}
          </button>
        )}
      </section>
      <section class="card stack preview">
        <Preview preview={preview} open={questions.length} onName={name} onImport={bring} />
      </section>
    </div>
  );
}

function Earlier() {
  const t = words.value;
  const { view: imports = [], refusal } = useAsked("/api/imports", {});
  if (imports.length === 0) return <Refusal class="card" texts={refusal} />;
  return (
    <section class="card stack">
      <h2>{t.earlier}</h2>
      <ul class="lines">
        {imports.map(({ id, file, evenings, from, to, takenBack }) => (
          <Line key={id} name={file} details={t.span(evenings, dayText(from), dayText(to))} struck={takenBack}>
            {takenBack ? (
              <button type="button" class="quiet" onClick={() => takeBack(id, false)}>
                {t.again}
              </button>
            ) : (
              <Sure label={t.takeBack} question={t.takeBackSure(file)} onYes={() => takeBack(id)} />
            )}
          </Line>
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
          {!shown.value && <h2>{t.heading}</h2>}
          {!shown.value && <p>{t.help}</p>}
          <FileButton label={shown.value ? t.another : t.choose} accept=".csv,.tsv,.txt,.xlsx,.ods" onFile={choose} />
          <Refusal texts={refusal.value} />
        </section>
        {shown.value && <Chosen {...shown.value} />}
        <Earlier />
      </HostOnly>
    </BooksPage>
  );
}

mount(ImportPage, () => words.value.title);
