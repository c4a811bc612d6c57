import "./tab.css";
import { BackUp } from "../../books/backup.tsx";
import { BooksPage } from "../../books/page.tsx";
import { words as booksWords } from "../../books/words.ts";
import { isHost } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { mount } from "../../kit/mount.tsx";
import { DiceCheck } from "../../replay/dice-check.tsx";
import { RoundPicker } from "../../replay/picker.tsx";
import { Bill } from "./bill.tsx";
import { words } from "./words.ts";

const evening = new URLSearchParams(location.search).get("evening") || undefined;
const channel = live("tab", { evening });

const MISSING_NAMED = 3;

function TabPage() {
  const t = words.value;
  const tab = channel.view.value;
  const hasDice = tab?.closed && !tab.byHand;
  return (
    <BooksPage title={t.title} refusal={channel.refusal.value} loss={tab?.loss}>
      {tab === null && <p class="card">{t.none}</p>}
      {tab && tab.missing.length > 0 && (
        <p class="card error no-print">
          {t.missing} {tab.missing.slice(0, MISSING_NAMED).join(", ")}
          {tab.missing.length > MISSING_NAMED && ` (+${tab.missing.length - MISSING_NAMED})`}
        </p>
      )}
      {tab?.struck && <p class="card error">{booksWords.value.isTrial}</p>}
      {tab && <Bill tab={tab} />}
      {tab?.closed && isHost.value && <BackUp reminder />}
      <div class="stack no-print">
        {isHost.value && (
          <a class="button" href="/by-hand">
            {t.enterByHand}
          </a>
        )}
        {hasDice && <DiceCheck key={tab.evening} evening={tab.evening} />}
        {hasDice && isHost.value && <RoundPicker evening={tab.evening} table={{ id: "1", place: 1 }} />}
      </div>
    </BooksPage>
  );
}

mount(TabPage, () => words.value.title);
