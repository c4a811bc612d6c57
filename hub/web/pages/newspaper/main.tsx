import { tryGet } from "../../kit/hub/request.ts";
import "./newspaper.css";
import { signal } from "@preact/signals";
import type { NewspaperView } from "../../../api/chronicle.ts";
import { KeepsakesButton } from "../../books/keepsakes.tsx";
import { words as booksWords } from "../../books/words.ts";
import { dateOf } from "../../chronicle/format.ts";
import { ClubSign } from "../../identity/club-name.tsx";
import { screenVoice } from "../../identity/identity.ts";
import { TopBar } from "../../kit/controls/menu.tsx";
import { addressOf } from "../../kit/hub/address.ts";
import type { Answer } from "../../kit/hub/request.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import type { Shared } from "../../share/picture.ts";
import { Share } from "../../share/share.tsx";
import { Bill } from "./bill.tsx";
import { fitToPage } from "./fit.ts";
import { KappTravels } from "./kapp.tsx";
import { Standings } from "./standings.tsx";
import { Lead, Turn, Unlikeliest, Widow, WorstChoice } from "./stories.tsx";
import { words } from "./words.ts";

const evening = new URLSearchParams(location.search).get("evening") ?? "latest";
const answer = signal<Answer<NewspaperView>>();
async function load(): Promise<void> {
  answer.value = await tryGet("/api/chronicle/newspaper/:id", { id: evening });
}
void load();

addEventListener("beforeprint", () => document.querySelectorAll<HTMLElement>(".sheet").forEach(fitToPage));

function Sheet({ paper }: { paper: NewspaperView }) {
  const t = words.value;
  const call = (player: string) => paper.players.find(({ names }) => names.includes(player))?.label ?? player;
  const story = { paper, voice: screenVoice(paper.rules, call) };
  return (
    <article class="sheet">
      <header class="masthead">
        <ClubSign />
        <p class="motto">{t.motto}</p>
        <p class="name" lang="de">
          Der Knobelbote
        </p>
        <p class="dateline">
          <span>{t.issue(Number(paper.evening.id))}</span> <b>{dateOf(paper.evening, "full")}</b> <span>{t.price}</span>
        </p>
      </header>
      {paper.evening.struck && <p class="struck-out">{booksWords.value.isTrial}</p>}
      <Lead {...story} />
      {(paper.photo || paper.note) && (
        <figure class="keepsake">
          {paper.photo && <img src={addressOf("/photos/:file", { file: paper.photo })} alt={t.photo} />}
          {paper.note && <figcaption>{paper.note}</figcaption>}
        </figure>
      )}
      <div class="columns">
        {paper.turningPoint && <Turn {...story} point={paper.turningPoint} />}
        {paper.unlikeliest && <Unlikeliest {...story} best={paper.unlikeliest} />}
      </div>
      {paper.blunder && <WorstChoice {...story} blunder={paper.blunder} />}
      <KappTravels {...story} />
      <div class="columns">
        <Standings {...story} />
        <div class="side">
          <Widow {...story} />
          {paper.tab && <Bill tab={paper.tab} />}
        </div>
      </div>
      {paper.evening.byHand && <footer class="small">{t.byHand}</footer>}
      {paper.rounds > 0 && (
        <footer class="small">
          {t.fingerprint}: {paper.fingerprint}
        </footer>
      )}
    </article>
  );
}

function cardOf({ evening, players }: NewspaperView): Shared {
  const t = words.value;
  const rows = players.map(({ label, gamesLost, halvesLost }) => [label, t.lost(gamesLost ?? 0, halvesLost)] as const);
  return {
    title: t.result,
    subtitle: dateOf(evening, "full"),
    rows,
    note: evening.struck ? booksWords.value.isTrial : t.lostNote,
  };
}

function Newspaper() {
  const t = words.value;
  const got = answer.value;
  return (
    <main class="page newspaper">
      <TopBar title={t.title} />
      <nav class="row no-print">
        <a class="button" href={got?.ok ? `/chronicle?evening=${got.value.evening.id}` : "/chronicle"}>
          {t.chronicle}
        </a>
        <button type="button" class="primary" disabled={!got?.ok} onClick={() => print()}>
          {t.print}
        </button>
        {got?.ok && <Share card={cardOf(got.value)} />}
        {got?.ok && <KeepsakesButton evening={got.value.evening.id} kept={got.value} onChanged={load} />}
      </nav>
      {got?.ok && <Sheet paper={got.value} />}
      {got?.ok === false && (
        <p class="card" role="alert">
          {say(got.error)}
        </p>
      )}
    </main>
  );
}

mount(Newspaper, () => words.value.title);
