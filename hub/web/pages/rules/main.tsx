import { PRESET_NAMES, type Rules } from "../../../../shared/rules/switches.ts";
import { FileButton } from "../../kit/controls/file-button.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { isHost } from "../../kit/hub/host.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { post, upload } from "../../kit/hub/request.ts";
import { mount } from "../../kit/mount.tsx";
import { useReplacing } from "../../rules/replace.tsx";
import { Sheet, SheetButtons } from "../../rules/sheet.tsx";
import { words } from "../../rules/words.ts";
import { RulesEditor } from "./editor.tsx";

function Editor({ rules }: { rules: Rules }) {
  const t = words.value;
  const { replace, question } = useReplacing(rules);
  const startFrom = (preset: Rules["extends"]) => replace(() => post("/api/lobby/rules", { extends: preset }));
  const load = (file: File) => replace(() => upload("/api/lobby/rules", file));
  return (
    <details class="card no-print">
      <summary>{t.edit}</summary>
      <div class="stack">
        <RulesEditor rules={rules} />
        <div class="row">
          {t.startFrom}
          {PRESET_NAMES.map((preset) => (
            <button key={preset} type="button" onClick={() => startFrom(preset)}>
              {t.presets[preset]}
            </button>
          ))}
          <FileButton label={t.load} accept=".json" onFile={load} />
        </div>
        {question}
      </div>
    </details>
  );
}

function RulesPage() {
  const hub = hubView();
  const t = words.value;
  if (!hub) return null;
  const { evening, lobby } = hub;
  const rules = evening?.rules ?? lobby.rules;
  return (
    <main class="page rules-page">
      <TopBar title={t.title} />
      <div class="row no-print">
        {isHost.value && (
          <a class="button primary" href="/finder">
            {t.finder}
          </a>
        )}
        <SheetButtons rules={rules} />
      </div>
      {isHost.value && (evening ? <p class="no-print">{t.fixed}</p> : <Editor rules={rules} />)}
      <Sheet rules={rules} />
    </main>
  );
}

mount(RulesPage, () => words.value.title);
