import "./entry.css";
import "./board.css";
import "./print.css";
import { effect, signal } from "@preact/signals";
import { DateQuestions } from "../../calendar/questions.tsx";
import { isHost } from "../../kit/hub/host.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { live, useLive } from "../../kit/hub/live.ts";
import { followRemoteControl } from "../../kit/input/remote-control.ts";
import { stayAwake } from "../../kit/input/stay-awake.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { keypad } from "../../seat/address.ts";
import { words } from "../../tournament/words.ts";
import { Board } from "./board.tsx";
import { EntryPage } from "./entry.tsx";
import { Scorer } from "./scorer.tsx";

const query = new URLSearchParams(location.search);
const evening = query.get("evening") || undefined;
const channel = live("tournament", { evening });

/** The tournament that this screen has shown while it ran. */
const watched = signal<string>();
effect(() => {
  const page = channel.view.value;
  const isClubs = hubView()?.evening?.kind === "club";
  if (page?.phase === "open") watched.value = page.evening;
  // The pub's TV goes back to the table by itself.
  if (watched.value && !evening && !keypad && isClubs) location.replace("/");
});

function LastResult({ id }: { id: string }) {
  const { view, refusal } = useLive("tournament", { evening: id });
  const entry = channel.view.value;
  if (refusal.value && entry?.phase === "entry") return <EntryPage page={entry} />;
  return view.value && view.value.phase !== "entry" ? <Board page={view.value} /> : null;
}

function TournamentPage() {
  const page = channel.view.value;
  const refusal = channel.refusal.value;
  if (refusal) return <main class="page">{say(refusal)}</main>;
  if (!page) return null;
  if (keypad) return <Scorer page={page} keypad={keypad} />;
  if (page.phase !== "entry") return <Board page={page} />;
  // The podium stays up until the next tournament, unless the organiser comes to prepare that.
  const showsLast = watched.value === page.last || (isHost.value === false && !query.has("new"));
  return page.last && showsLast ? <LastResult id={page.last} /> : <EntryPage page={page} />;
}

mount(
  () => (
    <>
      <TournamentPage />
      <DateQuestions over />
    </>
  ),
  () => words.value.title,
);
stayAwake();
followRemoteControl();
