import "./sheet.css";
import type { ComponentChildren } from "preact";
import type { Voice } from "../../../../shared/words/language.ts";
import type { NewspaperView } from "../../../api/chronicle.ts";
import { words as booksWords } from "../../books/words.ts";
import { language } from "../../kit/language.ts";
import { dateOf } from "../format.ts";
import { Bill } from "./bill.tsx";
import { KappTravels } from "./kapp.tsx";
import { Standings } from "./standings.tsx";
import { Lead, Turn, Unlikeliest, Widow, WorstChoice } from "./stories.tsx";
import { words } from "./words.ts";

interface Props {
  paper: NewspaperView;
  issue: number;
  /** The club's name and crest, its own words, and the address of the evening's photo. */
  sign: ComponentChildren;
  own: Voice["own"];
  photo: string | null | undefined;
  /** In the yearbook, where what is owed today would be out of place. */
  bound?: boolean;
}

/** An evening's newspaper, as the page, the picture and the yearbook show it. */
export function Sheet({ paper, issue, sign, own, photo, bound = false }: Props) {
  const t = words.value;
  const call = (player: string) => paper.players.find(({ names }) => names.includes(player))?.label ?? player;
  const story = { paper, voice: { language: language.value, rules: paper.rules, call, own } };
  return (
    <article class="stack sheet">
      <header class="masthead">
        {sign}
        <p class="motto">{t.motto}</p>
        <p class="name" lang="de">
          Der Knobelbote
        </p>
        <p class="row dateline">
          <span>{t.issue(issue)}</span> <b>{dateOf(paper.evening.opened, "full")}</b> <span>{t.price}</span>
        </p>
      </header>
      {paper.evening.struck && <p class="struck-out">{booksWords.value.isTrial}</p>}
      <Lead {...story} />
      {(photo || paper.note) && (
        <figure class="row keepsake">
          {photo && <img src={photo} alt={booksWords.value.photo} />}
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
        <div class="stack side">
          <Widow {...story} />
          {paper.tab && <Bill tab={paper.tab} withDue={!bound} />}
        </div>
      </div>
      {paper.evening.byHand && <footer class="small">{t.byHand}</footer>}
    </article>
  );
}
