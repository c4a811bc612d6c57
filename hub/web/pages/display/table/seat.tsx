import "./seat.css";
import { mustLoad } from "../../../../../shared/rules/moves.ts";
import { diceOf, turnOf } from "../../../../../shared/rules/position.ts";
import { awaited } from "../../../../../shared/rules/progress.ts";
import { bestSoFar } from "../../../../../shared/rules/ranking.ts";
import { resultOfTurn } from "../../../../../shared/rules/result.ts";
import { resultName } from "../../../../../shared/words/results.ts";
import { traitsOf } from "../../../../api/person.ts";
import { classes } from "../../../kit/classes.ts";
import { Fit } from "../../../kit/controls/fit.tsx";
import { isHost } from "../../../kit/hub/host.tsx";
import { CupHealth } from "../../../kit/pieces/cup.tsx";
import { cupFor, DeviceIcon, deviceName, paintOf } from "../../../kit/pieces/device.tsx";
import { LeatherCup } from "../../../kit/pieces/leather-cup.tsx";
import { Strokes } from "../../../kit/pieces/strokes.tsx";
import { Portrait } from "../../../scene/figure.tsx";
import type { Lying } from "../../../scene/lying.ts";
import { lostHalvesOf, type Scene, type SeatScene } from "../../../scene/scene.ts";
import { isJule, timesIn } from "../../../scene/table.ts";
import { words as sceneWords } from "../../../scene/words.ts";
import { LeatherButtons } from "../../../seat/leather.tsx";
import { Beer } from "./beer.tsx";
import { Pile } from "./piles.tsx";
import { TrayDice } from "./tray.tsx";
import { words } from "./words.ts";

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
function Mat({ scene, place: { person, mood } }: { scene: Scene; place: SeatScene }) {
  const t = words.value;
  const { device } = person;
  const cup = cupFor(device);
  const throwsWith = scene.table.leather !== "now";
  return (
    <header class="mat card">
      <Portrait scene={scene} player={person.name} mood={mood} />
      <Fit class="name">
        <h2 dir="auto">{person.label}</h2>
      </Fit>
      <p class="device">
        {throwsWith && <DeviceIcon device={device} />}
        {person.away && <b class="away">{person.standIn ? t.standIn : sceneWords.value.away}</b>}
        {throwsWith && !person.away && <span>{deviceName(device)}</span>}
        {throwsWith && cup && <CupHealth cup={cup} brief />}
        {throwsWith && traitsOf(person).onPhone && !person.phone && <span class="cup-health error">{t.scan}</span>}
      </p>
      {scene.table.position.widow === person.name && <p class="widow">{sceneWords.value.widow}</p>}
    </header>
  );
}

function LostHalves({ scene, player }: { scene: Scene; player: string }) {
  const { format, rules } = scene.table.position;
  const count = lostHalvesOf(scene, player);
  if (count === 0) return null;
  if (format.kind !== "games") return <Strokes count={count} label={sceneWords.value.strikes(count)} />;
  return (
    <div class="coasters" role="img" aria-label={words.value.coasters(count, isJule(scene.table))}>
      {Array.from({ length: count }, (_, nth) => (
        <i key={nth}>{["1", "½", "⅓"][rules.halves - 1]}</i>
      ))}
    </div>
  );
}

/** The evening's tally, which stands where a refereed table has the Deckel. */
function LostGames({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <div class="lost-games grow">
      <Strokes count={count} label={words.value.lostGames(count)} />
      <span aria-hidden="true">{words.value.lostGames(count)}</span>
    </div>
  );
}

/** One player's place at the table. */
export function SeatPlace({ scene, place, chips }: { scene: Scene; place: SeatScene; chips: number }) {
  const { name, person, lying, out, lowest, due } = place;
  const { position, lostGames } = scene.table;
  const t = sceneWords.value;
  const leather = scene.table.leather === "now";
  const waitingFor = position.round && awaited(position, position.round).for;
  const up = due && (waitingFor !== "all" || person.hasCup);
  const highest = !lowest && lying?.turn.step === "done" && bestSoFar(position)?.player === name;
  const taps = leather && isHost.value && !out;
  const paint = paintOf(person);
  const states = classes({ up, out, lowest, highest }, up && `for-${waitingFor}`, lying && `age-${lying.age}`);
  return (
    <section class={`seat ${states}`} data-player={name} aria-current={up}>
      <Mat scene={scene} place={place} />
      <div class="tray">
        {taps && <LeatherButtons table={scene.table} player={name} />}
        {lying && !taps && <TrayDice lying={lying} choice={person.keep} paint={paint} />}
        {!lying && !out && !taps && (person.hasCup || leather) && (
          <div class="ready">
            <LeatherCup paint={paint} upright />
          </div>
        )}
        {!lying && out && <Beer />}
        {!leather && <Caption scene={scene} player={name} lying={lying} up={up} />}
        {lying?.limit && !out && <Throws used={lying.turn.throws.length} limit={lying.limit} />}
        {(lowest || highest) && <p class="flag">{lowest ? t.lowest : t.highest}</p>}
        {out && <p class="stamp">{position.finalists?.includes(name) === false ? t.watching : t.out}</p>}
      </div>
      <footer class="takings">
        <Pile owner={name} count={chips} voice={scene.voice} />
        {leather && <LostGames count={timesIn(lostGames, name)} />}
        <LostHalves scene={scene} player={name} />
      </footer>
    </section>
  );
}
