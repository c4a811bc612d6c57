import "./corner.css";
import { useRef } from "preact/hooks";
import type { Fine, TableView } from "../../../../api/table.ts";
import { Fit } from "../../../kit/controls/fit.tsx";
import { InvitationCode } from "../../../kit/controls/qr-code.tsx";
import { Dice } from "../../../kit/pieces/die.tsx";
import { finesBetween, undoneBetween, useNews } from "../../../scene/news.ts";
import type { Scene } from "../../../scene/scene.ts";
import { words } from "./words.ts";

const SHOWN_MS = 20_000;
const ROOM = 2;

/** Fines come in flurries, so a new one joins those that are still shown. */
function useRecentFines(table: TableView): readonly Fine[] {
  const shown = useRef<readonly Fine[]>([]);
  const between = (before: TableView, after: TableView) => {
    const fines = finesBetween(before, after);
    return fines.length > 0 ? [...shown.current.filter((old) => !fines.some(({ id }) => id === old.id)), ...fines] : [];
  };
  shown.current = useNews(table, between, SHOWN_MS)?.items ?? [];
  return shown.current;
}

/** Notes from the waiter's pad: fines as they are reported, and what was just undone. */
export function Slips({ scene: { table, voice } }: { scene: Scene }) {
  const t = words.value;
  const fines = useRecentFines(table).map((fine) => (
    <Fit class={`slip card ruling-${fine.ruling}`} key={`${fine.id} ${fine.ruling}`}>
      <h2>{t.rulings[fine.ruling]}</h2>
      <p>
        {voice.call(fine.player)}: {fine.offence === "own" ? fine.own?.name : t.offences[fine.offence]}
      </p>
    </Fit>
  ));
  const isRecent = useNews(table, (before, after) => (undoneBetween(before, after) ? after.undone : []), SHOWN_MS);
  const undone = (isRecent ? table.undone : []).map(({ entry, what, player, faces, instead }) => (
    <Fit class="slip card undone" key={entry}>
      <h2>{t.undone[what]}</h2>
      <p>
        {voice.call(player)}{" "}
        {(what === "throw" || instead) && (
          <span class="void-dice">
            <Dice faces={faces ?? [0]} state="void" />
            <Dice faces={instead ?? []} />
          </span>
        )}
      </p>
    </Fit>
  ));
  return (
    <div class="slips" role="log">
      {[...undone, ...fines].slice(-ROOM)}
    </div>
  );
}

/** The beer mat with the code for latecomers. */
export function JoinCode() {
  return (
    <a class="join card" href="/phone">
      <InvitationCode path="/phone" label={words.value.joinCode} />
      {words.value.join}
    </a>
  );
}
