// The table as a phone shows it: what is at stake, and everybody's dice and Deckel.

import "./board.css";
import type { ComponentChildren } from "preact";
import { isIn, type Seat, seatOf } from "../../../../shared/rules/position.ts";
import { awaited } from "../../../../shared/rules/progress.ts";
import { bestSoFar, lowestSoFar } from "../../../../shared/rules/ranking.ts";
import { chipCount, halfName, resultName } from "../../../../shared/words/results.ts";
import { Fit } from "../../kit/controls/fit.tsx";
import { Deckel } from "../../kit/pieces/deckel.tsx";
import { decided, lyingBefore } from "../../kit/pieces/lying-dice.ts";
import { personOf } from "../../kit/pieces/people.ts";
import { Portrait } from "../../scene/portrait.tsx";
import type { Scene } from "../../scene/scene.ts";
import { chipsAtStake, namesOf } from "../../scene/story.ts";
import { words as sceneWords } from "../../scene/words.ts";
import { TurnDice } from "../../seat/overview.tsx";
import { words as seatWords } from "../../seat/words.ts";
import { Tally } from "../../tournament/tally.tsx";
import { words } from "./words.ts";

interface Props {
  scene: Scene;
  player: string;
}

/** A player's Deckel, and this game's coasters or the table's Striche. */
export function Takings({ scene: { table, voice, shown }, player }: Props) {
  const { format, rules } = table.position;
  const seat = seatOf(table.position, player);
  const isGames = format.kind === "games";
  const lost = (isGames ? shown.coasters : table.lostHalves).filter((loser) => loser === player).length;
  return (
    <span class="takings">
      {lost > 0 && !isGames && <Tally count={lost} />}
      {lost > 0 && isGames && (
        <i
          role="img"
          aria-label={seatWords.value.coasters(lost, rules.words === "jule")}
        >{`${lost}/${rules.halves}`}</i>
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
      <Plaque look="stock" title={half}>{`${seatWords.value.stock}\u00a0${position.stock}`}</Plaque>
    </section>
  );
}

function Place({ scene, seat, own, due }: { scene: Scene; seat: Seat; own: boolean; due: boolean }) {
  const t = seatWords.value;
  const { table, voice } = scene;
  const { name } = seat;
  const lying = lyingBefore(table, name, scene.lingering);
  const out = !isIn(table.position, seat);
  const lowest =
    lying?.age === "live"
      ? lowestSoFar(table.position).some(({ player }) => player === name)
      : lying?.age === "decided" && !table.position.round?.tied.length && decided(table, "round")?.loser === name;
  const note = out ? t.out : personOf(table, name)?.away && t.away;
  return (
    <li class={[own && "own", lowest && "lowest", out && "out"].filter(Boolean).join(" ")} aria-current={due}>
      <Portrait scene={scene} player={name} mood={lowest ? "worried" : out ? "glad" : "calm"} />
      <Fit class="name">{voice.call(name)}</Fit>
      <span class={`small-dice ${lying?.age ?? "live"}`}>{lying ? <TurnDice turn={lying.turn} /> : note}</span>
      <Takings scene={scene} player={name} />
      {lowest && <span class="unseen">{t.lowest}</span>}
    </li>
  );
}

export function Seats({ scene, player }: Props) {
  const { position, leather } = scene.table;
  const { round, seats } = position;
  const due = round && leather !== "now" ? awaited(position, round).turns.map((turn) => turn.player) : [];
  const across = seats.length <= 8 ? 2 : 3;
  return (
    <ul
      class={`hand-seats across-${across}`}
      style={{ "--across": across, "--down": Math.ceil(seats.length / across) }}
      aria-label={seatWords.value.table}
    >
      {seats.map((seat) => (
        <Place key={seat.name} scene={scene} seat={seat} own={seat.name === player} due={due.includes(seat.name)} />
      ))}
    </ul>
  );
}
