import "./odds.css";
import { type Advice, adviceFor } from "../../../shared/odds/advice.ts";
import { keptDice, thrownCount } from "../../../shared/rules/keep.ts";
import { type Dice, diceOf, type Keep, type Round, turnOf } from "../../../shared/rules/position.ts";
import { ranking } from "../../../shared/rules/ranking.ts";
import { resultName } from "../../../shared/words/results.ts";
import type { TableView } from "../../api/table.ts";
import { screenVoice } from "../identity/identity.ts";
import { Die } from "../kit/pieces/die.tsx";
import { useAfterPaint } from "./after-paint.ts";
import { percent, words } from "./words.ts";

function whatToDo(dice: Dice, keep: Keep | null): string {
  const t = words.value;
  if (keep === null) return t.stand;
  if (thrownCount(keep) === 3) return t.throwAll;
  const turned = [...keep].filter((letter) => letter === "t").length;
  const held = dice.filter((_, at) => keep[at] === "h").map(String);
  const [first, ...rest] = [turned > 0 && t.turn(turned), held.length > 0 && t.hold(held)].filter((step) => step);
  return [first, ...rest.map((step) => String(step).toLowerCase()), t.throwRest(thrownCount(keep))].join(", ");
}

function why(table: TableView, round: Round, throws: number, { best, other }: Advice): string {
  const t = words.value;
  const { rules } = table.position;
  if (best.chance === 0) return t.doomed;
  if (best.chance === 1 && best.keep === null) return t.safe;
  const call = (player: string) => table.people.find(({ name }) => name === player)?.label ?? player;
  const lowest = ranking(rules, round).pop();
  const target = lowest && t.toBeat(call(lowest.player), resultName(screenVoice(rules, call), lowest.result));
  const against = best.keep === null ? t.throwing : other?.keep === null ? t.standing : t.nextBest;
  const figures = `${t.compare(percent(best.chance))}${other ? against(percent(other.chance)) : ""}.`;
  const limit = best.keep === null && round.limit === null && t.setsLimit(throws);
  return [target, limit, figures].filter((sentence) => sentence).join(" ");
}

/** What a beginner should hold, and why. It shows nothing unless the table has asked for odds and `player` must choose. */
export function Suggestion({ table, player }: { table: TableView; player: string }) {
  const { position, showOdds } = table;
  const found = useAfterPaint(() => {
    const advice = showOdds ? adviceFor(position, player) : undefined;
    const turn = turnOf(position, player);
    return advice && turn && position.round ? { advice, turn, round: position.round } : undefined;
  }, [position, showOdds, player]);
  if (!found) return null;
  const t = words.value;
  const { advice, turn, round } = found;
  const { keep } = advice.best;
  const dice = diceOf(turn);
  const shown = keep === null ? dice : keptDice(dice, keep);
  return (
    <aside class="card suggestion" aria-label={t.tip}>
      <p class="suggestion-what">
        <span class="suggestion-dice" aria-hidden="true">
          {shown.map((face, at) => (
            <Die key={at} face={face} state={keep === null ? "open" : "held"} />
          ))}
        </span>
        <strong>
          {t.tip}: {whatToDo(dice, keep)}
        </strong>
      </p>
      <p>{why(table, round, turn.throws.length, advice)}</p>
      <p class="odds-assumes">
        {t.aim} {t.assumes(true, round.turns[round.turns.length - 1] !== turn)}
      </p>
    </aside>
  );
}
