import "./lobby.css";
import type { HubView } from "../../../../api/hub.ts";
import { ClubName, Crest } from "../../../identity/club-name.tsx";
import { LinkButton } from "../../../kit/controls/button.tsx";
import { Menu } from "../../../kit/controls/menu.tsx";
import { euros } from "../../../kit/figures.ts";
import { useLive } from "../../../kit/hub/live.ts";
import { Die } from "../../../kit/pieces/die.tsx";
import { LeatherCup } from "../../../kit/pieces/leather-cup.tsx";
import { WayIn } from "../../../network/way-in.tsx";
import { RulesChoice } from "../../../rules/presets.tsx";
import { Guests } from "./guests.tsx";
import { words } from "./words.ts";

/** Where the last evening can be read up and paid for. */
function LastEvening({ id }: { id: string }) {
  const t = words.value;
  return (
    <nav class="row" aria-label={t.lastEvening}>
      <LinkButton label={t.tab} href="/tab" />
      <LinkButton label={t.newspaper} href={`/newspaper?evening=${id}`} />
      <LinkButton label={t.chronicle} href="/chronicle" />
    </nav>
  );
}

/** Who owes what, chalked up on a display that has just seen the evening close. */
function Reckoning({ id }: { id: string }) {
  const t = words.value;
  const tab = useLive("tab", { evening: id }).view.value;
  const owing = tab?.rows.filter(({ due }) => due > 0).sort((a, b) => b.due - a.due);
  return (
    <section class="slate stack reckoning">
      <h2>{owing?.length === 0 ? t.allPaid : t.payUp}</h2>
      <ul>
        {owing?.map(({ name, label, due }) => (
          <li key={name}>
            <bdi>{label}</bdi> <b>{euros(due)}</b>
          </li>
        ))}
      </ul>
      <LastEvening id={id} />
    </section>
  );
}

export function Lobby({ hub, justClosed }: { hub: HubView; justClosed: boolean }) {
  const t = words.value;
  return (
    <main class="stack lobby">
      <header class="row inn-sign">
        <div class="emblem" aria-hidden="true">
          <LeatherCup paint="#a5241b" />
          <Die face={1} />
          <Die face={1} />
          <Die face={6} />
        </div>
        <div class="grow">
          <h1>
            <ClubName />
          </h1>
          <p class="muted">{t.motto}</p>
        </div>
        <Crest />
        <Menu />
      </header>
      {hub.lastEvening && justClosed && <Reckoning id={hub.lastEvening} />}
      <Guests hub={hub} />
      <div class="stack beside">
        <RulesChoice rules={hub.lobby.rules} />
        <WayIn hub={hub} />
        {hub.lastEvening && !justClosed && (
          <section class="card stack">
            <h2>{t.lastEvening}</h2>
            <LastEvening id={hub.lastEvening} />
          </section>
        )}
      </div>
    </main>
  );
}
