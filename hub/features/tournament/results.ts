import type { Language } from "../../../shared/words/language.ts";
import type { DrawnSeats, TournamentPage, TournamentView } from "../../api/tournament.ts";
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
    interim: "Zwischenstand",
  },
  en: {
    place: "Place",
    name: "Name",
    stage: "Stage",
    strikes: "Striche",
    note: "Note",
    title: "Title",
    left: "withdrew",
    interim: "not final",
  },
};

export function resultsCsv({ setup, stages, standings, next }: TournamentView, language: Language): string {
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
      !place ? words.left : next === "podium" ? null : words.interim,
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
