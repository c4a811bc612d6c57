import { mustLoad } from "../../../shared/rules/moves.ts";
import { type Round, seatOf, type Turn, throwsAllowed } from "../../../shared/rules/position.ts";
import { awaited, isLastDarkCup } from "../../../shared/rules/progress.ts";
import { DeviceIcon, deviceName } from "../kit/pieces/device.tsx";
import type { Scene } from "./scene.ts";
import { namesOf } from "./story.ts";
import { isJule, personOf, startersChoice } from "./table.ts";
import { words } from "./words.ts";

function Call({ title, detail }: { title: string; detail?: string }) {
  return (
    <>
      <h2>{title}</h2>
      {detail && <p>{detail}</p>}
    </>
  );
}

function TurnCall({ scene, round, turn }: { scene: Scene; round: Round; turn: Turn }) {
  const t = words.value;
  const device = personOf(scene.table, turn.player)?.device;
  const nth = Math.max(1, turn.throws.length);
  const left = throwsAllowed(round) - turn.throws.length;
  const choice = startersChoice(scene.table);
  return (
    <>
      <h2>{t.turnOf(scene.voice.call(turn.player))}</h2>
      <p>
        <b>{round.limit === null ? t.setsLimit(nth) : t.nthThrow(nth, round.limit)}</b>{" "}
        <b class={`throws-left ${left < 2 ? "last" : ""}`}>{t.throwsLeft(left)}</b>{" "}
        {device?.kind === "cup" && !seatOf(scene.table.position, turn.player)?.loads && (
          <span class="with">
            <DeviceIcon device={device} /> {deviceName(device)}
          </span>
        )}
      </p>
      {choice && <p>{choice === "choosing" ? t.openOrDark : t.chosen[choice]}</p>}
      {round.turns.some((other) => other !== turn && mustLoad(scene.table.position, other)) && <p>{t.othersLoad}</p>}
    </>
  );
}

/** What the table is waiting for. */
export function RoundCall({ scene }: { scene: Scene }) {
  const t = words.value;
  const { position } = scene.table;
  const { round } = position;
  if (!round && position.format.kind !== "games") return <Call title={t.finished} />;
  if (!round) return <Call title={t.tooFew} detail={t.tooFewHelp} />;
  const question = t.whoHasIt(position.finalists !== null, isJule(scene.table));
  if (scene.table.leather === "now") return <Call title={question} detail={t.onLeather} />;
  const { for: what, turns } = awaited(position, round);
  const missing = t.missing(namesOf(scene, turns));
  switch (what) {
    case "turn":
      return turns[0] ? <TurnCall scene={scene} round={round} turn={turns[0]} /> : null;
    case "loads":
      return <Call title={t.load} detail={missing} />;
    case "lift":
      return <Call title={isLastDarkCup(position) ? t.lastCup : t.lifting} detail={t.lifts(namesOf(scene, turns))} />;
    case "all": {
      if (round.tied.length > 0) return <Call title={t.tieBreak} detail={missing} />;
      const [title, help] = round.kind === "draw" ? [t.draw, t.drawHelp] : [t.opening, t.openingHelp];
      return <Call title={title} detail={turns.length === round.turns.length ? help : missing} />;
    }
  }
}
