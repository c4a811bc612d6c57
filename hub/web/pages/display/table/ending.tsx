import "./ending.css";
import { Fit } from "../../../kit/controls/fit.tsx";
import { Deckel } from "../../../kit/pieces/deckel.tsx";
import { Strokes } from "../../../kit/pieces/strokes.tsx";
import { Ending } from "../../../scene/ending.tsx";
import { Portrait } from "../../../scene/figure.tsx";
import { decided } from "../../../scene/lying.ts";
import { RoundCall } from "../../../scene/round-call.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { lostGamesOf, peopleAt } from "../../../scene/table.ts";
import { useCost } from "../../../scene/use-cost.ts";
import { Beer } from "./beer.tsx";
import { JoinCode } from "./corner.tsx";
import { words } from "./words.ts";

const RAINING = 14;
const MOST_SHOWN = 12;
const MOST_IN_A_ROW = 7;

function Rain() {
  return (
    <div class="rain" aria-hidden="true">
      {Array.from({ length: RAINING }, (_, nth) => (
        <span key={nth} style={{ left: `${(nth * 37) % 97}%`, "--nth": nth }}>
          <Deckel />
        </span>
      ))}
    </div>
  );
}

/** Between games: who has lost how many, who wears what, and what the loser owes. */
function Tally({ scene, withCode }: { scene: Scene; withCode: boolean }) {
  const t = words.value;
  const { table, voice } = scene;
  const { kapp, widow } = table.position;
  const players = lostGamesOf(table, [...peopleAt(table).map(({ name }) => name), ...table.lostGames]);
  const shown = Math.min(players.length, MOST_SHOWN);
  const rows = Math.ceil(shown / MOST_IN_A_ROW);
  const cost = useCost(scene);
  const worn = [kapp.wearer !== null && t.kapp(voice.call(kapp.wearer)), widow !== null && t.widow(voice.call(widow))];
  return (
    <>
      <h2>{t.tally(table.lostGames.length)}</h2>
      <ol style={{ "--count": shown, "--rows": rows, "--in-row": Math.ceil(shown / rows) }}>
        {players.slice(0, shown).map(({ player, count }) => (
          <li key={player}>
            <Portrait scene={scene} player={player} mood={count > 0 ? "worried" : "glad"} />
            <Fit class="who">{voice.call(player)}</Fit>
            {count > 0 ? <Strokes count={count} label={t.lostGames(count)} /> : <span class="none">–</span>}
          </li>
        ))}
      </ol>
      <footer>
        {cost?.round && <Beer />}
        <Fit class="honours">
          {cost && <p class="buyer">{cost.text}</p>}
          <p>{worn.filter(Boolean).join(" · ")}</p>
        </Fit>
        {withCode && <JoinCode />}
      </footer>
    </>
  );
}

/** The call for the next throw stays in sight, and so does the dock. */
export function TableEnding({ scene, withCode }: { scene: Scene; withCode: boolean }) {
  const act = scene.ending?.act;
  const upNext = (
    <div class="row up-next">
      <RoundCall scene={scene} />
    </div>
  );
  return (
    <Ending scene={scene} below={upNext}>
      {act === "lost" && decided(scene.table, "game") && <Rain />}
      {act === "tally" && <Tally scene={scene} withCode={withCode} />}
    </Ending>
  );
}
