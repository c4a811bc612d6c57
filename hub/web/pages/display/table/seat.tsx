import { awaited } from "../../../../../shared/rules/progress.ts";
import { bestSoFar, lowestSoFar } from "../../../../../shared/rules/ranking.ts";
import { traitsOf } from "../../../../api/person.ts";
import "./seat.css";
import { mustLoad } from "../../../../../shared/rules/moves.ts";
import { diceOf, isIn, type Seat, turnOf } from "../../../../../shared/rules/position.ts";
import { resultOfTurn } from "../../../../../shared/rules/result.ts";
import { resultName } from "../../../../../shared/words/results.ts";
import type { PersonView } from "../../../../api/table.ts";
import { Fit } from "../../../kit/controls/fit.tsx";
import { isHost } from "../../../kit/hub/host.tsx";
import { CupHealth } from "../../../kit/pieces/cup.tsx";
import { cupFor, DeviceIcon, deviceName, paintOf } from "../../../kit/pieces/device.tsx";
import { LeatherCup } from "../../../kit/pieces/leather-cup.tsx";
import { decided, type Lying, lyingBefore } from "../../../kit/pieces/lying-dice.ts";
import { Portrait } from "../../../scene/portrait.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { LeatherButtons } from "../../../seat/leather.tsx";
import { Beer } from "../art/beer.tsx";
import { LostGames, Marks } from "./marks.tsx";
import { Pile } from "./piles.tsx";
import { TrayDice } from "./tray.tsx";
import { words } from "./words.ts";

function isLowest({ table }: Scene, player: string, lying: Lying | undefined): boolean {
  const { position } = table;
  if (lying?.age === "live") return lowestSoFar(position).some((lowest) => lowest.player === player);
  return lying?.age === "decided" && !position.round?.tied.length && decided(table, "round")?.loser === player;
}

/** The result by name, or else what the cup is doing. */
function Caption({ scene, player, lying, up }: { scene: Scene; player: string; lying?: Lying; up: boolean }) {
  const { position } = scene.table;
  const { steps } = words.value;
  const current = turnOf(position, player);
  const note = (text: string) => <p class="caption note">{text}</p>;
  if (current?.step === "waiting" && !lying && mustLoad(position, current)) return note(steps.toLoad);
  if (!lying || lying.age === "aside") return null;
  const { turn } = lying;
  if (turn.step === "waiting") return null;
  if (turn.step === "covered" && position.round?.kind === "regular" && !up) return note(steps.loaded);
  if (turn.step !== "open" && turn.step !== "done") return note(steps[turn.step]);
  if (diceOf(turn).includes(0)) return null;
  const result = resultOfTurn(position.rules, turn);
  return <p class={`caption result ${result.kind === "number" ? "" : "fine"}`}>{resultName(scene.voice, result)}</p>;
}

function Throws({ used, limit }: { used: number; limit: number }) {
  return (
    <div class="throws" role="img" aria-label={words.value.throwsUsed(used, limit)}>
      {Array.from({ length: limit }, (_, nth) => (
        <i key={nth} class={nth < used ? "used" : ""} />
      ))}
    </div>
  );
}

/** The beer mat with the player's name, and what they throw with. */
function Mat({ scene, person, lowest, out }: { scene: Scene; person: PersonView; lowest: boolean; out: boolean }) {
  const t = words.value;
  const { device } = person;
  const cup = cupFor(device, scene.cups);
  const throwsWith = scene.table.leather !== "now";
  return (
    <header class="mat card">
      <Portrait scene={scene} player={person.name} mood={lowest ? "worried" : out ? "glad" : "calm"} />
      <Fit class="name">
        <h2 dir="auto">{person.label}</h2>
      </Fit>
      <p class="device">
        {throwsWith && <DeviceIcon device={device} cups={scene.cups} />}
        {person.away && <b class="away">{person.standIn ? t.standIn : t.away}</b>}
        {throwsWith && !person.away && <span>{deviceName(device, scene.cups)}</span>}
        {throwsWith && cup && <CupHealth cup={cup} brief />}
        {throwsWith && traitsOf(person).onPhone && !person.phone && <span class="cup-health error">{t.scan}</span>}
      </p>
      {scene.table.position.widow === person.name && <p class="widow">{t.widow}</p>}
    </header>
  );
}

interface SeatPlaceProps {
  scene: Scene;
  seat: Seat;
  person: PersonView;
  chips: number;
}

/** One player's place at the table. */
export function SeatPlace({ scene, seat, person, chips }: SeatPlaceProps) {
  const { position } = scene.table;
  const { round, finalists } = position;
  const t = words.value;
  const lying = lyingBefore(scene.table, seat.name, scene.lingering);
  const leather = scene.table.leather === "now";
  const waitingFor = round && !leather ? awaited(position, round) : undefined;
  const due = waitingFor?.turns.some((turn) => turn.player === seat.name) ?? false;
  const up = due && (waitingFor?.for !== "all" || person.hasCup);
  const out = !isIn(position, seat) && !(scene.ending?.held && lying);
  const lowest = isLowest(scene, seat.name, lying);
  const highest = !lowest && lying?.turn.step === "done" && bestSoFar(position)?.player === seat.name;
  const taps = leather && isHost.value && !out;
  const paint = paintOf(person, scene.cups);
  const states = [
    up && `up for-${waitingFor?.for}`,
    out && "out",
    lowest && "lowest",
    highest && "highest",
    lying && `age-${lying.age}`,
  ];
  return (
    <section class={`seat ${states.filter(Boolean).join(" ")}`} data-player={seat.name} aria-current={up}>
      <Mat scene={scene} person={person} lowest={lowest} out={out} />
      <div class="tray">
        {taps && <LeatherButtons table={scene.table} player={seat.name} />}
        {lying && !taps && <TrayDice lying={lying} choice={person.keep} paint={paint} />}
        {!lying && !out && !taps && (person.hasCup || leather) && (
          <div class="ready">
            <LeatherCup paint={paint} upright />
          </div>
        )}
        {!lying && out && <Beer />}
        {!leather && <Caption scene={scene} player={seat.name} lying={lying} up={up} />}
        {lying?.limit && !out && <Throws used={lying.turn.throws.length} limit={lying.limit} />}
        {(lowest || highest) && <p class="flag">{lowest ? t.lowest : t.highest}</p>}
        {out && <p class="stamp">{finalists?.includes(seat.name) === false ? t.watching : t.out}</p>}
      </div>
      <footer class="takings">
        <Pile owner={seat.name} count={chips} voice={scene.voice} />
        {leather && <LostGames scene={scene} player={seat.name} />}
        <Marks scene={scene} player={seat.name} />
      </footer>
    </section>
  );
}
