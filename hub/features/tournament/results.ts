import type { Language } from "../../../shared/words/language.ts";
import type { DrawnSeats, TournamentPage, TournamentView } from "../../api/tournament.ts";
import { strikesMissed, withoutTable } from "../../domain/late-entry.ts";
import { makeCsv } from "../../files/text/csv.ts";
import type { Header } from "../../play/journal/entry.ts";

const WORDS = {
  de: {
    place: "Platz",
    name: "Name",
    stage: "Durchgang",
    strikes: "Striche",
    note: "Anmerkung",
    title: "Titel",
    left: "ausgestiegen",
    absent: "nicht gespielt",
    interim: "Zwischenstand",
    missed: (count: number) => `davon ${count} für Verpasstes`,
  },
  en: {
    place: "Place",
    name: "Name",
    stage: "Stage",
    strikes: "Striche",
    note: "Note",
    title: "Title",
    left: "withdrew",
    absent: "did not play",
    interim: "not final",
    missed: (count: number) => `${count} of them for what was missed`,
  },
};

function noteOn(view: TournamentView, player: string, place: number | null, language: Language): string | null {
  const words = WORDS[language];
  const missed = strikesMissed(view, player);
  const unplaced = withoutTable(view).includes(player) ? words.absent : words.left;
  const state = !place ? unplaced : view.next !== "podium" && words.interim;
  return [state, missed > 0 && words.missed(missed)].filter(Boolean).join(", ") || null;
}

export function resultsCsv(view: TournamentView, language: Language): string {
  const { setup, stages, standings } = view;
  const words = WORDS[language];
  const people = standings.map(({ player }) => setup.entrants.find(({ name }) => name === player));
  const titles = people.map((person) => (setup.rules.titles && person?.title) || null);
  const titled = <Cell>(cell: Cell) => (titles.some(Boolean) ? [cell] : []);
  return makeCsv([
    [
      words.place,
      words.name,
      ...stages.map((_, at) => `${words.stage} ${at + 1}`),
      words.strikes,
      words.note,
      ...titled(words.title),
    ],
    ...standings.map(({ place, player, byStage, strikes }, at) => [
      place,
      people[at]?.shown ?? player,
      ...byStage,
      strikes,
      noteOn(view, player, place, language),
      ...titled(titles[at] ?? null),
    ]),
  ]);
}

/** Once it is closed, its seed is public. */
export function closedPage(
  { seed, opened, rules }: Header,
  view: TournamentView,
  draws: readonly DrawnSeats[],
): TournamentPage {
  return { phase: "closed", seed, opened, draws, ...view, setup: { ...view.setup, rules } };
}
