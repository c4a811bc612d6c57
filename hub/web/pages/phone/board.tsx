// The table as a phone shows it: what is at stake, and everybody's dice and Deckel.

import "./board.css";
import type { ComponentChildren } from "preact";
import { seatOf } from "../../../../shared/rules/position.ts";
import { bestSoFar, lowestSoFar } from "../../../../shared/rules/ranking.ts";
import { chipCount, halfName, resultName } from "../../../../shared/words/results.ts";
import { classes } from "../../kit/classes.ts";
import { Fit } from "../../kit/controls/fit.tsx";
import { Deckel } from "../../kit/pieces/deckel.tsx";
import { Strokes } from "../../kit/pieces/strokes.tsx";
import { Portrait } from "../../scene/figure.tsx";
import { TurnDice } from "../../scene/overview.tsx";
import { lostHalvesOf, type Scene, type SeatScene } from "../../scene/scene.ts";
import { chipsAtStake, namesOf } from "../../scene/story.ts";
import { isJule } from "../../scene/table.ts";
import { words as sceneWords } from "../../scene/words.ts";
import { words } from "./words.ts";

/** A player's Deckel, and this game's coasters or the table's Striche. */
export function Takings({ scene, player }: { scene: Scene; player: string }) {
  const t = sceneWords.value;
  const { table, voice } = scene;
  const seat = seatOf(table.position, player);
  const isGames = table.position.format.kind === "games";
  const lost = lostHalvesOf(scene, player);
  return (
    <span class="takings">
      {lost > 0 && !isGames && <Strokes count={lost} label={t.strikes(lost)} />}
      {lost > 0 && isGames && (
        <i role="img" aria-label={t.coasters(lost, isJule(table))}>{`${lost}/${voice.rules.halves}`}</i>
      )}
      {seat && table.leather !== "now" && (
        <b role="img" aria-label={chipCount(voice, seat.chips)} key={seat.chips}>
          {seat.chips}
          <Deckel />
        </b>
      )}
    </span>
  );
}

function Plaque({ look, title, children }: { look: string; title: string; children: ComponentChildren }) {
  return (
    <Fit class={`plaque ${look}`}>
      <small>{title}</small> {children}
    </Fit>
  );
}

/** Only open dice count, so it gives nothing away. */
export function Stakes({ scene }: { scene: Scene }) {
  const t = words.value;
  const { table, voice, shown } = scene;
  const { position } = table;
  const [best, lowest] = [bestSoFar(position), lowestSoFar(position)];
  const half = halfName(voice, shown.half, shown.finalists !== null);
  if (table.leather === "now") return <h2 class="task">{half}</h2>;
  return (
    <section class="hand-stakes">
      <Plaque look="to-beat" title={sceneWords.value.toBeat}>
        {lowest[0] ? <b>{resultName(voice, lowest[0].result)}</b> : t.nothingOpen} {namesOf(scene, lowest)}
      </Plaque>
      <Plaque look="stake" title={t.atStake}>
        {best ? <b>{chipsAtStake(scene, best) ?? t.everything}</b> : "?"}
      </Plaque>
      <Plaque look="stock" title={half}>{`${sceneWords.value.stock}\u00a0${position.stock}`}</Plaque>
    </section>
  );
}

function Place({ scene, place: { name, person, lying, out, lowest, mood, due } }: { scene: Scene; place: SeatScene }) {
  const t = sceneWords.value;
  const note = out ? t.out : person.away && t.away;
  return (
    <li class={classes({ own: name === scene.you, lowest, out })} aria-current={due}>
      <Portrait scene={scene} player={name} mood={mood} />
      <Fit class="name">{person.label}</Fit>
      <span class={`dice-row small-dice ${lying?.age ?? "live"}`}>{lying ? <TurnDice turn={lying.turn} /> : note}</span>
      <Takings scene={scene} player={name} />
      {lowest && <span class="unseen">{t.lowest}</span>}
    </li>
  );
}

export function Seats({ scene }: { scene: Scene }) {
  const across = scene.places.length <= 8 ? 2 : 3;
  return (
    <ul
      class={`hand-seats across-${across}`}
      style={{ "--across": across, "--down": Math.ceil(scene.places.length / across) }}
      aria-label={sceneWords.value.table}
    >
      {scene.places.map((place) => (
        <Place key={place.name} scene={scene} place={place} />
      ))}
    </ul>
  );
}
