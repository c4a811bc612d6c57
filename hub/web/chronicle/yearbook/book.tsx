import type { ComponentChildren } from "preact";
import { wasSeen } from "../../../api/chronicle.ts";
import type { LeagueView } from "../../../api/league.ts";
import type { Yearbook } from "../../../api/yearbook.ts";
import { Accounts } from "../../books/accounts.tsx";
import { DiceRow } from "../../books/dice.tsx";
import { Table } from "../../books/table.tsx";
import { KappTime, Losses, Luck, regularsOf } from "../charts/bars.tsx";
import { Course } from "../charts/course.tsx";
import { Figures, Records } from "../charts/figures.tsx";
import { dayText } from "../format.ts";
import { LeagueTable } from "../league/table.tsx";
import { valueText } from "../league/words.ts";
import { Sheet } from "../newspaper/sheet.tsx";
import { printSize } from "./print-size.ts";
import { words } from "./words.ts";

const MOST_NAMED = 3;

type Props = { book: Yearbook };
type Part = "league" | "figures" | "evenings" | "accounts";

/** Issues count from the season's first, since two laptops may number their evenings differently. */
const issueOf = ({ papers }: Yearbook, id: string) => papers.findIndex(({ evening }) => evening.id === id) + 1;

function Cover({ book: { club, crest, season, evenings, figures, report } }: Props) {
  const t = words.value;
  const games = evenings.reduce((sum, one) => sum + (one.games ?? 0), 0);
  const parts: Part[] = ["league", "figures", "evenings", ...(report ? (["accounts"] as const) : [])];
  return (
    <header class="cover">
      <div>
        {crest ? <img src={crest} alt="" /> : <DiceRow />}
        {club && <p class="club">{club}</p>}
        <h1>
          {t.title} <span>{season}</span>
        </h1>
        {crest && <DiceRow />}
        <p class="counts">
          {t.counts(evenings.length, games, figures.players.filter(({ bot }) => !bot).length).join(" · ")}
        </p>
        <nav class="no-print" aria-label={t.contents}>
          {parts.map((part) => (
            <a key={part} href={`#${part}`}>
              {t[part]}
            </a>
          ))}
        </nav>
      </div>
    </header>
  );
}

function Chapter({ part, children }: { part: Part; children: ComponentChildren }) {
  return (
    <section id={part} class="card chapter">
      <h2>{words.value[part]}</h2>
      {children}
    </section>
  );
}

/** Second, first and third, as they stand. Those who share a place share its step. */
function Podium({ league }: { league: LeagueView }) {
  const steps = [2, 1, 3].map((place) => league.rows.filter((row) => row.place === place));
  return (
    <ol class="podium">
      {steps.map(
        ([first, ...more]) =>
          first && (
            <li key={first.place} class={`step-${first.place}`}>
              <b>
                {more.length < MOST_NAMED
                  ? [first, ...more].map(({ name }) => name).join(", ")
                  : words.value.crowd(more.length + 1)}
              </b>
              <small>{valueText(league, first.value)}</small>
              <span>{first.place}</span>
            </li>
          ),
      )}
    </ol>
  );
}

function Calendar({ book }: Props) {
  const t = words.value;
  const rows = book.evenings.map(({ id, day, tournament, losers, present, games }) => {
    const issue = issueOf(book, id);
    const lostBy = losers && (losers.length > MOST_NAMED ? t.crowd(losers.length) : losers.join(", ") || t.nobody);
    return [
      issue || "–",
      issue ? <a href={`#issue-${issue}`}>{dayText(day)}</a> : dayText(day),
      <>
        {lostBy ?? "?"} {tournament && <small>({t.tournament})</small>}
      </>,
      present,
      tournament ? "–" : (games ?? "?"),
    ];
  });
  return <Table class="calendar" columns={t.columns} figuresFrom={3} rows={rows} />;
}

export function Book({ book }: Props) {
  const t = words.value;
  const { league, figures, papers, photos, report } = book;
  const { players, course, records, evenings } = figures;
  const regulars = regularsOf(players);
  const seen = regulars.filter(wasSeen);
  const throwers = seen.filter(({ throws }) => throws > 0);
  const sign = book.club && <div class="club-sign">{book.club}</div>;
  return (
    <main class="page yearbook">
      <Cover book={book} />
      <Chapter part="league">
        <Podium league={league} />
        <LeagueTable view={league} />
      </Chapter>
      <Chapter part="figures">
        <Records records={records} evenings={evenings} linkTo={(id) => `#issue-${issueOf(book, id)}`} />
        <Course players={players} course={course} />
        <Losses players={regulars} />
        {throwers.length > 0 && <Luck players={throwers} />}
        <KappTime players={seen} />
        <Figures players={players} />
      </Chapter>
      <Chapter part="evenings">
        <Calendar book={book} />
        {papers.length < book.evenings.length && <p class="note">{t.withoutPaper}</p>}
      </Chapter>
      {papers.map((paper, at) => {
        const photo = paper.photo && photos[paper.photo];
        return (
          <section
            key={at}
            id={`issue-${at + 1}`}
            class={photo || paper.rounds > 0 ? "issue" : "issue brief"}
            style={{ "--print-size": `${printSize(paper, !!photo)}pt` }}
          >
            <Sheet paper={paper} issue={at + 1} sign={sign} own={book.own} photo={photo} bound />
          </section>
        );
      })}
      {report && (
        <Chapter part="accounts">
          <div class="stack">
            <Accounts report={report} />
          </div>
        </Chapter>
      )}
      <footer class="stack colophon">
        <DiceRow />
        {book.withoutRoom > 0 && <p>{t.withoutPhotos(book.withoutRoom)}</p>}
        {book.damaged > 0 && <p>{t.damaged(book.damaged)}</p>}
        <p>{t.made}</p>
      </footer>
    </main>
  );
}
