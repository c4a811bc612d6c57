import type { Language } from "../../../shared/words/language.ts";
import type { DrawnSeats, TournamentPage, TournamentView } from "../../api/tournament.ts";
import { strikesMissed, withoutTable } from "../../domain/late-entry.ts";
import { makeCsv } from "../../files/text/csv.ts";
import type { Header } from "../../play/journal/entry.ts";

const WORDS = {
  place: { de: "Platz", en: "Place" },
  stage: { de: "Durchgang", en: "Stage" },
  note: { de: "Anmerkung", en: "Note" },
  title: { de: "Titel", en: "Title" },
  left: { de: "ausgestiegen", en: "withdrew" },
  absent: { de: "nicht gespielt", en: "did not play" },
  interim: { de: "Zwischenstand", en: "not final" },
};

function noteOn(view: TournamentView, player: string, place: number | null, language: Language): string | null {
  const missed = strikesMissed(view, player);
  const unplaced = withoutTable(view).includes(player) ? WORDS.absent : WORDS.left;
  const notes = [
    !place ? unplaced : view.next !== "podium" && WORDS.interim,
    missed > 0 && { de: `davon ${missed} für Verpasstes`, en: `${missed} of them for what was missed` },
  ];
  return notes.flatMap((note) => (note ? note[language] : [])).join(", ") || null;
}

export function resultsCsv(view: TournamentView, language: Language): string {
  const { setup, stages, standings } = view;
  const people = standings.map(({ player }) => setup.entrants.find(({ name }) => name === player));
  const titles = people.map((person) => (setup.rules.titles && person?.title) || null);
  const titled = <Cell>(cell: Cell) => (titles.some(Boolean) ? [cell] : []);
  const stageNames = stages.map((_, at) => `${WORDS.stage[language]} ${at + 1}`);
  return makeCsv([
    [WORDS.place[language], "Name", ...stageNames, "Striche", WORDS.note[language], ...titled(WORDS.title[language])],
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
