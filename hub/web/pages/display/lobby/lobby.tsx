import "./lobby.css";
import type { HubView } from "../../../../api/hub.ts";
import { ClubName, Crest } from "../../../identity/club-name.tsx";
import { Menu } from "../../../kit/controls/menu.tsx";
import { Die } from "../../../kit/pieces/die.tsx";
import { LeatherCup } from "../../../kit/pieces/leather-cup.tsx";
import { WayIn } from "../../../network/way-in.tsx";
import { RulesChoice } from "../../../rules/presets.tsx";
import { Guests } from "./guests.tsx";
import { LastEvening, Reckoning } from "./last-evening.tsx";
import { words } from "./words.ts";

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
