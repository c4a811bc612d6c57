import "./ending.css";
import type { ComponentChildren } from "preact";
import { chipsText, reasonText } from "../../../../../shared/words/verdict.ts";
import { lossOf } from "../../../../domain/losses.ts";
import { Fit } from "../../../kit/controls/fit.tsx";
import { Deckel } from "../../../kit/pieces/deckel.tsx";
import { decided } from "../../../kit/pieces/lying-dice.ts";
import { TurnDice } from "../../../seat/overview.tsx";
import { RoundCall } from "../table/now.tsx";
import { Portrait } from "../table/portrait.tsx";
import type { Scene } from "../table/scene.ts";
import { consequenceText } from "../table/verdict.tsx";
import { Tally } from "./tally.tsx";
import { words } from "./words.ts";

const RAINING = 14;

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

function lossAt({ table }: Scene) {
  return lossOf(table.outcome?.events ?? [], table.lostHalves, table.position.rules.halves);
}

/** Why the game is lost, beyond its last round. */
function gameReason({ table, voice }: Scene, what: string, loser: string): string | undefined {
  const t = words.value;
  const half = decided(table, "half");
  const { halves, words: kind } = voice.rules;
  if (what === "durchmarsch") return t.tookAll(voice.call(loser), halves, kind === "jule");
  if (what === "half" || halves === 1) return undefined;
  if (half?.final) return half.forfeit ? t.finalForfeited(voice.call(loser)) : t.finalLost(voice.call(loser));
  return half && !decided(table, "left") ? t.noFinal : undefined;
}

function Lost({ scene }: { scene: Scene }) {
  const { table, voice } = scene;
  const loss = lossAt(scene);
  const event = decided(table, "game") ?? table.outcome?.events.filter(({ type }) => type === "half").pop();
  if (!loss || !event) return null;
  const round = decided(table, "round");
  const turn = round?.passes[round.passes.length - 1]?.find(({ player }) => player === round.loser);
  const others = table.outcome?.events.filter(({ type }) => type === "widow" || type === "left") ?? [];
  const why = [
    gameReason(scene, loss.what, loss.loser),
    round && `${reasonText(voice, round)} ${chipsText(voice, round)}`,
    ...others.map((other) => `${consequenceText(scene, other)}.`),
  ];
  return (
    <>
      {loss.what !== "half" && <Rain />}
      <div class="loser">
        <Portrait scene={scene} player={loss.loser} mood="worried" />
        {turn && round?.loser === loss.loser && (
          <div class="last-dice">
            <TurnDice turn={turn} />
          </div>
        )}
      </div>
      <Fit class="lettering">
        {loss.what === "durchmarsch" && <p class="cry">Durchmarsch!</p>}
        <h2>{consequenceText(scene, event)}</h2>
        {why.filter(Boolean).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </Fit>
    </>
  );
}

function Final({ scene }: { scene: Scene }) {
  const t = words.value;
  const { position } = scene.table;
  const { call, rules } = scene.voice;
  const [first = "", second = ""] = [...new Set(position.coasters)].filter((one) => position.finalists?.includes(one));
  const waiting = position.coasters.find((holder) => holder !== first && holder !== second);
  return (
    <>
      <Portrait scene={scene} player={first} mood="calm" />
      <Fit class="lettering">
        <p class="cry">{t.final}</p>
        <h2>{t.versus(call(first), call(second))}</h2>
        <p>{`${t.whyFinal(rules.words === "jule")} ${waiting === undefined ? t.loserPays : t.loserMeets(call(waiting))}`}</p>
      </Fit>
      <Portrait scene={scene} player={second} mood="calm" />
    </>
  );
}

/**
 * Covers the seats for a lost half or game. The call for the next throw stays in sight, and so does the dock.
 * `children` go on the tally.
 */
export function Ending({ scene, children }: { scene: Scene; children: ComponentChildren }) {
  const { ending, table } = scene;
  if (!ending) return null;
  const { act, delayMs, dismiss } = ending;
  const look = act === "lost" ? lossAt(scene)?.what : act;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it goes by itself, and keys play on behind it
    <section
      class="ending"
      style={{ "--delay": `${delayMs}ms` }}
      key={table.outcome?.entry}
      role="status"
      data-control
      onClick={dismiss}
    >
      <div class={`act act-${look}`} key={act}>
        {act === "lost" && <Lost scene={scene} />}
        {act === "final" && <Final scene={scene} />}
        {act === "tally" && <Tally scene={scene}>{children}</Tally>}
      </div>
      <div class="up-next">
        <RoundCall scene={scene} />
      </div>
    </section>
  );
}
