import type { ComponentChildren } from "preact";
import { Fit } from "../../../kit/controls/fit.tsx";
import { peopleAt } from "../../../kit/pieces/people.ts";
import { Portrait } from "../../../scene/portrait.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { useCost } from "../../../scene/use-cost.ts";
import { Beer } from "../art/beer.tsx";
import { Strokes } from "../table/marks.tsx";
import { words as tableWords } from "../table/words.ts";
import { words } from "./words.ts";

const MOST_SHOWN = 12;
const MOST_IN_A_ROW = 7;

/** Between games: who has lost how many, who wears what, and what the loser owes. */
export function Tally({ scene, children }: { scene: Scene; children: ComponentChildren }) {
  const t = words.value;
  const { table, voice } = scene;
  const { lostGames, position } = table;
  const { kapp, widow } = position;
  const countOf = (player: string) => lostGames.filter((loser) => loser === player).length;
  const players = [...new Set([...peopleAt(table).map(({ name }) => name), ...lostGames])].sort(
    (a, b) => countOf(b) - countOf(a),
  );
  const count = Math.min(players.length, MOST_SHOWN);
  const rows = Math.ceil(count / MOST_IN_A_ROW);
  const cost = useCost(scene);
  return (
    <>
      <h2>{t.tally(lostGames.length)}</h2>
      <ol style={{ "--count": count, "--rows": rows, "--in-row": Math.ceil(count / rows) }}>
        {players.slice(0, MOST_SHOWN).map((player) => (
          <li key={player}>
            <Portrait scene={scene} player={player} mood={countOf(player) > 0 ? "worried" : "glad"} />
            <Fit class="who">{voice.call(player)}</Fit>
            {countOf(player) > 0 ? (
              <Strokes count={countOf(player)} label={tableWords.value.lostGames(countOf(player))} />
            ) : (
              <span class="none">–</span>
            )}
          </li>
        ))}
      </ol>
      <footer>
        {cost?.round && <Beer />}
        <Fit class="honours">
          {cost && <p class="buyer">{cost.text}</p>}
          <p>
            {[kapp.wearer !== null && t.kapp(voice.call(kapp.wearer)), widow !== null && t.widow(voice.call(widow))]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </Fit>
        {children}
      </footer>
    </>
  );
}
