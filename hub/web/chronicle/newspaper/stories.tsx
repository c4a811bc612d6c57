import type { Verdict } from "../../../../shared/rules/event.ts";
import { thrownCount } from "../../../../shared/rules/keep.ts";
import { lastThrow, type Throw } from "../../../../shared/rules/position.ts";
import type { Voice } from "../../../../shared/words/language.ts";
import { chipCount, halfName, resultName } from "../../../../shared/words/results.ts";
import { chipsText, reasonText } from "../../../../shared/words/verdict.ts";
import {
  type Blunder,
  type NewspaperView,
  type TurningPoint,
  type UnlikelyThrow,
  wasSeen,
} from "../../../api/chronicle.ts";
import { DiceRow } from "../../books/dice.tsx";
import { figure, luckScore } from "../format.ts";
import { words } from "./words.ts";

export interface Story {
  readonly paper: NewspaperView;
  readonly voice: Voice;
}

/** More losers than this do not fit a headline. */
const MOST_NAMED = 3;

function Thrown({ dice, keep }: Throw) {
  return <DiceRow dice={dice} held={(at) => keep[at] !== "-"} />;
}

function placeOf({ paper, voice }: Story, { game, half, final }: Pick<Verdict, "game" | "half" | "final">): string {
  const name = halfName(voice, half, final);
  return paper.evening.kind === "tournament" ? name : `${words.value.game(game)}, ${name}`;
}

export function Lead({ paper: { players, losers, games, rounds }, voice }: Story) {
  const t = words.value;
  const [loser] = losers.length > 0 ? players : [];
  const names = losers.length > MOST_NAMED ? t.crowd(losers.length) : t.list(losers.map(voice.call));
  const many = losers.length > 1;
  const headline = loser ? t.headline(names, many) : t.noLoser;
  const whose = losers.length > MOST_NAMED ? t.ofCrowd(losers.length) : names;
  return (
    <section class="lead">
      <h2 style={{ "--letters": headline.length }}>{headline}</h2>
      <p>
        {t.lead(players.length, games, rounds)}{" "}
        {loser && t.toll(whose, many, loser.gamesLost ?? 0, loser.halvesLost ?? 0, loser.roundsLost ?? 0)}{" "}
        {loser && !many && wasSeen(loser) && loser.throws > 0 && t.excuse(luckScore(loser))}
      </p>
    </section>
  );
}

function standBefore(voice: Voice, { verdict, own, rival }: TurningPoint): string {
  const t = words.value;
  const loser = voice.call(verdict.loser);
  if (rival)
    return t.before(loser, own > 0 ? String(own) : t.noChips, voice.call(rival.player), chipCount(voice, rival.chips));
  return own > 0 ? t.beforeAlone(loser, chipCount(voice, own)) : t.beforeNothing;
}

export function Turn({ point, ...story }: Story & { point: TurningPoint }) {
  const { voice } = story;
  const { verdict } = point;
  const turns = [
    verdict.passes[0]?.find(({ player }) => player === verdict.winner),
    verdict.passes
      .flat()
      .filter(({ player }) => player === verdict.loser)
      .pop(),
  ];
  return (
    <section>
      <h2>{words.value.turningPoint}</h2>
      <div class="duel">
        {turns.map((turn) => {
          const last = turn && lastThrow(turn);
          return (
            last && (
              <figure key={turn.player}>
                <Thrown {...last} />
                <figcaption>{voice.call(turn.player)}</figcaption>
              </figure>
            )
          );
        })}
      </div>
      <p>
        <b>{placeOf(story, verdict)}.</b> {standBefore(voice, point)} {reasonText(voice, verdict)}{" "}
        {chipsText(voice, verdict)}
      </p>
    </section>
  );
}

export function Unlikeliest({ best, ...story }: Story & { best: UnlikelyThrow }) {
  const t = words.value;
  const { voice } = story;
  const ways = 1 / best.chance;
  return (
    <section>
      <h2>{t.unlikeliest}</h2>
      <div class="duel">
        <Thrown {...best.thrown} />
        <strong>{t.oneIn(figure(ways, ways < 10 ? 1 : 0))}</strong>
      </div>
      <p>
        <b>{placeOf(story, best.round)}.</b>{" "}
        {t.threw(voice.call(best.player), resultName(voice, best.result), 3 - thrownCount(best.thrown.keep))} {t.rarity}
      </p>
    </section>
  );
}

export function WorstChoice({ blunder, ...story }: Story & { blunder: Blunder }) {
  const t = words.value;
  const { player, thrown, chosen, best, lost } = blunder;
  const what = ({ keep }: Blunder["best"]) => {
    if (keep === null) return t.stand;
    const held = thrown.dice.filter((_, at) => keep[at] === "h").map((face) => String(face));
    return t.list([...(keep.includes("t") ? [t.turn] : []), ...(held.length > 0 ? [t.hold(held)] : [])]) || t.throwAll;
  };
  const percent = ({ chance }: Blunder["best"]) => `${figure(100 * chance)}\u00a0%`;
  return (
    <section class="row blunder">
      <Thrown {...thrown} />
      <div class="grow">
        <h2>{t.blunder}</h2>
        <p>
          <b>{placeOf(story, blunder.round)}.</b>{" "}
          {t.chose(story.voice.call(player), what(chosen), percent(chosen), what(best), percent(best))}{" "}
          {lost ? t.punished : t.unpunished}
        </p>
      </div>
    </section>
  );
}

export function Widow({ paper: { widow }, voice }: Story) {
  const t = words.value;
  if (!widow) return null;
  return (
    <section class="widow">
      <h2>{t.widow}</h2>
      <strong>{voice.call(widow.player)}</strong>
      <p>{t.wig(widow.silences, widow.songs)}</p>
    </section>
  );
}
