import type { TournamentPage } from "../../../api/tournament.ts";
import { entrantLabel } from "../../../api/tournament-setup.ts";
import { Icon } from "../../kit/controls/icon.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { type Asker, post } from "../../kit/hub/request.ts";
import { place } from "../../seat/address.ts";
import { TableLink } from "../../seat/links.tsx";
import { MendButtons } from "../../seat/undo.tsx";
import { Progress, Seats, type Shown, tablesInPlay } from "../../tournament/table-card.tsx";
import { words } from "../../tournament/words.ts";

/** A table's seats, with a button for whoever has lost a half that was played with leather. */
export function StrikeSheet({ credentials, ...shown }: Shown & { credentials?: Asker }) {
  const t = words.value;
  const { id, place, leather, losers, undo, redo, scorerMayUndo, mayLose = [] } = shown.table;
  const button = (player: string) => (
    <button
      type="button"
      class="primary"
      aria-label={t.lost(entrantLabel(shown.setup, player))}
      disabled={!mayLose.includes(player)}
      onClick={() =>
        post("/api/tables/:place/concede", { place, player, seen: { table: id, lost: losers.length } }, credentials)
      }
    >
      <Icon name="plus" />
    </button>
  );
  return (
    <div class="stack strike-sheet">
      <Seats {...shown} action={leather ? button : undefined} />
      <Progress {...shown} />
      <MendButtons
        place={place}
        undo={!credentials || scorerMayUndo ? undo : null}
        redo={!credentials || redo?.what === "concede" ? redo : null}
        voice={{ rules: shown.setup.rules, call: (name) => entrantLabel(shown.setup, name) }}
        strikes={shown.playsFor === undefined}
        credentials={credentials}
      />
    </div>
  );
}

/** For a phone that lies on one table all day. It needs the table's token, not the host's secret. */
export function Scorer({ page, keypad }: { page: TournamentPage; keypad: string }) {
  const shown = page.phase === "open" ? tablesInPlay(page).find(({ table }) => table.place === place) : undefined;
  return (
    <main class="page scorer">
      <TopBar title={words.value.table(place)} />
      <TableLink keypad={keypad}>
        <section class="card">
          {shown ? <StrikeSheet {...shown} credentials={{ keypad }} /> : words.value.noTable}
        </section>
      </TableLink>
      <a class="button quiet" href="/tournament" target="_blank" rel="noopener">
        {words.value.standings}
      </a>
    </main>
  );
}
