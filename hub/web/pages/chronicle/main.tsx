import type { Texts } from "../../../../shared/words/language.ts";
import { tryGet } from "../../kit/hub/request.ts";
import "./chronicle.css";
import { effect, signal } from "@preact/signals";
import type { ChronicleView } from "../../../api/chronicle.ts";
import { wasSeen } from "../../../api/chronicle.ts";
import { TrialNote } from "../../books/trial.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { KappTime, Losses, Luck } from "./bars.tsx";
import { Choices } from "./choices.tsx";
import { Course } from "./course.tsx";
import { Cups } from "./cups.tsx";
import { Figures, Records } from "./figures.tsx";
import { query, SpanChooser } from "./span.tsx";
import { words } from "./words.ts";

/** The charts show those who played most; the table shows everyone. */
const MOST_BARS = 12;
const MOST_DAMAGED = 5;
const WHILE_READING_MS = 200;
const AFTER_FAILURE_MS = 3000;
const REFRESH_MS = 30_000;

const chronicle = signal<ChronicleView>();
const failure = signal<Texts>();

effect(() => {
  const span = Object.fromEntries(new URLSearchParams(query.value));
  let timer: number | undefined;
  let wanted = true;
  async function ask(): Promise<void> {
    const answer = await tryGet("/api/chronicle", span);
    if (!wanted) return;
    failure.value = answer.ok ? undefined : answer.error;
    if (answer.ok) chronicle.value = answer.value;
    timer = setTimeout(ask, !answer.ok ? AFTER_FAILURE_MS : answer.value.pending > 0 ? WHILE_READING_MS : REFRESH_MS);
  }
  void ask();
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
});

function Charts({ view }: { view: ChronicleView }) {
  const { players, losers, records, evenings, cups } = view;
  const regulars = [...players].sort((a, b) => b.evenings - a.evenings || (b.rounds ?? 0) - (a.rounds ?? 0));
  const seen = regulars.filter(wasSeen).slice(0, MOST_BARS);
  // At a leather table that notes only who lost, the hub sees no throw.
  const throwers = seen.filter(({ throws }) => throws > 0);
  if (!players.some(({ rounds, halvesLost, imported }) => rounds || halvesLost || imported))
    return <p class="card">{words.value.empty}</p>;
  return (
    <div class="charts">
      <Losses players={players.filter((player) => regulars.indexOf(player) < MOST_BARS)} />
      <Course players={players} losers={losers} />
      {throwers.length > 0 && <Luck players={throwers} />}
      {throwers.length > 0 && view.pending === 0 && <Choices key={query.value} shown={throwers} />}
      <Records records={records} evenings={evenings} dated={!query.value.includes("evening=")} />
      <KappTime players={seen} />
      <Figures players={players} />
      {cups.length > 0 && <Cups cups={cups} />}
    </div>
  );
}

function Chronicle() {
  const t = words.value;
  const view = chronicle.value;
  return (
    <main class="page chronicle">
      <TopBar title={t.title} />
      <SpanChooser evenings={view?.evenings ?? []} seasons={view?.seasons.map(String) ?? []} />
      {view?.evenings.some(({ id, struck }) => struck && id === new URLSearchParams(query.value).get("evening")) && (
        <TrialNote />
      )}
      {failure.value && (
        <p class="card error" role="alert">
          {say(failure.value)}
        </p>
      )}
      {!view && !failure.value && <p>{t.loading}</p>}
      {view && view.pending > 0 && <p role="status">{t.pending(view.pending)}</p>}
      {view?.damaged.slice(-MOST_DAMAGED).map(({ id, texts }) => (
        <p key={id} class="card">
          <span class="error">{t.damaged(Number(id))}</span> {say(texts)}
        </p>
      ))}
      {view && view.damaged.length > MOST_DAMAGED && (
        <p class="card error">{t.moreDamaged(view.damaged.length - MOST_DAMAGED)}</p>
      )}
      {view && <Charts view={view} />}
    </main>
  );
}

mount(Chronicle, () => words.value.title);
