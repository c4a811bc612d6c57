import type { TournamentPage } from "../../../api/tournament.ts";
import { entrantLabel } from "../../../api/tournament-setup.ts";
import { withoutTable } from "../../../domain/late-entry.ts";
import { Button, LinkButton } from "../../kit/controls/button.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { useLive } from "../../kit/hub/live.ts";
import { type Shown, TableCard, tablesInPlay } from "../../tournament/table-card.tsx";
import { words as tournamentWords } from "../../tournament/words.ts";
import { awaitDraw, NotMe } from "./name.tsx";
import { Seat } from "./seat.tsx";
import { words } from "./words.ts";

type Page = Exclude<TournamentPage, { phase: "entry" }>;

function tableOf(page: Page, name: string): Shown | undefined {
  return tablesInPlay(page).find(({ table }) => table.players.includes(name) && !table.quit.includes(name));
}

/** Whether the player's place can still change at a table. */
function isSettled(page: Page, name: string): boolean {
  if (page.phase === "closed" || page.next === "podium") return true;
  const tie = page.finals.find(({ players }) => players.includes(name));
  return page.finals.length > 0 && (!tie || (tie.draw?.tables[0]?.losers.includes(name) ?? false));
}

function whereText(page: Page, name: string, placed: boolean): string {
  const t = words.value;
  const shown = tableOf(page, name);
  if (!placed) return withoutTable(page).includes(name) ? t.noStageLeft : t.withdrawn;
  if (page.phase === "closed" && page.next !== "podium") return tournamentWords.value.endedEarly;
  if (isSettled(page, name)) return t.playedOut;
  if (page.finals.length > 0 && !shown?.playsFor) return t.finalToCome;
  if (!shown) return t.nextStage;
  return shown.table.finished ? t.tableDone : t.seatAt(shown.table.place, shown.table.players.indexOf(name) + 1);
}

/** The stage or the final, the table, the Striche and the place. */
export function Standing({ page, name }: { page: Page; name: string }) {
  const t = tournamentWords.value;
  const own = page.standings.find(({ player }) => player === name);
  if (!own) return null;
  const tie = page.finals.find(({ players }) => players.includes(name));
  const settled = isSettled(page, name);
  const part = tie
    ? t.finalFor(tie.place, tie.place + tie.players.length - 1)
    : t.stageOf(page.stages.length, page.setup.stages);
  return (
    <section class="card drawn" role="status">
      <p class="muted">{settled ? t.title : part}</p>
      <p class="sum">
        {settled && own.place ? t.placeOf(own.place, page.standings.length) : whereText(page, name, own.place !== null)}
      </p>
      <p>
        {t.strikeCount(own.strikes)}
        {own.place && ` · ${settled ? whereText(page, name, true) : t.placeSoFar(own.place)}`}
      </p>
    </section>
  );
}

/** Only a table whose dice the hub sees has a game to show. Any other shows its Striche. */
export function InTournament({ name, place }: { name: string; place: number | null }) {
  const page = useLive("tournament").view.value;
  if (page?.phase !== "open") return null;
  const shown = tableOf(page, name);
  const label = entrantLabel(page.setup, name);
  const standing = <Standing page={page} name={name} />;
  if (shown && shown.table.place === place && !shown.table.leather && !shown.table.finished) {
    return (
      <Seat name={name} place={place}>
        {standing}
      </Seat>
    );
  }
  return (
    <>
      <TopBar title={label} />
      {standing}
      {shown && <TableCard {...shown} />}
      <div class="pairs">
        <LinkButton label={words.value.standings} class="quiet" href="/tournament" />
        <NotMe name={name} label={label} />
      </div>
    </>
  );
}

/** The names of latecomers who wait for the next draw, and so are at no table yet. */
export function Latecomers({ known }: { known: readonly string[] }) {
  const page = useLive("tournament").view.value;
  if (page?.phase !== "open") return null;
  const waiting = withoutTable(page).filter((name) => !known.includes(name));
  return waiting.map((name) => (
    <Button
      key={name}
      label={entrantLabel(page.setup, name)}
      class="primary"
      onClick={() => awaitDraw(page.evening, name)}
    />
  ));
}
